import { type Expression, evaluate, type Value } from "../../script/expression.ts";
import { type Action, type Actions, expressionsOfAction } from "./actions.ts";
import { COMPARISONS, isCompound, isLogical, orFault, partsOf, read, scopeOf, slotsIn } from "./terms.ts";
import { TEXT, type Tracking } from "./tracking.ts";

/** What a player types where the words do not matter. */
const ANY_NAME = "Ren";
const MAX_SAMPLES = 16;

/** The values that may come from outside a playthrough: typed text, games' outcomes, and earlier playthroughs. */
export class Answers {
  /** Whether the texts on offer stand for every text that could be typed. */
  readonly exhaustive: boolean = true;
  /** How many values have been remembered. It grows as routes are found that set globals. */
  remembered = 0;
  readonly #memory = new Map<number, Value[]>();
  readonly #known = new Map<number, Set<Value>>();
  readonly #texts = new Map<number, Value[]>();
  readonly #outcomes: ReadonlyMap<string, readonly string[]>;
  readonly #tracked: ReadonlySet<number>;

  constructor({ slots, at }: Actions, tracking: Tracking, outcomes: ReadonlyMap<string, readonly string[]>) {
    this.#outcomes = outcomes;
    this.#tracked = tracking.tracked;
    for (const slot of tracking.tracked) {
      if (!slots[slot]!.global) continue;
      this.#memory.set(slot, [slots[slot]!.initial]);
      this.#known.set(slot, new Set(this.#memory.get(slot)));
    }
    const actions = [...at.values()].flat().filter((action) => tracking.matters(action));
    const typed = new Set(actions.flatMap((one) => (one.kind === "ask" && this.isOpen(one) ? one.slot : [])));
    const meetings = [...typed].some((slot) => tracking.tracked.has(slot)) ? actions.flatMap(meetingsIn) : [];
    const mayBeText = (term: Expression) => (tracking.sortsOf(term) & TEXT) !== 0;
    for (const slot of typed) {
      if (this.#texts.has(slot) || !tracking.tracked.has(slot)) continue;
      const { circle, parts } = circleOf(slot, meetings, (other) => mayBeText(read(other)));
      const carries = (term: Expression) => mayBeText(term) && slotsIn(term).some((one) => circle.has(one));
      const ops = new Set<string>(
        parts.filter(isCompound).flatMap(({ op, args }) => (args.some(carries) ? op : [])),
      );
      const words = [...parts, ...[...circle].map((one) => slots[one]!.initial)].filter(isText);
      for (const one of actions)
        if (one.kind === "ask" && circle.has(one.slot)) words.push(...this.#listed(one));
      const joined = ops.has("+") || ops.has("join");
      // Text that is built, as `"" + secret` is, can be more than the words that the script spells out.
      const built = parts.filter((one) => isCompound(one) && /^(\+|join)$/.test(one.op) && mayBeText(one));
      if (built.length > 0) this.exhaustive = false;
      for (const term of built.filter((one) => !carries(one))) words.push(...samplesOf(term, slots, actions));
      const ordered = [...ops].some((op) => /[<>]/.test(op));
      const texts = textsAround(new Set(words), Math.min(circle.size, words.length + 8), ordered, joined);
      for (const one of circle) this.#texts.set(one, texts);
    }
  }

  /** Whether any text at all may be the answer. That is so of a game whose outcomes are not known. */
  isOpen(ask: Action & { kind: "ask" }): boolean {
    return ask.from !== "memory" && this.#listed(ask).length === 0;
  }

  /** The values to try, the most ordinary first. */
  valuesOf(ask: Action & { kind: "ask" }): readonly Value[] {
    if (ask.from === "memory") return this.#memory.get(ask.slot)!;
    const values = this.isOpen(ask) ? (this.#texts.get(ask.slot) ?? [ANY_NAME]) : this.#listed(ask);
    return this.#tracked.has(ask.slot) ? values : values.slice(0, 1);
  }

  /** Notes that a route stores this value. If the slot is a global, a later playthrough can start with it. */
  remember(slot: number, value: Value): void {
    const known = this.#known.get(slot);
    if (!known || known.has(value)) return;
    known.add(value);
    this.#memory.get(slot)!.push(value);
    this.remembered++;
  }

  #listed({ file }: Action & { kind: "ask" }): readonly string[] {
    return this.#outcomes.get(file ?? "") ?? [];
  }
}

const isText = (part: Expression): part is string => typeof part === "string";

/** Some of the texts that a term gives: with each number that its slots start from or are set by, in all of them. */
function samplesOf(term: Expression, slots: Actions["slots"], actions: readonly Action[]): string[] {
  const own = slotsIn(term);
  const sources = actions.flatMap((one) => (one.kind === "set" && own.includes(one.slot) ? one.value : []));
  const numbers = [...own.map((slot) => slots[slot]!.initial), ...[term, ...sources].flatMap(partsOf)].filter(
    (part) => typeof part === "number",
  );
  return [...new Set(numbers)]
    .slice(0, MAX_SAMPLES)
    .map((number) =>
      orFault(() =>
        evaluate(
          term,
          scopeOf(
            () => number,
            (low) => low,
          ),
        ),
      ),
    )
    .filter((text) => typeof text === "string");
}

interface Meeting {
  readonly slots: readonly number[];
  readonly value: Expression;
}

/** The places where values meet: assignments and comparisons. */
function meetingsIn(action: Action): Meeting[] {
  const comparisons = expressionsOfAction(action)
    .flatMap((expression) => (action.kind === "use" ? [expression] : atomsOf(expression)))
    .flatMap(partsOf)
    .filter((part) => isCompound(part) && (COMPARISONS.has(part.op) || isLogical(part)));
  const tests =
    action.kind === "test"
      ? [action.test]
      : action.kind === "choice"
        ? action.offers.map((one) => one.test)
        : [];
  const meetings = [...comparisons, ...tests.flatMap(atomsOf)].map((value) => ({
    slots: slotsIn(value),
    value,
  }));
  if (action.kind !== "set") return meetings;
  return [...meetings, { slots: [action.slot, ...slotsIn(action.value)], value: action.value }];
}

function atomsOf(test: Expression): Expression[] {
  return isLogical(test) ? test.args.flatMap(atomsOf) : [test];
}

/** The slots whose texts can meet that of `slot`, and all the terms that they meet. */
function circleOf(slot: number, meetings: readonly Meeting[], holdsText: (slot: number) => boolean) {
  const circle = new Set([slot]);
  const met = new Set<Meeting>();
  for (const member of circle) {
    for (const meeting of meetings) {
      if (met.has(meeting) || !meeting.slots.includes(member)) continue;
      met.add(meeting);
      for (const other of meeting.slots.filter(holdsText)) circle.add(other);
    }
  }
  return { circle, parts: [...met].flatMap(({ value }) => partsOf(value)) };
}

/** Each of the words, and `strangers` texts that are none of them: in every gap between them, if order counts. */
function textsAround(
  words: ReadonlySet<string>,
  strangers: number,
  ordered: boolean,
  joined: boolean,
): string[] {
  const texts = new Set<string>();
  for (let number = 1; texts.size < strangers; number++) {
    const name = number === 1 ? ANY_NAME : `${ANY_NAME}${number}`;
    if (!words.has(name)) texts.add(name);
  }
  for (const word of words) if (word !== "") texts.add(word);
  for (const word of joined ? words : []) {
    for (const part of words) for (const rest of part === "" ? [] : word.split(part)) texts.add(rest);
  }
  for (const word of ordered ? ["", ...words] : []) {
    for (let count = 1; count <= strangers; count++) texts.add(word + " ".repeat(count));
  }
  return [...texts.add("")];
}
