import { argumentsOf, stageCommand } from "./commands/index.ts";
import type { Cue, CueSpan, Passage, StoryEvent } from "./events.ts";
import { evaluate, showValue } from "./expression.ts";
import { Fault } from "./fault.ts";
import { MAX_CALLS, MAX_SILENT_STEPS, MAX_STRING_LENGTH } from "./limits.ts";
import { hasMark, withMark } from "./marks.ts";
import { type Do, type Instruction, type Option, offeredAmong, type Program, placeOf } from "./program.ts";
import { Registers } from "./registers.ts";
import { spansOf, wordsOf } from "./spans.ts";
import { addToPage, type TextSpan } from "./stage.ts";
import type { Memory, StoryState } from "./state.ts";

/** What one run of the machine gives. */
export interface Step {
  readonly event: StoryEvent;
  /** From just before a passage or a question: what a save or a rollback keeps. Otherwise `after`. */
  readonly before: StoryState;
  /** Where to go on from. Its stage is the one to show once the event has played. */
  readonly after: StoryState;
  /** The same object as was given, unless a global or an ending changed it. */
  readonly memory: Memory;
}

/**
 * Runs to the next event. It is pure: nothing given is changed. After a question, `reply` must answer it.
 * A fault in the script is an event, not an exception.
 */
export function advance(program: Program, state: StoryState, memory: Memory, reply?: number | string): Step {
  return new Run(program, state, memory, false).toNextEvent(reply);
}

/** Gives again the step whose `before` this was, for rollback. It never changes a global. */
export function repeatStep(program: Program, before: StoryState, memory: Memory): Step {
  return new Run(program, before, memory, true).toNextEvent();
}

/** Stands in for long runs of white space, which would otherwise make a state grow without bound. */
const MAX_LEAD = 4096;

/** How many silent steps it takes before a loop is suspected. */
const WATCH_AFTER = 100;
/** Each command in a passage keeps its own stage. This is how many page items those may hold in all. */
const MAX_ITEMS_KEPT = 1 << 23;

type OpenPassage = { -readonly [Key in keyof Passage]: Passage[Key] } & { spans: (TextSpan | CueSpan)[] };
type Op<Name> = Extract<Instruction, { op: Name }>;

class Run extends Registers {
  #passage: OpenPassage | null = null;
  /** The open passage is complete, and waits to become a prompt. */
  #held = false;
  #before: StoryState | null = null;
  #itemsKept = 0;
  /** All that decides where the run goes, as it was at an earlier jump, and the step at which to renew that. */
  #landmark: readonly unknown[] = [];
  #landmarkDue = 0;

