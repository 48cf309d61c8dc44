export { agent, modelLabel } from "./examples/bistro/agent.ts";
