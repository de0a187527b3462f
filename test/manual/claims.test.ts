// What docs/drawing.md and docs/games.md promise, tried in the order in which they say it.
import { channels, defineGame, measure, Random, rgb, Screen, Surface } from "utsushi";
import { expectPicture, simulate } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { Snapshot } from "../../dist/game/snapshot.js";

const palette = { black: "#000", red: "#f00", green: "#0f0" };

function drawn(width, height, draw) {
  const surface = Surface.indexed(width, height, { palette });
  draw(surface);
  return surface;
}

describe("drawing.md", () => {
  test("positions and sizes are floored, and NaN or no area draws nothing", () => {
    const surface = drawn(4, 2, (s) => {
      s.fillRect({ x: 0.9, y: -0.1, w: 2.9, h: 2 }, 1);
      s.fillRect({ x: 3, y: 1, w: -2, h: 1 }, 2);
      s.fillCircle(NaN, 0, 9, 2);
      s.line(0, 1, 3, NaN, 2);
      s.text("#", NaN, 0, 2);
      s.fillTriangle({ x: 0, y: 0 }, { x: 9, y: 0 }, { x: NaN, y: 9 }, 2);
    });
    expectPicture(surface, "11..\n....");
  });

  test("each way to write a colour", () => {
    const surface = Surface.rgba(1, 1);
    for (const color of ["#f80", "#f80f", "#ff8800", "#ff8800ff", rgb(255, 136, 0), 0xff8800]) {
      surface.set(0, 0, color);
      expect(channels(surface.get(0, 0))).toEqual([255, 136, 0, 255]);
    }
    const listed = Surface.indexed(1, 1, { palette: ["#000", "#f80"] });
    listed.clear("#ff8800");
    expect(listed.get(0, 0)).toBe(1);
  });

  test("off the screen set and clear replace alpha, where shapes blend", () => {
    const surface = Surface.rgba(2, 1);
    const screen = new Screen(2, 1);
    const paint = (s) => {
      s.clear("#fff");
      s.set(0, 0, "#0000");
      s.fillRect({ x: 1, y: 0, w: 1, h: 1 }, "#0000");
    };
    paint(surface);
    screen.frame(paint);
    expectPicture(surface, ".w", { w: "#fff" });
    expect(channels(surface.get(0, 0))[3]).toBe(0);
    expectPicture(screen, "ww", { w: "#fff" });
  });

  test("a sprite's colours on each kind of target", () => {
    const other = Surface.fromIndices(1, 1, [0], { palette: ["#0f0"] });
    const bare = Surface.fromIndices(1, 1, [2]);
    const [indexed, full] = [Surface.indexed(2, 1, { palette }), Surface.rgba(2, 1)];
    for (const target of [indexed, full]) {
      target.blit(other, 0, 0);
      target.blit(bare, 1, 0);
    }
    expectPicture(indexed, "22");
    expectPicture(full, "gd", { g: "#0f0", d: "#020202" });
    expect(() => indexed.blit(Surface.fromIndices(1, 1, [0], { palette: ["#123"] }), 0, 0)).toThrow(
      "#112233",
    );
    expect(() => indexed.blit(full, 0, 0)).toThrow("true-colour");
  });

  test("the camera places clips, and get ignores both", () => {
    const surface = drawn(4, 1, (s) =>
      s.camera({ x: 10.7, y: 0 }, () =>
        s.clip({ x: 11, y: 0, w: 2, h: 1 }, () => {
          s.clear("red");
          expect([s.origin, s.visible]).toEqual([
            { x: 10, y: 0 },
            { x: 11, y: 0, w: 2, h: 1 },
          ]);
          expect([s.get(0, 0), s.get(1, 0)]).toEqual([0, 1]);
        }),
      ),
    );
    expectPicture(surface, ".11.");
  });

  test("the built-in font has cells of 6×8, and ? for what it lacks", () => {
    expect(measure("abc\nd")).toEqual({ width: 18, height: 16 });
    expect(drawn(6, 8, (s) => s.text("é", 0, 0, 1)).read()).toEqual(
      drawn(6, 8, (s) => s.text("?", 0, 0, 1)).read(),
    );
  });

  describe("what is redrawn", () => {
    const AREA = 256 * 256;
    /** The area that each of three frames redraws, when the first of them also does something else. */
    function costs(change) {
      const screen = new Screen(256, 256, palette);
      const ground = drawn(256, 128, (s) => s.clear("green"));
      const sprite = drawn(8, 8, (s) => s.clear("red"));
      const scene = { ground, x: 20, late() {} };
      const frame = () => {
        screen.frame(() => {
          screen.blit(ground, 0, 128);
          screen.blit(sprite, scene.x, 20);
          scene.late(screen);
        });
        scene.late = () => {};
        return screen.changed.reduce((sum, { w, h }) => sum + w * h, 0);
      };
      frame();
      change(scene);
      return [frame(), frame(), frame()];
    }
    const late = (action) =>
      costs((scene) => Object.assign(scene, { late: (screen) => action(screen, scene) }));

    test("nothing for the same calls, or for another palette, offset or brightness", () => {
      expect(costs(() => {})).toEqual([0, 0, 0]);
      expect(late((screen) => screen.offset({ x: 3, y: 1 }))).toEqual([0, 0, 0]);
      expect(late((screen) => screen.brightness(40))).toEqual([0, 0, 0]);
      expect(late((screen) => Object.assign(screen, { palette: ["#111", "#222", "#333"] }))).toEqual([
        0, 0, 0,
      ]);
    });

    test.each([
      ["a sprite that moves", (scene) => scene.x++],
      ["a crater", ({ ground }) => ground.fillCircle(50, 50, 4, 0)],
    ])("a little for %s", (_, change) => {
      const [first, ...later] = costs(change);
      expect(first).toBeGreaterThan(0);
      expect(first).toBeLessThan(AREA / 20);
      expect(later).toEqual([0, 0]);
    });

    test("two whole frames for reading the screen, or changing what it has shown", () => {
      expect(late((screen) => screen.get(0, 0))).toEqual([AREA, AREA, 0]);
      expect(late((_, { ground }) => ground.set(0, 0, 1))).toEqual([AREA, AREA, 0]);
    });

    test("a mode lasts for one frame", () => {
      expect(late((screen) => Object.assign(screen, { redraw: "everything" }))).toEqual([AREA, 0, 0]);
      const screen = new Screen(3, 1, palette);
      for (const [x, picture] of ["1..", "11.", "..1"].entries()) {
        screen.frame(() => {
          if (x === 1) screen.redraw = "over";
          screen.set(x, 0, 1);
        });
        expectPicture(screen, picture);
      }
    });
  });

  test("limits", () => {
    expect(() => Surface.rgba(16_385, 1)).toThrow("16,384");
    expect(() => Surface.indexed(9000, 9000)).toThrow("64 million");
    expect(() => Surface.indexed(1, 1, { palette: Array(257).fill("#000") })).toThrow("256");
  });
});

