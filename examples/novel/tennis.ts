// `#game` runs any game module that declares its outcomes. This one ends with "win" or "lose".
export { default } from "../tennis/duel.ts";