  toNextEvent(reply?: number | string): Step {
    const { state, program } = this;
    if (state.asking) this.#takeReply(state.asking, reply);
    let event: StoryEvent | undefined;
    try {
      while (!event) event = this.#execute(program.code[state.at]!);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      event = { type: "fault", code: error.code, message: error.message, place: placeOf(program, state.at) };
    }
    return { event, before: this.#before ?? state, after: state, memory: this.memory };
  }

  /** An instruction that must first close the open passage returns that, and runs on the next call. */
  #execute(instruction: Instruction): StoryEvent | undefined {
    const { state } = this;
    if (instruction.op !== "label" && instruction.op !== "skip" && ++state.silentSteps > MAX_SILENT_STEPS) {
      throw new Fault("endless-loop", "an endless loop? A million steps ran with nothing new to read");
    }
    switch (instruction.op) {
      case "say":
        if (this.#passage) return this.#close(true);
        this.#say(instruction);
        state.at++;
        return instruction.end === undefined ? this.#close(true) : undefined;
      case "text":
        if (this.#held) return this.#close(true);
        this.#text(instruction);
        break;
      case "show":
        return this.#show(instruction.close);
      case "do":
        return this.#do(instruction);
      case "label":
        state.seen = withMark(state.seen, instruction.scene);
        break;
      case "savePoint": {
        const point = this.#passage && !this.#passage.classic ? this.#before! : this.snapshot();
        state.savePoint = { ...point, together: null, savePoint: null };
        break;
      }
      case "set":
        this.assign(instruction.variable, evaluate(instruction.value, this));
        break;
      case "branch":
        state.at = evaluate(instruction.test, this) ? state.at + 1 : instruction.otherwise;
        return;
      case "call":
        if (state.calls.length >= MAX_CALLS) {
          throw new Fault("dead-end", `calls are over ${MAX_CALLS} deep; is a #return missing?`);
        }
        state.calls = [...state.calls, state.at];
        state.at = instruction.to;
        return;
      case "jump":
        if (state.silentSteps >= WATCH_AFTER) this.#watchForCircle();
        state.at = instruction.to;
        return;
      case "skip":
        state.at = instruction.to;
        return;
      case "return":
        if (state.calls.length === 0) return this.#fail("dead-end", "#return with no #call to return to");
        state.at = state.calls.at(-1)!;
        state.calls = state.calls.slice(0, -1);
        break;
      case "select":
        return this.#passage && !this.#held ? this.#close(false) : this.#select(instruction.options);
      case "input":
      case "game":
        return this.#passage ? this.#close(false) : this.#ask(instruction);
      case "end":
        return this.#passage ? this.#close(true) : this.#end(instruction);
      case "fault":
        return this.#fail(instruction.code, instruction.message);
    }
    state.at++;
  }

  /** A loop that changes nothing need not run its million steps, each of which may be slow. */
  #watchForCircle(): void {
    const { at, calls, variables, seen, random, together, silentSteps } = this.state;
    const now = [at, calls.join(), variables, seen, random, together, this.memory, this.#passage, this.#held];
    if (now.every((part, index) => part === this.#landmark[index])) {
      throw new Fault(
        "endless-loop",
        "an endless loop: a million steps could run here with nothing new to read",
      );
    }
    if (silentSteps < this.#landmarkDue) return;
    // After a snapshot, a change to a variable makes a new list.
    this.snapshot();
    this.#landmark = now;
    this.#landmarkDue = 2 * silentSteps;
  }

  /** Text that came before the fault is still shown. */
  #fail(code: Fault["code"], message: string): Passage | undefined {
    if (this.#passage) return this.#close(true);
    throw new Fault(code, message);
  }

  #open(classic: boolean): OpenPassage {
    const { state } = this;
    state.together = null;
    this.#before = this.snapshot();
    const { at, stage, lead, voice } = state;
    this.#passage = {
      type: "passage",
      at,
      classic,
      speaker: null,
      stage,
      spans: [],
      text: classic ? lead : "",
      blank: true,
      wait: true,
      voice,
    };
    state.lead = "";
    state.voice = null;
    return this.#passage;
  }

  #say({ text, speaker, face }: Op<"say">): void {
    const { state } = this;
    const passage = this.#open(false);
    if (speaker !== undefined) {
      const { id, name, color } = this.program.characters[speaker]!;
      passage.speaker = { id, name: showValue(evaluate(name, this)), color };
      if (face !== undefined) {
        const figures = state.stage.figures.map((one) => (one.id === id ? { ...one, file: face } : one));
        state.stage = passage.stage = { ...state.stage, figures };
      }
    }
    this.#write(passage, spansOf(text, state.stage.style, this));
  }

  /** White space alone opens no classic passage, so that a save stands on words that it can find again. */
  #text({ text }: Op<"text">): void {
    const { state } = this;
    if (this.#passage || typeof text !== "string" || text.trim() !== "") {
      this.#write(this.#passage ?? this.#open(true), spansOf(text, state.stage.style, this));
    } else {
      state.lead = (state.lead + text).slice(-MAX_LEAD);
      state.stage = addToPage(state.stage, { type: "text", text, style: state.stage.style });
    }
  }

  #write(passage: OpenPassage, spans: readonly TextSpan[]): void {
    const { state } = this;
    const paged = passage.classic || state.stage.mode === "nvl";
    for (const span of spans) {
      if (paged && !passage.classic && passage.text === "") {
        state.stage = addToPage(state.stage, { type: "paragraph", speaker: passage.speaker });
      }
      if (paged) state.stage = addToPage(state.stage, span);
      passage.spans.push(span);
      passage.text += span.text;
    }
    if (passage.text.length > 32 * MAX_STRING_LENGTH || this.#itemsKept > MAX_ITEMS_KEPT)
      throw new Fault("endless-loop", "an endless loop? This text runs on and on, and never waits");
  }

