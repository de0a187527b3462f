import { InputError } from "../../formats/input-error.ts";
import { advance, repeatStep, type Step } from "../machine.ts";
import { type Marks, withMark } from "../marks.ts";
import type { Program } from "../program.ts";
import { type Memory, type StoryState, startStory } from "../state.ts";
import { SceneOverlay } from "./save-matching.ts";
import { SceneMatching } from "./scene-matching.ts";
import { damaged, type Moment, type Position, parseStored, type Save, saveSchema } from "./schema.ts";

/** A loaded save. `moved` says that its place was edited away, or cannot be told for sure: say so to the player. */
export interface Loaded {
  readonly step: Step;
  readonly moved: boolean;
  /** The playthrough as it was restored, before anything ran. */
  readonly restored: StoryState;
  /** The earlier states that were saved with it; null for each whose place is gone or in doubt. */
  readonly trail: readonly (StoryState | null)[];
}

/**
 * Finds a save's place in a story that may have been edited since, and gives the step that it was saved on.
 * Throws an InputError for a save that is damaged, foreign or newer, or whose scene is gone. `adapt` may change
 * each restored state before anything runs; those of the trail come with their index.
 */
export function loadStory(
  program: Program,
  data: unknown,
  memory: Memory,
  adapt: (state: StoryState, trailIndex?: number) => StoryState = (state) => state,
): Loaded {
  const save = parseStored(saveSchema, data, program.id);
  const loader = new Loader(program, save);
  const { state, moved } = loader.restore(save.state);
  const savePoint =
    save.savePoint && loader.survives(save.savePoint) ? loader.restore(save.savePoint).state : null;
  const repeated = loader.survivesExactly(save.state.position);
  const restored = adapt({ ...state, savePoint });
  const moments = [save.state];
  for (const { variables, seen, once, ...own } of save.trail?.toReversed() ?? []) {
    const next = moments[0]!;
    moments.unshift({
      ...own,
      variables: variables ?? next.variables,
      seen: seen ?? next.seen,
      once: once ?? next.once,
    });
  }
  const trail = moments.slice(0, -1).map((moment, index) => {
    const earlier = loader.survives(moment) && loader.restore(moment);
    return earlier && !earlier.moved ? adapt({ ...earlier.state, savePoint }, index) : null;
  });
  return { step: (repeated ? repeatStep : advance)(program, restored, memory), moved, restored, trail };
}

class Loader {
  readonly #program: Program;
  readonly #save: Save;
  readonly #scenes: SceneMatching;
  readonly #overlays = new Map<number, SceneOverlay | undefined>();

  constructor(program: Program, save: Save) {
    this.#program = program;
    this.#save = save;
    this.#scenes = new SceneMatching(program, save.names);
  }

  survives({ position, calls }: Moment): boolean {
    return [position, ...calls].every(({ scene }) => this.#overlay(scene));
  }

  survivesExactly({ scene, node }: Position): boolean {
    return this.#overlay(scene)?.match(node) !== undefined;
  }

  restore(moment: Moment): { state: StoryState; moved: boolean } {
    const here = this.#locate(moment.position, false);
    const returns = moment.calls.map((call) => this.#locate(call, true));
    const values = new Map(moment.variables);
    let seen: Marks = [];
    for (const number of moment.seen) {
      const record = this.#record(number);
      const scene = (record.excerpt ? this.#overlay(number) : this.#scenes.find(record))?.scene;
      if (scene !== undefined && this.#program.scenes[scene]!.label !== null) seen = withMark(seen, scene);
    }
    let once: Marks = [];
    for (const { scene, node } of moment.once) {
      const mark = this.#overlay(scene)?.match(node)?.now.once;
      if (mark !== undefined) once = withMark(once, mark);
    }
    const { random, stage, lead, voice } = moment;
    const state: StoryState = {
      ...startStory(this.#program),
      at: here.address,
      calls: returns.map(({ address }) => address - 1),
      variables: this.#program.variables.map(({ name, initial, global }) =>
        global ? initial : (values.get(name) ?? initial),
      ),
      seen,
      once,
      random,
      stage,
      lead,
      voice,
    };
    return { state, moved: [here, ...returns].some(({ moved }) => moved) };
  }

  #locate(position: Position, returning: boolean) {
    const overlay = this.#overlay(position.scene);
    if (!overlay) {
      const { file, label } = this.#record(position.scene);
      const scene = label === null ? `the start of ${file}` : `"${label}" in ${file}`;
      throw new InputError(
        `this save needs a scene that the story no longer has (${scene}); try another save`,
      );
    }
    const located = overlay.locate(position, returning);
    if (located.address >= this.#program.code.length) throw damaged("a position lies past the story's end");
    return located;
  }

  #overlay(number: number): SceneOverlay | undefined {
    if (!this.#overlays.has(number)) {
      this.#overlays.set(number, SceneOverlay.of(this.#program, this.#scenes, this.#record(number)));
    }
    return this.#overlays.get(number);
  }

  #record(number: number) {
    const record = this.#save.scenes[number];
    if (!record) throw damaged("it names a scene that it does not hold");
    return record;
  }
}
