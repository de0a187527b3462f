import { image, Palette, Random, Surface } from "utsushi";
import { simulate } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { gameOf, PICTURES } from "./game-of.ts";

describe("what start returns belongs to one run", () => {
  const KINDS = {
    "an object": [() => ({ x: 0 }), (it) => it.x++, (it) => it.x],
    "an array": [() => [], (it) => it.push(1), (it) => it.length],
    "a frozen object with a loose part": [
      () => Object.freeze({ a: [0] }),
      (it) => it.a[0]++,
      (it) => it.a[0],
    ],
    "a Map": [() => new Map([["a", { x: 0 }]]), (it) => it.get("a").x++, (it) => it.get("a").x],
    "a Set": [() => new Set(), (it) => it.add(it.size), (it) => it.size],
    "a typed array": [() => new Int16Array(2), (it) => it[1]++, (it) => it[1]],
    "a surface": [() => Surface.indexed(1, 1), (it) => it.set(0, 0, it.get(0, 0) + 1), (it) => it.get(0, 0)],
  };

  test.each(Object.keys(KINDS))("even if it holds %s from outside", async (kind) => {
    const [make, change, read] = KINDS[kind];
    const outside = make();
    const game = gameOf({ start: () => ({ it: outside }), update: ({ it }) => change(it) });
    const [one, other] = [await simulate(game), await simulate(game)];
    one.step(3);
    other.step(1);
    const replayed = await simulate(game, { replay: one.replay() });
    replayed.step(3);
    expect([one.state.it, other.state.it, replayed.state.it, outside].map(read)).toEqual([3, 1, 3, 0]);
  });

  test("even if it is itself a constant, with a generator in it", async () => {
    const FIRST = { roll: 0, dice: new Random(5) };
    const game = gameOf({ start: () => FIRST, update: (state) => (state.roll = state.dice.float()) });
    const [one, other] = [await simulate(game), await simulate(game)];
    for (const run of [one, other]) run.step();
    expect(other.state).toEqual(one.state);
    expect([other.state.roll, FIRST.roll]).toEqual([new Random(5).float(), 0]);
  });

  test("and what was one thing is still one", async () => {
    const table = Object.freeze([Object.freeze({ speed: 2 })]);
    const colors = new Palette(["#fff"]);
    const game = gameOf({
      assets: { fish: image("fish.png") },
      stored: { scores: [] },
      start({ assets, stored, random }) {
        const hero = { x: 0 };
        const bytes = new Uint8Array(8);
        const words = new Int32Array(bytes.buffer, 4);
        return { hero, all: [hero], bytes, words, table, colors, random, ...assets, ...stored };
      },
      update(state, { random }) {
        state.scores.push(state.random === random);
        state.words[0] = -1;
      },
    });
    const run = await simulate(game, { assets: PICTURES });
    run.step();
    const { state } = run;
    expect(state.all[0]).toBe(state.hero);
    expect(state.table).toBe(table);
    expect(state.colors).toBe(colors);
    expect(state.fish).toBe(run.assets.fish);
    expect([...state.bytes]).toEqual([0, 0, 0, 0, 255, 255, 255, 255]);
    expect(run.stored.scores).toEqual([true]);
  });

  test("but a state that is more than plain data is left as it is", async () => {
    class Foe {
      constructor(target) {
        this.target = target;
      }
    }
    const hero = () => ({
      life: 1,
      get alive() {
        return this.life > 0;
      },
    });
    const update = (state) => state.hero.life--;
    const withGetter = await simulate(gameOf({ start: () => ({ hero: hero() }), update }));
    withGetter.step();
    expect(withGetter.state.hero.alive).toBe(false);
    const start = () => {
      const target = { life: 1 };
      return { hero: target, foe: new Foe(target) };
    };
    const { state } = await simulate(gameOf({ start }));
    expect(state.foe.target).toBe(state.hero);
  });
});
