// Saving, rollback and skipping change time only: each must arrive where plain play does.
import { isDeepStrictEqual } from "node:util";
import { Random } from "utsushi";
import { simulate } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { classicOf, config, open, storyOf } from "./reader.ts";

const WORDS = "lamp river 夜の 川辺《かわべ》 quiet 、 paper extraordinarily 。 wait".split(" ");

function script(seed, classic) {
  const random = new Random(seed);
  const file = () => random.pick(["red.png", "blue.png"]);
  const inline = (command) => (classic ? `${command} ` : `{${command}}`);
  const words = (most) => Array.from({ length: random.int(1, most) }, () => random.pick(WORDS)).join(" ");
  const within = () =>
    random.pick([
      ...["#delay 100", "#shake X", "#w", "#set_text_color 255,0,0", "#play_wav one.wav", "#set x += 1"].map(
        inline,
      ),
      inline(`#g_copy BS,${random.int(0, 200)},0,PT,0,0,90,90`),
      "{x} {random(1, 99)} ",
    ]);
  const passage = () =>
    `${words(random.pick([4, 4, 70]))} ${within()}${words(5)}${classic ? random.pick(["#w", "#w ;"]) : ""}`;
  const change = () =>
    random.pick([
      `#g_load BG,${file()}\n#g_change ${random.pick(["CURTAIN", "SPREAD", "STRETCH_X"])}`,
      `#music ${random.pick(["one.wav", "two.wav", "stop"])}`,
      `#ambient ${random.pick(["one.wav", "stop"])}`,
      "#set x += random(1, 6)",
      "#call aside",
      `#brightness ${random.int(-60, 60)}, 200`,
      `#${random.pick(["bg", "scene"])} ${file()}, ${random.pick(["crossfade", "mosaic", "fade"])}`,
      `#show ann, ann.png, ${random.pick(["left", "right"])}, ${random.pick(["move", "crossfade"])}`,
      classic ? "#page" : `#mode ${random.pick(["adv", "nvl"])}`,
      classic
        ? `#select3 {\na\nb\nc\n/\n#set x += 1\n/\n${passage()}\n/\n}`
        : `#select\n${random.pick(["Which?", ""])}\n> a\n#set x += 1\n> b\n${passage()}\n#end`,
    ]);
  const body = Array.from({ length: 9 }, () => `${change()}\n${change()}\n${passage()}`).join("\n");
  const setUp = "#var x = 0\n#g_load PT,ann.png\n#set_text_wait 4\n#set_font_size 26";
  return `${setUp}\n${body}\n#ending done\n*aside\n${passage()}\n#return`;
}

/** All that must agree, taken while the story waits. */
function moment(reader) {
  const { reading } = reader.settle().run.state;
  // Blinking is the one thing that depends on how long the player has waited.
  reader.run.step((24 - (reading.ticks % 24)) % 24);
  const { event, before, after, stage, leaf, shown, cues } = reading;
  const state = JSON.parse(JSON.stringify({ event, before, after, stage, leaf, shown, cues }));
  return { state, tracks: reader.tracks, pixels: reader.pixels };
}

function expectSame(reader, wanted) {
  const { pixels, ...rest } = moment(reader);
  expect(rest).toEqual({ state: wanted.state, tracks: wanted.tracks });
  expect(pixels.equals(wanted.pixels)).toBe(true);
}

const placeOf = ({ state: { before, leaf, cues } }) => [before, leaf, cues];
const indexAmong = (moments, wanted) =>
  moments.findIndex((one) => isDeepStrictEqual(placeOf(one), placeOf(wanted)));
const isOver = ({ run }) => run.state.reading.event.type === "end";
const goOn = (reader) => reader.keys(reader.run.state.reading.event.type === "choice" ? "Digit2" : "Enter");

describe.each([1, 2, 3, 4])("story %i", (seed) => {
  const classic = seed % 2 === 0;
  const folder = classic
    ? classicOf(script(seed, true))
    : storyOf(script(seed, false), config({ size: [640, 480] }));
  const begin = async (records) => {
    const reader = await open(folder, { seed, records });
    return classic ? reader : reader.keys("Enter");
  };
  let plain = null;
  const playPlainly = async () => {
    if (plain) return plain;
    const reader = await begin();
    const moments = [moment(reader)];
    while (!isOver(reader)) moments.push(moment(goOn(reader)));
    plain = { moments, records: reader.records };
    return plain;
  };

  test("save then load, at a wait, in mid-passage or in mid-transition, and rollback past the load", async () => {
    const { moments } = await playPlainly();
    const random = new Random(seed);
    const reader = await begin();
    const press = (...ids) => ids.forEach((id) => void reader.send({ type: "activate", id }));
    for (let index = 0; index < moments.length - 1; index++) {
      reader.run.step(random.pick([0, 3, 12, 40]));
      const { history } = reader.run.state;
      press("menu", "save", "slot.1.1", "yes", "close", "load", "page.1", "slot.1.1");
      expect(reader.run.state.history).not.toBe(history);
      reader.run.step(130);
      expectSame(reader, moments[index]);
      if (index % 5 === 4) {
        const found = indexAmong(moments, moment(reader.keys("PageUp")));
        expect([found >= 0, found < index]).toEqual([true, true]);
        for (let again = found; again < index; again++) {
          expectSame(reader, moments[again]);
          goOn(reader);
        }
        expectSame(reader, moments[index]);
      }
      goOn(reader);
    }
  });

  test("rollback, then the same input", async () => {
    const { moments } = await playPlainly();
    const random = new Random(seed);
    const reader = await begin();
    let rollbacks = 0;
    for (let index = 0; index < moments.length - 1; index++) {
      expectSame(reader, moments[index]);
      goOn(reader).run.step(random.pick([0, 3, 12]));
      if (isOver(reader) || rollbacks >= 12 || (index !== 2 && random.int(0, 2) > 0)) continue;
      rollbacks++;
      const found = indexAmong(moments, moment(reader.keys(...Array(random.int(1, 2)).fill("PageUp"))));
      expect(found).toBeGreaterThanOrEqual(0);
      expect(found).toBeLessThanOrEqual(index + 1);
      index = found - 1;
    }
    expect(rollbacks).toBeGreaterThan(0);
  });

  test("any input at all is safe, and replays exactly", async () => {
    const random = new Random(seed);
    const reader = await begin();
    const { run } = reader;
    const keys =
      "Enter Enter Enter Enter Pointer Escape Tab PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight";
    for (let move = 0; move < 400; move++) {
      const { id } = random.pick(reader.mirror.controls);
      if (random.int(0, 3) === 0) run.send(["message", { type: "activate", id }]);
      if (random.int(0, 3) === 0) run.point(random.int(-10, 650), random.int(-10, 490));
      for (let count = random.int(0, 2); count > 0; count--) {
        run.tap(
          random.pick([...keys.split(" "), "KeyA", "KeyB", "KeyH", "KeyQ", "KeyW", "ControlLeft", "Digit1"]),
        );
      }
      run.step(random.pick([1, 1, 2, 20]));
    }
    const again = await simulate(folder, { replay: run.replay() });
    again.step(again.replayLeft);
    expect(again.hash()).toBe(run.hash());
  });

  test("skip", async () => {
    const { moments, records } = await playPlainly();
    const reader = await begin({ read: records.read });
    for (const wanted of moments.filter(({ state }) => state.event.type !== "passage")) {
      if (!reader.run.state.reading.asking) reader.keys("Tab").run.step(20);
      expectSame(reader, wanted);
      if (!isOver(reader)) goOn(reader);
    }
    expect(isOver(reader)).toBe(true);
  });
});
