// Music differs from sound only in when a page fetches it.
export { convert } from "./sound.ts";
