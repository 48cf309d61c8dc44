export { CURLY_QUOTED, documentOf } from "./document.ts";
export { FileFault, readYaml, type ReadYaml } from "./read.ts";
export { flag, list, numeric, whole } from "./scalars.ts";