  #show(close: Op<"show">["close"]): Passage | undefined {
    const { state } = this;
    if (!this.#passage && close === "wait") this.#open(this.program.scripts[0]!.layout === "classic");
    else if (!this.#passage) state.lead = "";
    const bare = this.#passage?.at === state.at++;
    if (!this.#passage) return;
    if (close !== "prompt") return this.#close(close === "wait", bare);
    this.#held = true;
    this.#restoreStyle(this.#passage);
  }

  /** A `.story` line that comes to nothing does not wait, and is no event unless commands ran in it. */
  #close(wait: boolean, asked = false): Passage | undefined {
    const passage = this.#passage!;
    if (!this.#held) this.#restoreStyle(passage);
    this.#passage = null;
    this.#held = false;
    passage.blank = passage.text.trim() === "";
    passage.wait = wait && (!passage.blank || passage.classic || asked);
    if (!passage.blank) this.state.silentSteps = 0;
    if (passage.wait || passage.spans.length > 0) return passage;
    this.#before = null;
  }

  #restoreStyle({ classic, stage: { style } }: Passage): void {
    const { state } = this;
    if (!classic && state.stage.style !== style) state.stage = { ...state.stage, style };
  }

  #do(instruction: Do): Cue | undefined {
    const { state } = this;
    const command = stageCommand(instruction);
    const args = argumentsOf(instruction, this);
    const from = state.stage;
    state.stage = command.stage?.(from, args) ?? from;
    let cue = command.cue?.(args, from) ?? null;
    state.at++;
    if (command.group === "open") {
      state.together ??= { from, cue };
      return;
    }
    if (state.together && command.group === "close") {
      cue = state.together.cue;
      state.together = null;
    } else if (state.together && (!cue || cue.type === "transition" || cue.type === "brightness")) {
      state.together = { from: state.together.from, cue: together(state.together, cue) };
      return;
    }
    if (this.#passage) {
      const { spans } = this.#passage;
      if (spans.at(-1)?.type === "text" || state.stage.page !== from.page)
        this.#itemsKept += state.stage.page.length;
      spans.push({ type: "cue", stage: state.stage, cue });
    } else if (cue?.type === "voice") state.voice = cue.file;
    else if (cue) return cue;
  }

  #select(options: readonly Option[]): StoryEvent {
    const { state } = this;
    const shown = this.#passage && this.#close(false);
    const prompt = shown && !shown.blank ? shown : null;
    this.#beforeQuestion();
    const offered = offeredAmong(
      options,
      ({ test = true, once }) => (once === undefined || !hasMark(state.once, once)) && evaluate(test, this),
    );
    if (offered.length === 0) {
      const cure = options.length > 0 ? "add an [else] option" : "start each option's line with >";
      throw new Fault("dead-end", `this choice has no option to offer; ${cure}`);
    }
    const labels = offered.map((index) => spansOf(options[index]!.text, {}, this));
    state.asking = offered;
    return { type: "choice", prompt, options: labels.map((spans) => ({ text: wordsOf(spans), spans })) };
  }

  #ask(question: Op<"input" | "game">): StoryEvent {
    this.#beforeQuestion();
    const event: StoryEvent =
      question.op === "game"
        ? { type: "game", file: question.file }
        : {
            type: "input",
            prompt: question.prompt === undefined ? null : showValue(evaluate(question.prompt, this)),
          };
    this.state.asking = [];
    return event;
  }

  #beforeQuestion(): void {
    Object.assign(this.state, { lead: "", together: null, silentSteps: 0 });
    this.#before ??= this.snapshot();
  }

  #takeReply(offered: readonly number[], reply: number | string | undefined): void {
    const { state } = this;
    const question = this.program.code[state.at] as Op<"select" | "input" | "game">;
    if (question.op === "select") {
      const option = question.options[offered[typeof reply === "number" ? reply : -1] ?? -1];
      if (!option)
        throw new RangeError(`the reply to this choice is 0 to ${offered.length - 1}, not ${reply}`);
      if (option.once !== undefined) state.once = withMark(state.once, option.once);
      state.at = option.to;
    } else {
      if (typeof reply !== "string") throw new RangeError(`the reply to this question is text, not ${reply}`);
      this.assign(question.variable, reply);
      state.at++;
    }
    state.asking = null;
  }

  #end(instruction: Op<"end">): StoryEvent {
    if (instruction.cause === "file" && this.state.calls.length > 0) {
      throw new Fault("dead-end", "the file ends inside a #call; add #return");
    }
    if (instruction.cause !== "ending") return { type: "end", ending: null, title: null };
    const { name, title } = this.program.endings[instruction.ending]!;
    if (!this.reached(name)) this.memory = { ...this.memory, endings: [...this.memory.endings, name] };
    return { type: "end", ending: name, title };
  }
}

/** The first transition in a group carries all of its changes. A ramp of brightness alone stays a ramp. */
function together(group: NonNullable<StoryState["together"]>, cue: Cue | null): Cue | null {
  if (group.cue?.type === "transition" || !cue) return group.cue;
  return cue.type === "transition" ? { ...cue, from: group.from } : cue;
}
