// The class to check. Put yours in its place, as in: export { default } from "./my-map.js";
export default Map;

// What it promises beyond the core rules.
export const flags = { insertion_order: true };
