import { addTo } from "../lists.ts";
import type { Program } from "../program.ts";
import { combine, hash, isPassage, outlineOf, sceneEnd } from "./outline.ts";
import type { SceneRecord } from "./schema.ts";

/** What an old scene has become. Where `sure` is false, this is only the best guess. */
export interface FoundScene {
  readonly scene: number;
  readonly sure: boolean;
}

const SKETCH_SIZE = 32;
/** How many of the scenes that share a common line are looked at. */
const MAX_SHARERS = 64;
const LONG_SHOTS = 8;

const nameCache = new WeakMap<Program, number[]>();
const featureCache = new WeakMap<object, { lines: Set<number>; all: Set<number>; lowest: number[] }>();

/** A number for each scene, from its file and label. A save keeps them all, to tell new scenes from old. */
export function sceneNames(program: Program): number[] {
  let names = nameCache.get(program);
  names ??= program.scenes.map(({ script, label }) =>
    hash(`${program.scripts[script]!.file.toLowerCase()}*${label ?? ""}`),
  );
  nameCache.set(program, names);
  return names;
}

/** What it takes to find a scene again. The sketch is a fair sample of its lines, and of pairs of lines. */
export function recordScene(program: Program, scene: number, size = SKETCH_SIZE): SceneRecord {
  const { script, label } = program.scenes[scene]!;
  const { all, lowest } = featuresOf(program, scene);
  return {
    file: program.scripts[script]!.file,
    label,
    position: scene,
    previousSize: sizeOf(program, scene - 1),
    features: all.size,
    sketch: lowest.slice(0, size),
  };
}

function sizeOf(program: Program, scene: number): number {
  return scene < 0 ? 0 : sceneEnd(program, scene) - program.scenes[scene]!.start;
}

function featuresOf(program: Program, scene: number) {
  const outline = outlineOf(program, scene);
  let features = featureCache.get(outline);
  if (!features) {
    const worded = outline.nodes.filter((node) => isPassage(node) || node.text);
    const keys = (worded.length > 0 ? worded : outline.nodes.filter((node) => node.kind === "command")).map(
      (node) => node.key,
    );
    const pairs = keys.slice(1).map((key, index) => combine(keys[index]!, key));
    const all = new Set([...keys, ...pairs]);
    features = {
      lines: new Set(keys),
      all,
      lowest: [...Uint32Array.from(all).sort().subarray(0, SKETCH_SIZE)],
    };
    featureCache.set(outline, features);
  }
  return features;
}

/** Finds the scenes of an older version of a story in the present one. */
export class SceneMatching {
  readonly #program: Program;
  readonly #oldNames: readonly number[];
  readonly #names: readonly number[];
  readonly #wasThere: Set<number>;
  readonly #byName: Map<number, number>;
  /** The scenes under names that the old version lacked: the only ones that a renamed or moved scene can be. */
  readonly #fresh: number[];
  readonly #freshByLabel = new Map<string | null, number[]>();
  readonly #vanished: number;
  #holders: Map<number, number[]> | null = null;

