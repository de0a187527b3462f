import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { scramble } from "./noise.ts";

/** A generator's whole state, as plain data: four 32-bit integers. */
export type RandomState = readonly number[];

/** Seeded chance. The same seed gives the same draws in every engine. */
export class Random {
  readonly #generator;

  /** Starts from a seed (any finite number), or goes on from a saved `state`. */
  constructor(seed: number | RandomState) {
    this.#generator = xoroshiro128plusFromState(typeof seed === "number" ? spread(seed) : seed);
  }

  /** All that is needed to go on from here. */
  get state(): RandomState {
    return this.#generator.getState();
  }

  // These are bound, so that they can be destructured, and behind getters, so that tests see no fields to compare.

  /** A number from 0 up to, but not including, 1. */
  get float(): () => number {
    return this.#float;
  }

  /** A whole number from `low` to `high`, both included. */
  get int(): (low: number, high: number) => number {
    return this.#int;
  }

  /** One item of a list that is not empty. */
  get pick(): <Item>(list: readonly Item[]) => Item {
    return this.#pick;
  }

  readonly #float = (): number => uniformFloat64(this.#generator);

  readonly #int = (low: number, high: number): number => {
    const first = Math.ceil(low);
    const count = Math.floor(high) - first + 1;
    if (!(count >= 1 && count < Infinity)) {
      throw new RangeError(`random.int(${low}, ${high}): no whole number lies in that range`);
    }
    return first + Math.floor(uniformFloat64(this.#generator) * count);
  };

  readonly #pick = <Item>(list: readonly Item[]): Item => {
    if (list.length === 0) throw new RangeError("random.pick: the list is empty");
    return list[this.#int(0, list.length - 1)]!;
  };
}

/** Neighbouring seeds would start almost alike, so every word of the state is scrambled. */
function spread(seed: number): RandomState {
  const high = scramble(seed / 0x1_0000_0000) ^ scramble((seed % 1) * 0x1_0000_0000);
  return [1, 2, 3, 4].map((word) => scramble(scramble(seed) + Math.imul(word, 0x9e3779b9 ^ (high << 1))));
}
