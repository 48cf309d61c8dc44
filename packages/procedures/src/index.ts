export { exportSteps } from "./export/export-steps.ts";
