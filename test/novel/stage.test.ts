import { simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { boxOf, classicOf, config, open, picture, start, storyOf } from "./reader.ts";

const GREEN = 0x00c000;
const figureOf = (reader) => boxOf(reader, (color) => color === GREEN);

test("a background covers the screen whatever its size, and may be a colour", async () => {
  const files = { "large.png": picture("#123456", 1920, 1080) };
  const reader = await start(storyOf("#bg red.png\na\n#bg large.png\nb\n#bg #204060\nc", files));
  const corners = () => [reader.at(0, 0), reader.at(1279, 0), reader.at(0, 719), reader.at(1279, 719)];
  expect(corners()).toEqual(Array(4).fill(0xc00000));
  reader.next();
  expect(corners()).toEqual(Array(4).fill(0x123456));
  reader.next();
  expect(corners()).toEqual(Array(4).fill(0x204060));
});

test("figures stand on the bottom edge at their places, change face, and stack by z", async () => {
  const reader = await start(
    storyOf(`#character ann, "Ann", sprites=ann-*.png
      #box hide
      #show ann, ann.png, left
      .
      #show ann, ann.png, 600:20
      #show other, ann-sad.png, 650:20, z=-1
      .
      Ann (sad): .`),
  );
  expect(figureOf(reader)).toEqual({ left: 270, top: 420, right: 369, bottom: 719 });
  expect([reader.next().at(660, 100), reader.at(710, 100)]).toEqual([GREEN, 0xc0c000]);
  expect(figureOf(reader.next())).toBe(null);
});

test("move slides a figure, and #together is one transition", async () => {
  const reader = await start(
    storyOf(`#show ann, ann.png, 100:0\n.\n#show ann, ann.png, 500:0, move, 1000\n.
      #together curtain\n#bg red.png\n#hide ann\n#end\n.`),
  );
  reader.settle().keys("Enter").run.step(28);
  expect(figureOf(reader).left).toBe(300);
  reader.settle().keys("Enter").run.step(11);
  expect([reader.at(10, 10), reader.at(590, 10), reader.at(700, 10)]).toEqual([0xc00000, GREEN, 0]);
});

test.each("spread stretch_x stretch_y crossfade fade mosaic melt drip shatter pour".split(" "))(
  "%s lasts as long as it is told",
  async (name) => {
    const reader = await start(
      storyOf(`#bg red.png\n.\n#bg blue.png, ${name}, 500\nafter`, config({ size: [320, 180] })),
    );
    reader.settle().keys("Enter").run.step(10);
    expect(reader.text).toBe("");
    reader.run.step(19);
    expect([reader.text, reader.at(0, 0)]).toEqual(["after", 0x0000c0]);
  },
);

test("a rule picture orders a transition", async () => {
  const reader = await start(
    storyOf("#bg red.png\n.\n#bg blue.png, rule=dark.png\n.", { "dark.png": picture("#222") }),
  );
  reader.settle().keys("Enter").run.step(20);
  expect(reader.at(0, 0)).toBe(0x0000c0);
});

test("brightness ramps, and a menu stays legible over it", async () => {
  const reader = await start(storyOf("#bg red.png\n#brightness -120, 1000\n."));
  reader.run.step(28);
  expect(reader.at(0, 0)).toBe(0x840000);
  expect(reader.settle().at(0, 0)).toBe(0x480000);
  expect(boxOf(reader.keys("Escape"), (color) => color === 0xf6f1e7)).not.toBe(null);
});

test("reduced motion, from the device or the settings, stills a shake", async () => {
  const folder = storyOf("#bg red.png\n#shake X\n.");
  const edge = (reader) => {
    reader.keys("Enter").run.step(2);
    return reader.at(0, 0);
  };
  const device = { type: "preferences", language: "en", reducedMotion: true, touch: false };
  expect(edge(await open(folder))).toBe(0);
  expect(edge((await open(folder)).send(device))).toBe(0xc00000);
  expect(edge((await open(folder)).click("Settings", "Reduced motion").keys("Escape", "ArrowDown"))).toBe(
    0xc00000,
  );
});

test("reduced motion weakens a flash", async () => {
  const folder = storyOf("#bg #000000\n#brightness 255\n.");
  const device = { type: "preferences", language: "en", reducedMotion: true, touch: false };
  expect((await start(folder)).settle().at(0, 0)).toBe(0xffffff);
  expect((await open(folder)).send(device).keys("Enter").settle().at(0, 0) & 255).toBeLessThan(128);
});

test.each(["adv", "nvl"])("a long name stays within the text's width in %s", async (mode) => {
  const reader = await start(storyOf(`#character w, ${"W".repeat(90)}, #00ff00\n#mode ${mode}\nw: Hello.`));
  expect(boxOf(reader.settle(), (color) => color === 0x00ff00).right).toBeLessThan(1140);
});

test("NVL passages gather on a page until it is full", async () => {
  const lines = Array.from({ length: 14 }, (_, index) => `Line ${index}.`);
  const reader = await start(storyOf(`#mode nvl\n${lines.join("\n")}`));
  expect(reader.next(2).mirror.lines).toEqual(["Line 0.", "Line 1."]);
  expect(reader.next(11).text).toBe("Line 13.");
  expect(reader.mirror.lines.at(-1)).toBe("Line 12.");
  expect(reader.mirror.lines).not.toContain("Line 0.");
});

test("a passage too long for the box goes on in it, and an unbreakable run stays inside", async () => {
  const reader = (await start(storyOf(`${"W".repeat(260)}\nnext`))).settle();
  const ink = boxOf(reader, (color) => color === 0xf6f1e7);
  expect([ink.left >= 140, ink.right < 1140]).toEqual([true, true]);
  const first = reader.text;
  expect(first + reader.next().text).toBe("W".repeat(260));
  expect(reader.next().text).toBe("next");
});

test("typing a letter redraws only that letter, and no word moves", async () => {
  const text =
    "A sentence that is long enough to need a second line in the box, which takes an extraordinarily long word.";
  const { run } = await start(storyOf(`#bg red.png\n#show ann, ann.png\n#set_text_wait 50\n${text}`));
  const areas = [];
  while (run.state.reading.shown < text.length - 1) {
    run.step();
    areas.push(run.screen.changed.reduce((sum, { w, h }) => sum + w * h, 0));
  }
  expect(areas.filter(Boolean).length).toBeGreaterThan(80);
  expect(Math.max(...areas)).toBeLessThanOrEqual(64 * 48);
});

test("a waiting page idles, and draws nothing", async () => {
  const { run } = (await start(storyOf("#bg red.png\n#music one.wav\nWaiting."))).settle();
  run.step(60);
  const [hash, requests] = [run.hash(), run.requests.length];
  run.step(600);
  expect([run.idle, run.screen.pixelsWritten, run.hash(), run.requests.length]).toEqual([
    true,
    0,
    hash,
    requests,
  ]);
});

test("cards and credits play by themselves, and are read out", async () => {
  const reader = await start(
    storyOf('#card "Part One"\n#credits roll.txt\nafter', { "roll.txt": "# Words\r\nAnn\r\n" }),
  );
  expect(reader.text).toBe("Part One");
  reader.run.step(220);
  expect(reader.text).toBe("Words\nAnn");
  expect(reader.settle().text).toBe("after");
});

test("a theme changes colours, and a wrong one is named", async () => {
  const reader = (
    await start(storyOf("Words.", config({ theme: { box: "#ffffff", text: "#112233" } })))
  ).settle();
  expect(reader.at(640, 600)).toBe(0xffffff);
  expect(boxOf(reader, (color) => color === 0x112233)).not.toBe(null);
  const opening = (theme) => simulate(storyOf("Words.", config({ theme })));
  await expect(opening({ acent: "#fff" })).rejects.toThrow(
    'no theme setting "acent"; did you mean "accent"?',
  );
  await expect(opening({ box: "blue" })).rejects.toThrow(/theme › box is "blue", but must be a colour/);
  await expect(opening({ titleImage: "none.png" })).rejects.toThrow(/utsushi.json.*none.png/);
});

test.each([
  [320, 240],
  [720, 1280],
  [1920, 1080],
  [96, 64],
])("every screen can be drawn at %i×%i", async (...size) => {
  const reader = await start(
    storyOf("#bg red.png\n#select\nWhich?\n> a\n> b\n#end\n#ending x", config({ size })),
  );
  const press = (...ids) => ids.forEach((id) => void reader.send({ type: "activate", id }));
  reader.settle();
  press(
    "save",
    "slot.1.1",
    "close",
    "backlog",
    "close",
    "menu",
    "settings",
    "close",
    "close",
    "option.2",
    "toTitle",
    "endings",
  );
  expect(reader.text).toBe("1 of 1 reached");
});

test("a script error shows its file, line, column, source line and fix", async () => {
  await expect(simulate(storyOf("*harbour\n#jump harbor"))).rejects.toThrow(
    /main.story:2:7 .*\n +2 \| #jump harbor\n +\| +\^+ did you mean "harbour"/,
  );
  await expect(simulate(storyOf("#bg redd.png"))).rejects.toThrow(
    /main.story:1:5 .*\n.*#bg redd.png\n.*"red.png"/,
  );
  const reader = await start(storyOf("#var x = 0\nBefore.\n#set x = 1 / x"));
  expect(() => reader.next()).toThrow(/main.story:3:\d+ .*zero.*\n +3 \| #set x = 1 \/ x/);
});

test.each(["*a\n#jump a", "*a\n#sound one.wav\n#jump a", "*a\n#delay 0\n#jump a"])(
  "an endless jump stops with a message: %j",
  async (script) => {
    await expect(async () => (await open(classicOf(script))).run.step(200)).rejects.toThrow(
      /default.txt:\d.*endless loop/,
    );
  },
);

test("a loop that shows text and never waits leaves the menu working", async () => {
  const reader = await open(classicOf("#set_text_wait 0\n*a\nword#page\n#jump a"));
  reader.run.step(30);
  expect(reader.keys("Escape").labels).toContain("Exit");
});

test("a file that a classic script lacks stops it only when it is needed", async () => {
  const reader = await open(classicOf("Before.#w\n#g_load BS,rde.png\n#halt"));
  expect(reader.settle().text).toBe("Before.");
  expect(() => reader.next()).toThrow(/default.txt:2:12 .*"rde.png"\n.*#g_load BS,rde.png/);
});

test("a whole book with no wait in it is read a page at a time", async () => {
  const book = Array.from({ length: 5000 }, (_, line) => `第${line}行、${"夜の川を渡る。".repeat(5)};`).join(
    "\n",
  );
  const reader = (await open(classicOf(`#set_text_wait 0\n${book}`))).next(3);
  const { text, pixels } = reader;
  expect([text.startsWith("第0行"), text.length < 600]).toEqual([false, true]);
  expect(reader.save().next().load().text).toBe(text);
  expect(reader.pixels.subarray(0, 640 * 4 * 400).equals(pixels.subarray(0, 640 * 4 * 400))).toBe(true);
});

test("an unknown classic command is passed over", async () => {
  expect((await open(classicOf("#frobnicate\nstill here#halt"))).text).toBe("still here");
});
