export type { Command, FileKind, Form, Parameter } from "./commands/command.ts";
export { argumentsOf, COMMAND_TOPICS, COMMANDS } from "./commands/index.ts";
export { describeForm } from "./compiler/argument-forms.ts";
export { usageOf } from "./compiler/command-reader.ts";
export { type Compilation, type CompileOptions, compileStory } from "./compiler/compile.ts";
export type { Problem, Site, Source, WarningCode } from "./compiler/problem.ts";
export { byPlace, formatProblem, linesOf, preventsPlay } from "./compiler/problem.ts";
export type { CopiedText } from "./copied-text.ts";
export type { Choice, Cue, CueSpan, Passage, StoryEvent } from "./events.ts";
export type { Expression, Operator, Scope, Value } from "./expression.ts";
export { applyOperator, evaluate, randomRange, showValue } from "./expression.ts";
export { type ErrorCode, Fault } from "./fault.ts";
export * from "./limits.ts";
export { advance, repeatStep, type Step } from "./machine.ts";
export { hasMark, listMarks, type Marks, withMark } from "./marks.ts";
export {
  expressionsIn,
  expressionsOf,
  filesAhead,
  filesOf,
  filesOnStage,
  type StoryFile,
} from "./operands.ts";
export type { Patch } from "./patches.ts";
export * from "./program.ts";
export { type Loaded, loadStory } from "./saves/load.ts";
export { packReadMarks, unpackReadMarks } from "./saves/read-marks.ts";
export { saveStory } from "./saves/save.ts";
export { type PackedReadMarks, SAVE_VERSION, type Save } from "./saves/schema.ts";
export type { Figure, PageItem, Speaker, Stage, SurfaceName, TextSpan, TextStyle, Track } from "./stage.ts";
export { EMPTY_STAGE } from "./stage.ts";
export { EMPTY_MEMORY, type Memory, type StoryState, startStory, withPage } from "./state.ts";
