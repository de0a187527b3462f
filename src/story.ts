export type { Mirror, MirroredControl, ServiceMessage, ServiceRequest } from "./game/services.ts";
export type { InnerGame } from "./novel/arcade.ts";
export { type Fitting, fittingOf } from "./novel/fitting.ts";
export { resumeStory } from "./novel/resume.ts";
export type { PlayerState } from "./novel/state.ts";
export type { Setting, StoryData } from "./novel/story-data.ts";
export { type StoryGame, storyGame } from "./novel/story-game.ts";
export { readTheme, type Theme } from "./novel/theme.ts";
export * from "./script/index.ts";