describe("games.md", () => {
  const buttons = { left: ["ArrowLeft"], right: ["ArrowRight"] };
  const runOf = (game, options) =>
    simulate(
      defineGame({ size: [8, 8], buttons, start: () => ({}), update() {}, draw() {}, ...game }),
      options,
    );

  test("what a state may hold", () => {
    const table = Object.freeze([Object.freeze({ a: 1 })]);
    const state = {
      map: new Map([[1, new Set([null])]]),
      bytes: new Int16Array(2),
      random: new Random(3),
      table,
    };
    Object.assign(state, { self: state, none: undefined });
    const copy = new Snapshot(state).restore();
    expect(copy).toEqual(state);
    expect([copy.self === copy, copy.map === state.map, copy.table === table]).toEqual([true, false, true]);
    expect(() => new Snapshot({ when: new Date(0) })).toThrow("Date");
  });

  test("tick is 0 in the first update, and 1 in the draw after it", async () => {
    const seen = [];
    const run = await runOf({
      update: (_, { tick }) => seen.push(`update ${tick}`),
      draw: (_state, _screen, _assets, { tick }) => seen.push(`draw ${tick}`),
    });
    run.step(2);
    run.step(1);
    expect(seen.slice(-5)).toEqual(["update 0", "update 1", "draw 2", "update 2", "draw 3"]);
  });

  test("opposite buttons cancel, and a blur releases both", async () => {
    const run = await runOf({
      update: (state, { input }) =>
        Object.assign(state, {
          axis: input.axis("left", "right"),
          up: input.released("left"),
          blurred: input.blurred,
          x: input.pointer.x,
        }),
    });
    run.press("left");
    run.press("right");
    run.step();
    expect(run.state).toEqual({ axis: 0, up: false, blurred: false, x: -1 });
    run.send(["blur"]);
    run.step();
    expect(run.state).toEqual({ axis: 0, up: true, blurred: true, x: -1 });
  });

  test("stored values change at any depth, and a new one starts at its default", async () => {
    const first = await runOf({
      stored: { seen: { caves: [] } },
      start: ({ stored }) => ({ n: stored.seen.caves.push(1) }),
    });
    first.step();
    const later = await runOf({ stored: { seen: { caves: [] }, best: 5 } }, { records: first.records });
    expect(later.stored).toEqual({ seen: { caves: [1] }, best: 5 });
  });

  test("idle holds for one tick, and no tick follows the end", async () => {
    const run = await runOf({
      outcomes: ["won"],
      update: (_, { tick, idle, end }) => (tick === 0 ? idle() : tick === 2 && end("won")),
    });
    run.step();
    expect(run.idle).toBe(true);
    run.step();
    expect(run.idle).toBe(false);
    run.step(9);
    expect([run.tick, run.ended, run.outcome]).toEqual([3, true, "won"]);
  });

  test("a replay of a game that keeps something outside its state names the tick at which it parts", async () => {
    let outside = 0;
    const game = { update: (state, { tick }) => Object.assign(state, { n: tick < 4 ? 0 : outside }) };
    const run = await runOf(game);
    run.step(9);
    const replay = run.replay();
    outside = 1;
    const again = await runOf(game, { replay });
    expect(() => again.step(9)).toThrow("at tick 5");
  });
});
