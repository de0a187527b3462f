import { advance, startStory } from "../../dist/script/index.js";
import { Registers } from "../../dist/script/registers.js";
import { OUTCOMES, TYPED } from "./random-stories.ts";

/** Every step that the machine can take from a state: it is run again for each way that its draws can fall. */
function everyStep(program, state, memory, reply) {
  const { random } = Registers.prototype;
  const steps = [];
  try {
    for (const scripts = [[]]; scripts.length > 0; ) {
      const script = scripts.pop();
      let used = 0;
      Registers.prototype.random = (low, high) => {
        if (used === script.length) {
          for (let other = low + 1; other <= high; other++) scripts.push([...script, other]);
          script.push(low);
        }
        return script[used++];
      };
      steps.push(advance(program, state, memory, reply));
    }
  } finally {
    Registers.prototype.random = random;
  }
  return steps;
}

/** Plays every route from some memories, in order of fewest and then lowest choices. Undefined if it is too much. */
function playAll(program, memories, most) {
  const found = {
    endings: new Map(),
    faults: new Map(),
    lines: new Set(),
    memories: [],
    fallsOff: false,
    deepest: 0,
  };
  const states = new Map();
  const first = (map, key, choose) => map.has(key) || map.set(key, choose);
  const groups = [{ choose: [], moves: memories.map((memory) => ({ state: startStory(program), memory })) }];
  for (const { choose, moves } of groups) {
    const after = [];
    for (const { from, state, memory, reply } of moves) {
      for (const step of everyStep(program, state, memory, reply)) {
        const { event } = step;
        const { at, calls, variables, seen, once, asking } = step.after;
        const key = JSON.stringify([
          event.type,
          event.at,
          at,
          calls,
          variables,
          seen,
          once,
          asking,
          step.memory,
        ]);
        const known = states.has(key);
        if (!known)
          states.set(key, { before: [], ends: event.type === "end" || event.type === "fault", choose, at });
        if (from) states.get(key).before.push(from);
        if (known) continue;
        if (states.size > most) return undefined;
        found.memories.push(step.memory);
        found.deepest = Math.max(found.deepest, calls.length);
        const words = event.type === "choice" ? event.options.map(({ text }) => text) : [event.text ?? ""];
        for (const text of words) found.lines.add(+/^\w+ (\d+)\./.exec(text)?.[1]);
        const go = (list, reply) => list.push({ from: key, state: step.after, memory: step.memory, reply });
        if (event.type === "fault") first(found.faults, `${event.code} ${event.place.line}`, choose);
        else if (event.type === "end" && event.ending) first(found.endings, event.ending, choose);
        else if (event.type === "end") found.fallsOff ||= program.code[at].cause === "file";
        else if (event.type === "choice")
          for (const index of event.options.keys()) {
            after[index] ??= [];
            go(after[index], index);
          }
        else
          for (const text of { input: TYPED, game: OUTCOMES.get(event.file) }[event.type] ?? [undefined])
            go(moves, text);
      }
    }
    groups.push(...after.map((next, index) => ({ choose: [...choose, index + 1], moves: next })));
  }
  const ending = new Set([...states].flatMap(([key, { ends }]) => (ends ? key : [])));
  for (const key of ending) for (const before of states.get(key).before) ending.add(before);
  return {
    ...found,
    trapped: [...states].flatMap(([key, { choose }]) => (ending.has(key) ? [] : `${choose}`)),
  };
}

/** What playing every route on the real machine finds, with each global at every value that it can be left with. */
export function bruteForce(program, most = 3000) {
  const globals = program.variables.filter(({ global }) => global);
  const values = new Map(globals.map(({ name, initial }) => [name, new Set([initial])]));
  const asked = new Set(JSON.stringify(program.code).match(/(?<="reached","ending":")\w+/g));
  const reached = new Set();
  for (let count = 0; ; ) {
    let memories = [{ globals: {}, endings: [] }];
    for (const [name, some] of values) {
      memories = memories.flatMap((one) =>
        [...some].map((value) => ({ ...one, globals: { ...one.globals, [name]: value } })),
      );
    }
    for (const name of reached)
      memories = memories.flatMap((one) => [one, { ...one, endings: [...one.endings, name] }]);
    const found = playAll(program, memories, most);
    if (!found) return undefined;
    for (const memory of found.memories) {
      for (const [name, value] of Object.entries(memory.globals)) values.get(name).add(value);
      for (const name of memory.endings) if (asked.has(name)) reached.add(name);
    }
    const total = [...values.values(), reached].reduce((sum, { size }) => sum + size, 0);
    if (total === count) return found;
    count = total;
  }
}
