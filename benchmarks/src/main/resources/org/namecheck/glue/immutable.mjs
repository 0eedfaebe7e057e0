// The JavaScript starter's map.mjs for OrderedMap, whose package is the argument.
import { createRequire } from "node:module";
export default createRequire(import.meta.url)(process.argv[2]).OrderedMap;
export const flags = { insertion_order: true };
