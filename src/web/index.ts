export { type Playing, type PlayOptions, play } from "./play.ts";
