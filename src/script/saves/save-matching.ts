import type { Program } from "../program.ts";
import { readExcerpt } from "./excerpt.ts";
import { type Match, NodeMatching } from "./node-matching.ts";
import { countKeys, flatten, isPassage, type Node, outlineOf, sceneEnd } from "./outline.ts";
import type { FoundScene, SceneMatching } from "./scene-matching.ts";
import { damaged, type Position, type SceneRecord } from "./schema.ts";

/** An address in the present program. `moved` says that it may not be the very place that was saved. */
export interface Located {
  readonly address: number;
  readonly moved: boolean;
}

/** A saved scene laid over the present program. */
export class SceneOverlay {
  /** Its index in the present program. */
  readonly scene: number;
  readonly #program: Program;
  readonly #sure: boolean;
  readonly #nodes: readonly Node[];
  readonly #matching: NodeMatching;

  /** Undefined if the scene is gone. */
  static of(program: Program, scenes: SceneMatching, record: SceneRecord): SceneOverlay | undefined {
    if (!record.excerpt) throw damaged("a position lacks its surroundings");
    const nodes = readExcerpt(record.excerpt);
    const { digest } = record.excerpt;
    const lay = (scene: number) => {
      const outline = outlineOf(program, scene);
      const unchanged = outline.digest === digest;
      const now = unchanged ? outline.root.children : withOffshoots(program, scenes, scene, nodes);
      return new NodeMatching(nodes[0]!, now, unchanged, (key) => scenes.isCommon(key));
    };
    const found = scenes.find(record);
    if (found) return new SceneOverlay(program, found, nodes, lay(found.scene));
    // A scene that was renamed and much edited is taken for the one in which most of its lines are found.
    const lines = nodes.filter(isPassage);
    const [best] = scenes
      .longShots(record)
      .map((scene) => {
        const matching = lay(scene);
        const kept = lines.flatMap((node) => matching.matches.get(node)?.now ?? []);
        const own = kept.filter((node) => !scenes.isCommon(node.key)).length;
        return { scene, matching, own, score: (kept.length + own / 2) / lines.length };
      })
      .sort((a, b) => b.score - a.score);
    if (best && (best.score > 0.6 || best.own > 1))
      return new SceneOverlay(program, { scene: best.scene, sure: best.own > 0 }, nodes, best.matching);
  }

  private constructor(
    program: Program,
    { scene, sure }: FoundScene,
    nodes: readonly Node[],
    matching: NodeMatching,
  ) {
    this.#program = program;
    this.scene = scene;
    this.#sure = sure;
    this.#nodes = nodes;
    this.#matching = matching;
  }

  /** What the saved node with this number has become, if it survives. */
  match(number: number): Match | undefined {
    return this.#matching.matches.get(this.#node(number));
  }

  /** Where play goes on from. `returning` is for the place that a call comes back to. */
  locate({ node: number, offset, span }: Position, returning: boolean): Located {
    const old = this.#node(number);
    const start = this.#program.scenes[this.scene]!.start;
    if (!old.parent) return { address: start, moved: !this.#sure };
    const match = this.match(number);
    if (!match || match.now.kind === "branch") {
      const next = returning ? this.#afterCall(old) : this.#nextPassage(old);
      return { address: next ?? start, moved: true };
    }
    const { now, sure } = match;
    const moved = !(sure && this.#sure);
    if (offset === 0) return { address: returning ? now.at : this.#startOf(now), moved };
    // The middle of a passage can be found again only if the commands in it are as they were.
    if (now.end - now.at === span && offset <= span) return { address: now.at + offset, moved };
    return { address: now.end, moved: true };
  }

  #node(number: number): Node {
    const node = this.#nodes[number];
    if (!node) throw damaged("a position lies outside its scene");
    return node;
  }

  /** A choice starts at its prompt, and a classic passage at any lines that were put in front of it. */
  #startOf(node: Node): number {
    const siblings = node.parent!.children;
    const isText = (one: Node | undefined) =>
      one?.kind === "passage" && this.#program.code[one.at]!.op === "text";
    let first = node;
    if (node.kind === "choice" && siblings[node.index - 1]?.kind === "prompt")
      first = siblings[node.index - 1]!;
    while (
      isText(first) &&
      isText(siblings[first.index - 1]) &&
      this.#matching.isNew(siblings[first.index - 1]!)
    ) {
      first = siblings[first.index - 1]!;
    }
    return first.at;
  }

  /** The old nodes that play would have come to after this one: out of its branch, and never into another. */
  *#following(old: Node): Generator<Node> {
    for (let node = old; node.parent; node = node.parent) {
      if (node.kind !== "branch") yield* node.parent.children.filter((sibling) => sibling.index > node.index);
    }
  }

  /** The next passage that survives. Commands before it that have yet to run are not passed over. */
  #nextPassage(old: Node): number | undefined {
    let start: Node | undefined;
    for (const node of this.#following(old)) {
      const now = this.#matching.matches.get(node)?.now;
      if (node.kind === "exit" || now?.kind === "choice") return;
      if (!now || now.kind === "filler") continue;
      const added: Node[] = [];
      for (
        let index = now.index - 1;
        index >= 0 && this.#matching.isNew(now.parent!.children[index]!);
        index--
      ) {
        added.push(now.parent!.children[index]!);
      }
      if (added.some((one) => one.kind === "choice")) return;
      if (!start || now.at < start.at || added.some(isPassage)) start = now;
      if (flatten(node).some((one) => isPassage(one) && this.#matching.matches.has(one))) return start.at;
    }
  }

  /** With its call gone, a return goes on with whatever came after. */
  #afterCall(old: Node): number {
    for (const node of this.#following(old)) {
      const now = this.#matching.matches.get(node)?.now;
      if (now) return now.at;
    }
    return Math.min(sceneEnd(this.#program, this.scene), this.#program.code.length - 1);
  }
}

/** A scene's nodes, and those of the new scenes just after it that a new label has split off from it. */
function withOffshoots(program: Program, scenes: SceneMatching, scene: number, old: readonly Node[]): Node[] {
  const missing = countKeys(old);
  const account = (nodes: readonly Node[]) =>
    nodes.filter(({ key, print }) => print && missing.set(key, (missing.get(key) ?? 0) - 1).get(key)! >= 0)
      .length;
  const parts = [outlineOf(program, scene)];
  account(parts[0]!.nodes);
  for (let next = scene + 1; scenes.isFresh(next) && program.scenes[next]!.label !== null; next++) {
    const part = outlineOf(program, next);
    const lines = Math.min(old.length, part.nodes.filter((node) => node.print).length);
    if (account(part.nodes) * 2 <= lines) break;
    parts.push(part);
  }
  return parts.flatMap((part) => part.root.children);
}
