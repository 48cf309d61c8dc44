export { CURLY_QUOTED, documentOf } from "./document.ts";
export { readYaml } from "./read.ts";
export { flag, list, numeric, whole } from "./scalars.ts";
