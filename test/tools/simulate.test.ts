import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineGame, InputError, image, Surface, sound, tone } from "utsushi";
import { expectPicture, formatReplay, simulate } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { folderOf, square, WALKER, walker, write } from "./workshop.ts";

const dot = defineGame({
  size: [4, 2],
  palette: { night: "#000", chalk: "#fff" },
  buttons: { right: ["ArrowRight"], quit: ["Escape"] },
  assets: { blip: tone({ hz: 440, ms: 10 }) },
  stored: { best: 0 },
  outcomes: ["left"],
  start: ({ random }) => ({ x: 0, luck: random.int(0, 1e9) }),
  update(state, { input, audio, assets, stored, host, end }) {
    if (input.held("right")) state.x++;
    if (input.pressed("right")) audio.play(assets.blip);
    if (input.pointer.pressed) host.request({ type: "clicked", x: input.pointer.x });
    if (input.pressed("quit")) end("left");
    stored.best = Math.max(stored.best, state.x);
  },
  draw: (state, screen) => screen.set(state.x, 1, "chalk"),
});

describe("a run", () => {
  test("takes buttons by name or by code, and draws once a step", async () => {
    const run = await simulate(dot);
    expectPicture(run.screen, "....\n1...");
    run.press("right");
    run.step(2);
    run.release("right");
    run.tap("ArrowRight");
    run.step(5);
    expectPicture(run.screen, "....\n...1");
    expect([run.tick, run.screen.frames]).toEqual([7, 3]);
  });

  test("refuses a misspelt button, and a step that is no whole number", async () => {
    const run = await simulate(dot);
    expect(() => run.press("rihgt")).toThrow('did you mean "right"?');
    for (const ticks of [-1, 0.5, Number.NaN, Infinity]) expect(() => run.step(ticks)).toThrow(RangeError);
  });

  test("shows sounds, requests and the outcome", async () => {
    const run = await simulate(dot);
    run.tap("right");
    run.point(2.7, 1);
    run.tap("Pointer");
    run.step(4);
    run.press("quit");
    run.step(100);
    expect(run.audio.events).toMatchObject([{ type: "play", sound: run.assets.blip }]);
    expect(run.requests).toEqual([{ type: "clicked", x: 2 }]);
    expect([run.ended, run.outcome, run.tick]).toEqual([true, "left", 5]);
  });

  test("keeps only the latest sounds and requests", async () => {
    const run = await simulate({
      ...dot,
      update(_, { audio, assets, host, tick }) {
        audio.play(assets.blip, { rate: tick });
        host.request({ type: "tick", tick });
      },
    });
    run.step(2500);
    expect([run.requests.length, run.requests[0].tick]).toEqual([1000, 1500]);
    expect([run.audio.events.length, run.audio.events.at(-1).options.rate]).toEqual([1000, 2499]);
  });

  test("starts from what was stored", async () => {
    const first = await simulate(dot, { stored: { best: 1 } });
    expect(first.stored.best).toBe(1);
    first.press("right");
    first.step(3);
    expect((await simulate(dot, { records: first.records })).stored.best).toBe(3);
    await expect(simulate(dot, { stored: { bset: 1 } })).rejects.toThrow('stores no "bset"');
  });

  test("has a hash that follows the seed", async () => {
    const [a, b, c] = await Promise.all(
      [1, 1, 2].map(async (seed) => (await simulate(dot, { seed })).hash()),
    );
    expect(a).toBe(b);
    expect(a).not.toBe(c);
  });

  test("finds a game value's files in the folder that it is given, and misses a sound", async () => {
    const assets = folderOf({ "assets/Hero.PNG": square("#fff") });
    const run = await simulate({ ...dot, assets: { hero: image("hero.png") } }, { assets });
    expect(run.assets.hero.width).toBe(8);
    await expect(simulate({ ...dot, assets: { a: sound("a.wav") } }, { assets })).rejects.toThrow("a.wav");
  });
});

describe("a replay", () => {
  async function recorded() {
    const run = await simulate(dot, { seed: 7, stored: { best: 2 } });
    run.step(4);
    run.press("right");
    run.step(3);
    const file = join(folderOf(), "a.replay.json");
    writeFileSync(file, `\ufeff${formatReplay(run.replay()).replaceAll("\n", "\r\n")}`);
    return { file, hash: run.hash() };
  }

  test("is the only input while it lasts", async () => {
    const { file, hash } = await recorded();
    const run = await simulate(dot, { replay: file });
    run.press("quit");
    run.step(run.replayLeft);
    expect([run.tick, run.hash()]).toEqual([7, hash]);
    run.press("quit");
    run.step();
    expect(run.ended).toBe(true);
  });

  test("says at which tick a changed game parts from it", async () => {
    const faster = {
      ...dot,
      update: (state, { input }) => Object.assign(state, { x: input.held("right") ? 2 : 0 }),
    };
    const run = await simulate(faster, { replay: (await recorded()).file });
    expect(() => run.step(7)).toThrow(/a\.replay\.json: .* at tick 5/);
  });
});

