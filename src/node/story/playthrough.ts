import { InputError } from "../../formats/input-error.ts";
import { formatProblem, problemAt } from "../../script/compiler/problem.ts";
import type { Choice, StoryEvent } from "../../script/events.ts";
import { advance, type Step } from "../../script/machine.ts";
import { placeOf } from "../../script/program.ts";
import type { StoryState } from "../../script/state.ts";
import type { OpenedStory } from "./open.ts";

/** One line of `utsushi play --json`. */
export type Report =
  | { type: "text"; speaker: string | null; text: string }
  | { type: "choice"; prompt: string | null; options: string[]; chosen: number | null; speaker?: string }
  | { type: "input"; prompt: string | null; answer: string | null }
  | { type: "game"; file: string; answer: string | null }
  | { type: "card" | "debug"; text: string }
  | { type: "notice"; code: "save-moved" }
  | { type: "end"; ending: string | null; title?: string };

export type Question = Extract<StoryEvent, { type: "choice" | "input" | "game" }>;

/** Whoever a story is played to. */
export interface Audience {
  /** May give a promise, to hold the story back until the output has drained. */
  report(report: Report): Promise<void> | undefined;
  /** An option's number from 1, or text; null to stop here. */
  reply(question: Question): Promise<number | string | null>;
}

/**
 * Plays a story's text from a step until it ends, a question gets no reply or `limit` passages have been shown.
 * Gives the state to save, which is null if nothing was there to read. A fault is an InputError.
 */
export async function playText(
  story: OpenedStory,
  first: Step,
  audience: Audience,
  limit = Infinity,
): Promise<StoryState | null> {
  let saved: StoryState | null = null;
  let shown = 0;
  let loops = new LoopDetector();
  for (let step = first; ; ) {
    const { event } = step;
    let reply: number | string | undefined;
    if (event.type === "passage") {
      if (!event.blank && limit === 0) return step.before;
      for (const span of event.spans) if (span.type === "cue" && span.cue) await remark(span.cue, audience);
      if (!event.blank) {
        saved = step.before;
        const draining = audience.report({
          type: "text",
          speaker: event.speaker?.name ?? null,
          text: event.text,
        });
        if (draining) await draining;
        if (++shown >= limit) return saved;
        if (limit === Infinity && loops.cameRound(step)) {
          const message = "an endless loop: from here the story repeats itself, and never asks or ends";
          throw faultAt(story, { code: "endless-loop", message, place: placeOf(story.program, event.at) });
        }
      }
    } else if (event.type === "choice" || event.type === "input" || event.type === "game") {
      saved = step.before;
      const given = limit === 0 ? null : await audience.reply(event);
      await audience.report(reportOf(event, given));
      if (given === null) return saved;
      reply = typeof given === "number" ? given - 1 : given;
      loops = new LoopDetector();
    } else if (event.type === "end") {
      await audience.report({
        type: "end",
        ending: event.ending,
        ...(event.title !== null && { title: event.title }),
      });
      return saved;
    } else if (event.type === "fault") throw faultAt(story, event);
    else if (event.type === "card" || event.type === "debug") await remark(event, audience);
    step = advance(story.program, step.after, step.memory, reply);
  }
}

function remark(event: StoryEvent, audience: Audience): Promise<void> | undefined {
  return event.type === "card" || event.type === "debug" ? audience.report(event) : undefined;
}

function reportOf(question: Question, reply: number | string | null): Report {
  const answer = reply as string | null;
  if (question.type === "choice") return choiceReport(question, reply as number | null);
  return question.type === "input"
    ? { type: "input", prompt: question.prompt, answer }
    : { ...question, answer };
}

/** A choice as `play` tells it. */
export function choiceReport(
  { prompt, options }: Choice,
  chosen: number | null,
): Report & { type: "choice" } {
  const text = prompt && (prompt.classic ? prompt.text.trim() : prompt.text);
  const speaker = prompt?.speaker && { speaker: prompt.speaker.name };
  return { type: "choice", prompt: text, options: options.map((option) => option.text), chosen, ...speaker };
}

function faultAt(
  { problems, sources }: OpenedStory,
  { code, message, place }: Omit<StoryEvent & { type: "fault" }, "type">,
): InputError {
  const known = problems.find(
    (one) => one.file === place.file && one.line === place.line && one.message === message,
  );
  const problem = known ?? problemAt({ ...place, length: 1 }, code, message);
  return new InputError(formatProblem(problem, sources));
}

/** Brent's method: each step is compared with one that is renewed at ever longer intervals. */
class LoopDetector {
  #kept: { at: number; state: string; memory: string } | null = null;
  #steps = 0;
  #due = 1;

  cameRound({ after: { at, calls, variables, seen, once, random }, memory }: Step): boolean {
    const state = () => JSON.stringify([calls, variables, seen, once, random]);
    const kept = this.#kept;
    if (kept?.at === at && kept.state === state() && kept.memory === JSON.stringify(memory)) return true;
    if (++this.#steps === this.#due) {
      // A scratch memory changes in place, so its text is kept.
      this.#kept = { at, state: state(), memory: JSON.stringify(memory) };
      this.#due *= 2;
    }
    return false;
  }
}
