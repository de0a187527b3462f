import { Surface } from "../gfx/surface.ts";
import { link, partsOf, shallowCopy } from "./copy.ts";
import { FrozenSurface } from "./frozen-surface.ts";

type Assets = Readonly<Record<string, unknown>>;

function freeze(part: object): object {
  const copy = part instanceof Surface ? new FrozenSurface(part) : shallowCopy(part);
  if (copy) return copy;
  throw new TypeError(
    `state must be plain data, surfaces and assets, but it holds a ${part.constructor.name}`,
  );
}

const thaw = (copy: object): object => (copy instanceof FrozenSurface ? copy.thaw() : shallowCopy(copy)!);

/** A state, or a whole world, as it was. It can be restored any number of times. */
export class Snapshot<Value> {
  readonly #root: Value;
  readonly #assets: Assets;
  /** The live objects. They go on changing, and serve only as the names by which the copies know each other. */
  readonly #parts: readonly object[];
  readonly #copies: readonly object[];

  /** `assets` are not copied. */
  constructor(value: Value, assets: Assets = {}) {
    this.#root = value;
    this.#assets = assets;
    this.#parts = partsOf(value, assets);
    this.#copies = this.#parts.map(freeze);
  }

  /** Each asset in it gives way to the one of its name in `assets`, which may have been loaded again. */
  restore(assets: Assets = {}): Value {
    const reloaded = Object.entries(this.#assets).map(([name, old]) => [old, assets[name] ?? null] as const);
    return link(this.#root, this.#parts, this.#copies.map(thaw), new Map(reloaded));
  }
}
