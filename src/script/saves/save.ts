import * as v from "valibot";
import { firstPassing } from "../lists.ts";
import { listMarks } from "../marks.ts";
import { type Program, sceneAt } from "../program.ts";
import type { StoryState } from "../state.ts";
import { takeExcerpt } from "./excerpt.ts";
import { type Node, outlineOf } from "./outline.ts";
import { recordScene, sceneNames } from "./scene-matching.ts";
import {
  type Moment,
  type Position,
  SAVE_VERSION,
  type Save,
  type SceneRecord,
  type SHARED_PARTS,
  stageSchema,
} from "./schema.ts";

/** How many nodes on each side of a position a save keeps: enough for the whole of nearly any scene. */
const REACH = 300;
/** A taken `[once]` option needs less, and there may be thousands. */
const ONCE_REACH = 40;
/** The sketch of a scene that was only passed through. */
const SEEN_SKETCH = 8;

/**
 * The save of a step's `before`, or of the last save point in `MANUAL` mode. Globals are no part of it. `trail` is up
 * to 16 earlier states with the same save point, for rollback to return to after a load.
 */
export function saveStory(program: Program, before: StoryState, trail: readonly StoryState[] = []): Save {
  const point = before.savePoint;
  const manual = before.stage.saveMode === "manual" && point;
  const scenes = new SceneTable(program);
  const moment = (state: StoryState, next?: StoryState) => {
    const own = (part: (typeof SHARED_PARTS)[number]) =>
      !next || (state[part] !== next[part] && JSON.stringify(state[part]) !== JSON.stringify(next[part]));
    const position = scenes.position(state.at);
    const calls = state.calls.map((call) =>
      program.code[call]?.op === "call" ? scenes.position(call, 1) : scenes.position(call + 1),
    );
    const once = own("once") && listMarks(state.once).map((mark) => scenes.option(mark));
    return {
      position,
      calls,
      ...(own("variables") && {
        variables: program.variables.flatMap(({ name, global }, index) =>
          global ? [] : [[name, state.variables[index]]],
        ),
      }),
      ...(own("seen") && { seen: listMarks(state.seen).map((scene) => scenes.number(scene)) }),
      ...(once && { once }),
      random: [...state.random],
      // The schema puts keys in one order, so that equal states give equal bytes.
      stage: v.parse(stageSchema, state.stage),
      lead: state.lead,
      voice: state.voice,
    } as Moment;
  };
  const state = moment(manual ? { ...point, stage: { ...point.stage, saveMode: "manual" } } : before);
  const savePoint = point && !manual ? moment(point) : null;
  const earlier = trail.map((one, index) => moment(one, trail[index + 1] ?? before));
  return {
    format: "utsushi-save",
    version: SAVE_VERSION,
    story: program.id,
    names: [...sceneNames(program)],
    scenes: scenes.finish(),
    state,
    savePoint,
    ...(earlier.length > 0 && { trail: earlier }),
  };
}

const choicesOfMarks = new WeakMap<Program, Map<number, number>>();

/** The scenes that a save mentions, each with the surroundings of the positions in it. */
class SceneTable {
  readonly #program: Program;
  readonly #entries = new Map<number, { number: number; reach: number; positions: [Position, Node][] }>();

  constructor(program: Program) {
    this.#program = program;
  }

  number(scene: number): number {
    if (!this.#entries.has(scene))
      this.#entries.set(scene, { number: this.#entries.size, reach: 0, positions: [] });
    return this.#entries.get(scene)!.number;
  }

  /** The position of an address, or of the one `past` it. */
  position(address: number, past = 0): Position {
    const { code } = this.#program;
    let at = address;
    for (let next = code[at]!; next.op === "skip"; next = code[at]!) at = next.to;
    const scene = sceneAt(this.#program, at);
    let node = this.#nodeAt(scene, at);
    const offset = at - node.at + past;
    // An open choice is known by its options, whatever becomes of its prompt.
    const next = node.parent?.children[node.index + 1];
    if (node.kind === "prompt" && offset === 0 && next?.kind === "choice") node = next;
    return this.#add(scene, node, offset, REACH);
  }

  option(mark: number): Position {
    const program = this.#program;
    if (!choicesOfMarks.has(program)) {
      const entries = program.code.flatMap((one, at) =>
        one.op === "select" ? one.options.map(({ once = -1 }) => [once, at] as const) : [],
      );
      choicesOfMarks.set(program, new Map(entries));
    }
    const at = choicesOfMarks.get(program)!.get(mark)!;
    const scene = sceneAt(program, at);
    return this.#add(
      scene,
      this.#nodeAt(scene, at).children.find(({ once }) => once === mark)!,
      0,
      ONCE_REACH,
    );
  }

  /** The records, in the order of their numbers. Only now do the positions learn their nodes' numbers. */
  finish(): SceneRecord[] {
    return [...this.#entries].map(([scene, { reach, positions }]) => {
      if (positions.length === 0) return recordScene(this.#program, scene, SEEN_SKETCH);
      const focus = new Set(positions.map(([, node]) => node));
      const { excerpt, numbers } = takeExcerpt(outlineOf(this.#program, scene), focus, reach);
      for (const [position, node] of positions) position.node = numbers.get(node)!;
      return { ...recordScene(this.#program, scene), excerpt };
    });
  }

  #add(scene: number, node: Node, offset: number, reach: number): Position {
    const position: Position = {
      by: "text",
      scene: this.number(scene),
      node: 0,
      offset,
      span: node.end - node.at,
    };
    const entry = this.#entries.get(scene)!;
    entry.reach = Math.max(entry.reach, reach);
    entry.positions.push([position, node]);
    return position;
  }

  /** The innermost node that holds an address. At a scene's label that is the root. */
  #nodeAt(scene: number, at: number): Node {
    let node = outlineOf(this.#program, scene).root;
    for (;;) {
      const inner = node.children[firstPassing(node.children, (child) => child.end > at)];
      if (!inner || inner.at > at) return node;
      node = inner;
    }
  }
}
