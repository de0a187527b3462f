export type { Mirror, MirroredControl, ServiceMessage, ServiceRequest } from "./game/services.ts";
export type { InnerGame } from "./novel/arcade.ts";
export { resumeStory } from "./novel/resume.ts";
export type { PlayerState } from "./novel/state.ts";
export type { Setting, StoryData } from "./novel/story-data.ts";
export { type StoryGame, storyGame } from "./novel/story-game.ts";
export type { Theme } from "./novel/theme.ts";
export {
  advance,
  type Choice,
  COMMAND_TOPICS,
  COMMANDS,
  type Command,
  type Compilation,
  type CompileOptions,
  compileStory,
  EMPTY_MEMORY,
  filesAhead,
  filesOnStage,
  formatProblem,
  hasMark,
  type Loaded,
  listMarks,
  loadStory,
  type Marks,
  type Memory,
  type PackedReadMarks,
  type Passage,
  type Problem,
  type Program,
  packReadMarks,
  placeOf,
  preventsPlay,
  repeatStep,
  type Save,
  type Source,
  type Stage,
  type Step,
  type StoryEvent,
  type StoryFile,
  type StoryState,
  saveStory,
  startStory,
  unpackReadMarks,
  type Value,
  withMark,
} from "./script/index.ts";