  constructor(program: Program, oldNames: readonly number[]) {
    this.#program = program;
    this.#oldNames = oldNames;
    this.#names = sceneNames(program);
    this.#wasThere = new Set(oldNames);
    this.#byName = new Map(this.#names.map((name, scene) => [name, scene]));
    this.#fresh = [...this.#names.keys()].filter((scene) => this.isFresh(scene));
    this.#vanished = oldNames.filter((name) => !this.#byName.has(name)).length;
    for (const scene of this.#fresh) addTo(this.#freshByLabel, program.scenes[scene]!.label, scene);
  }

  isFresh(scene: number): boolean {
    return scene >= 0 && scene < this.#names.length && !this.#wasThere.has(this.#names[scene]!);
  }

  /** Whether more than one scene has this line. */
  isCommon(key: number): boolean {
    return this.#holding(key).length > 1;
  }

  /** The scene that a record's name or sketch points to, if they are enough. */
  find(record: SceneRecord): FoundScene | undefined {
    const same = this.#byName.get(this.#oldNames[record.position] ?? -1);
    if (same !== undefined && (this.#fresh.length === 0 || this.#share(record, same) >= 0.25)) {
      return { scene: same, sure: true };
    }
    const [best, second] = this.#ranked(record);
    if (same !== undefined) {
      // A label may have passed to new text, while the old text goes on under another.
      const displaced = best && best.share >= 0.6 && this.#hasOwnLine(record, best.scene);
      return { scene: displaced ? best.scene : same, sure: true };
    }
    if (!best) return;
    const { scene, share, sides, namesake, score } = best;
    const evident =
      namesake ||
      (share >= 0.3 && this.#hasOwnLine(record, scene)) ||
      (share >= 0.5 && (sides === 2 || this.#vanished === 1 || share >= 0.85));
    if (evident || share >= 0.6) return { scene, sure: evident && score > (second?.score ?? 0) + 0.05 };
  }

  /** Where `find` fails, the scenes that are worth comparing line by line. */
  longShots(record: SceneRecord): number[] {
    // With its label removed, a scene's text is the end of the scene before.
    const previous = this.#byName.get(this.#oldNames[record.position - 1] ?? -1);
    const merged =
      previous !== undefined &&
      sizeOf(this.#program, previous) > record.previousSize &&
      this.#share(record, previous) >= 0.7;
    const likely = [...this.#ranked(record).map(({ scene }) => scene), ...this.#fresh.slice(0, LONG_SHOTS)];
    return [...new Set([...(merged ? [previous] : []), ...likely])].slice(0, LONG_SHOTS);
  }

  #ranked(record: SceneRecord) {
    const entry = record.position === 0 && this.isFresh(0) ? [0] : [];
    const namesakes = record.label === null ? entry : (this.#freshByLabel.get(record.label) ?? []);
    const sharers = record.sketch.flatMap((feature) => this.#holding(feature).slice(0, MAX_SHARERS));
    const expected = this.#expected(record);
    return [...new Set([...namesakes, ...expected, ...sharers])]
      .filter((scene) => this.isFresh(scene))
      .map((scene) => {
        // A much longer scene holds any few common lines by chance.
        const fairness = Math.min(
          1,
          (2 * record.features + 2) / (featuresOf(this.#program, scene).all.size + 1),
        );
        const share = this.#share(record, scene) * fairness;
        const sides = expected.filter((one) => one === scene).length;
        const namesake = namesakes.includes(scene);
        return { scene, share, sides, namesake, score: share + 0.1 * sides + (namesake ? 0.6 : 0) };
      })
      .sort((a, b) => b.score - a.score);
  }

  #share({ sketch }: SceneRecord, scene: number): number {
    const { all } = featuresOf(this.#program, scene);
    return sketch.length === 0
      ? Number(all.size === 0)
      : sketch.filter((feature) => all.has(feature)).length / sketch.length;
  }

  /** Whether the scene has a line of the record that no other scene has. */
  #hasOwnLine({ sketch }: SceneRecord, scene: number): boolean {
    const { lines } = featuresOf(this.#program, scene);
    return sketch.some((feature) => lines.has(feature) && this.#holding(feature).length === 1);
  }

  /** Where the record's nearest surviving neighbours, before and after, say that it should be. */
  #expected({ position }: SceneRecord): number[] {
    return [-1, 1].map((direction) => {
      for (let steps = 1; steps <= MAX_SHARERS; steps++) {
        const name = this.#oldNames[position + direction * steps];
        const edge = direction < 0 ? -1 : this.#names.length;
        const anchor = name === undefined ? edge : this.#byName.get(name);
        if (anchor !== undefined) return anchor - direction * steps;
      }
      return position;
    });
  }

  /** The scenes that have a line, the fresh ones first. */
  #holding(feature: number): readonly number[] {
    if (!this.#holders) {
      this.#holders = new Map();
      for (const scene of new Set([...this.#fresh, ...this.#names.keys()])) {
        for (const one of featuresOf(this.#program, scene).all) addTo(this.#holders, one, scene);
      }
    }
    return this.#holders.get(feature) ?? [];
  }
}