describe("a slip in a definition", () => {
  test.each([
    [{ buttons: { hop: ["z"] } }, /"z", to which the button "hop" .* "KeyZ"/],
    [{ buttons: { hop: ["Left"] } }, /did you mean "ArrowLeft"/],
    [{ buttons: { hop: [" "] } }, /did you mean "Space"/],
    [{ buttons: { hop: ["1"] } }, /did you mean "Digit1"/],
    [{ buttons: { hop: ["Shift"] } }, /did you mean "ShiftLeft"/],
    [{ buttons: { hop: ["ArowUp"] } }, /did you mean "ArrowUp"/],
    [{ buttons: { hop: ["Click"] } }, /did you mean "Pointer"/],
    [{ buttons: { hop: ["+"] } }, /KeyboardEvent\.code/],
    [{ buttons: { hop: "Space" } }, /"hop" needs a list of codes/],
    [{ size: [160_000, 120] }, /160000×120 is too large/],
    [{ tickrate: 30 }, /did you mean "tickRate"/],
    [{ assets: { hero: "hero.png" } }, /"hero" must be .* image\("hero.png"\)/],
    [{ stored: { seen: { doors: new Set() } } }, /stored\.seen\.doors cannot be stored as a Set/],
    [{ start: async () => ({}) }, /start cannot be async/],
  ])("is named: %j", (slip, message) => expect(simulate({ ...dot, ...slip })).rejects.toThrow(message));

  test("is named in a folder too", () =>
    expect(simulate(walker(WALKER.replace("ArrowRight", "Right")))).rejects.toThrow(
      /^game\.ts: .*did you mean "ArrowRight"/,
    ));

  test("is not seen in a rare key", async () => {
    const rare =
      "F13 Numpad0 NumpadEnter IntlYen CapsLock KanaMode ContextMenu Convert NumLock ScrollLock".split(" ");
    const run = await simulate({ ...dot, buttons: { ...dot.buttons, right: rare } });
    run.press("CapsLock");
    run.step();
    expect(run.state.x).toBe(1);
  });
});

describe("a folder", () => {
  test("needs no node_modules, and is read afresh each time", async () => {
    const folder = walker();
    expect((await simulate(folder)).screen).toBeInstanceOf(Surface);
    write(folder, { "game.ts": WALKER.replace("x: 10", "x: 30") });
    expect((await simulate(folder)).state).toEqual({ x: 30 });
  });

  test.each([
    ["a syntax error", ["+= 20", "+= +"], /^game\.ts:8:\d+ .*\n +8 \| +if \(input/],
    ["an error in draw", ['"#102030"', '"blue"'], /^game\.ts:11:12 +"blue" is not a true colour.*\n +11 \| /],
    [
      "an error at the top",
      ["export default", "null.x;\nexport default"],
      /^game\.ts:2:6 .*\n +2 \| null\.x/,
    ],
    ["a wrong module", ['"utsushi"', '"utsushi/tile"'], /^game\.ts:1:35 .*did you mean "utsushi\/tiles"/],
    [
      "a missing file",
      ["import {", 'import "./lost.ts";\nimport {'],
      /^game\.ts:1:8 .*no module ".\/lost.ts"/,
    ],
    [
      "an imported picture",
      ["import {", 'import "./assets/hero.png";\nimport {'],
      /hero\.png: .*image\(file\)/,
    ],
    ["a misspelt import", [/image/g, "imagee"], /^game\.ts:1:22 .*did you mean "image"/],
    ["an import from elsewhere", [/image/g, "sheet"], /import it from "utsushi\/tiles"/],
    ["no default export", ["export default", ""], /^game\.ts: it exports no game/],
  ])("with %s names the place", async (_, [from, to], message) => {
    const error = await simulate(walker(WALKER.replace(from, to)))
      .then((run) => run.step())
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  test("may be saved as UTF-16", async () => {
    const folder = walker(Buffer.from(`\ufeff${WALKER.replace("x: 10", 'x: 10, name: "写し"')}`, "utf16le"));
    expect((await simulate(folder)).state.name).toBe("写し");
  });

  test("counts columns in characters, in a second file with Windows line ends", async () => {
    const folder = walker(`import "./rules/名前.ts";\n${WALKER}`);
    write(folder, { "rules/名前.ts": '\ufeff// a\r\nconst a = "😀"; const b = ;\r\n' });
    await expect(simulate(folder)).rejects.toThrow(/^rules\/名前\.ts:2:26 /);
  });
});
