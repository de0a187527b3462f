export { drip } from "./drip";
export { greyLevels, mix } from "./mix";
export { isSolid, setArea } from "./rows";
export { anyAloft, shatter } from "./shatter";
