import { expect, test } from "vitest";
import { boxOf, config, open, picture, start, storyOf } from "./reader.ts";

const numbered = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => `Line ${from + index}.`).join("\n");
const CHOICE = "#select\n> Left\nWent left.\n> Right\nWent right.\n#end";
const UNREAD_TOO = { records: { settings: { skipUnread: true } } };

test("the title offers what there is, and Enter starts", async () => {
  const reader = await open(storyOf('One.\n#ending a, "First"\n#ending b', config({ title: "Tale" })));
  expect([reader.mirror.heading, reader.labels]).toEqual([
    "Tale",
    ["Start", "Continue", "Load", "Endings", "Settings"],
  ]);
  expect(reader.mirror.controls[1].disabled).toBe(true);
  expect(reader.keys("Enter").text).toBe("One.");
  expect(reader.next().text).toBe("The End: First");
  expect(reader.keys("Enter").click("Endings").mirror.lines).toEqual(["1. First", "2. Not reached yet"]);
});

test("`at` starts at a label, and names a near miss", async () => {
  const folder = storyOf("One.\n*later\nTwo.");
  expect((await open(folder, { at: "later" })).text).toBe("Two.");
  await expect(open(folder, { at: "latr" })).rejects.toThrow('did you mean "later"');
});

test("Enter first finishes the typing, and then goes on", async () => {
  const reader = await start(storyOf("A line that takes a while to type.\nTwo."));
  expect([reader.rests, reader.keys("Enter").rests, reader.keys("Enter").text]).toEqual([
    false,
    true,
    "Two.",
  ]);
});

test.each([
  ["arrows", (reader) => reader.keys("ArrowDown", "Enter")],
  ["a wrapping arrow", (reader) => reader.keys("ArrowUp", "Space")],
  ["a pad", (reader) => reader.keys("PadDown", "PadA")],
  ["a digit", (reader) => reader.keys("Digit2")],
  ["the pointer", (reader) => reader.click("Right")],
  ["the mirror", (reader) => reader.send({ type: "activate", id: "option.2" })],
])("an option is chosen by %s", async (_, choose) => {
  expect(choose(await start(storyOf(CHOICE))).text).toBe("Went right.");
});

test("Enter that was meant for the text does not answer a choice that has only just come up", async () => {
  const reader = (await start(storyOf(`One.\n${CHOICE}`))).next();
  expect(reader.keys("Enter", "Space", "PadA").labels).toContain("Left");
  reader.run.step(30);
  expect(reader.keys("Enter").text).toBe("Went left.");
});

test("a choice with more options than fit scrolls", async () => {
  const options = Array.from({ length: 30 }, (_, index) => `> Door ${index}\nBehind ${index}.`).join("\n");
  const folder = storyOf(`#select\n${options}\n#end`);
  expect((await start(folder)).keys(...Array(25).fill("ArrowDown"), "Enter").text).toBe("Behind 25.");
  expect((await start(folder)).click("Later", "Later", "Later", "Door 29").text).toBe("Behind 29.");
});

test("a long option makes only its own button tall", async () => {
  const short = Array.from({ length: 3 }, (_, index) => `> Door ${index}`).join("\n");
  const reader = await start(storyOf(`#select\nWhich?\n> ${"On and on. ".repeat(12)}\n${short}\n#end`));
  const [long, ...others] = reader.settle().mirror.controls.filter(({ id }) => id.startsWith("option"));
  expect(others.map(({ area }) => area?.h < long.area.h / 1.5)).toEqual([true, true, true]);
  expect(others[0].area.y).toBeGreaterThanOrEqual(long.area.y + long.area.h);
});

test("an open menu takes all input, and the click that closes it goes no further", async () => {
  const reader = (await start(storyOf(numbered(3)))).settle().keys("Escape");
  reader.run.point(5, 5);
  reader.keys("Pointer", "PageDown", "ControlLeft", "KeyA").click("Return").run.step(300);
  expect(reader.text).toBe("Line 0.");
});

test("every control of every menu can be reached by arrows", async () => {
  const reader = (await start(storyOf(numbered(3)))).next().keys("Escape");
  for (const menu of [null, "Save", "Load", "Settings"]) {
    if (menu) reader.click(menu);
    const arrows = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
    const reached = new Set([reader.mirror.focus]);
    for (const id of reached) {
      for (const key of arrows) reached.add(reader.send({ type: "focus", id }).keys(key).mirror.focus);
    }
    const usable = reader.mirror.controls.filter(({ disabled }) => !disabled).map(({ id }) => id);
    expect([...reached].sort()).toEqual(usable.sort());
    if (menu) reader.keys("Escape");
  }
});

test("skip passes only what has been read, in any playthrough", async () => {
  const folder = storyOf(numbered(30));
  const first = (await start(folder)).keys("Tab");
  expect(first.text).toBe("Line 0.");
  first.next(12).run.step(60);
  const again = (await start(folder, { records: first.records })).keys("Tab");
  again.run.step(60);
  expect([again.text, again.run.state.skipping]).toEqual(["Line 12.", null]);
});

test.each([
  ["release", (run) => run.release("ControlLeft")],
  ["blur", (run) => run.send(["blur"])],
])("%s ends a skip", async (_, end) => {
  const reader = await start(storyOf(numbered(500)), UNREAD_TOO);
  reader.run.press("ControlLeft");
  reader.run.step(5);
  const { text } = reader;
  end(reader.run);
  reader.run.step(200);
  expect([text !== "Line 0.", reader.text]).toEqual([true, text]);
});

test("a choice ends a skip, which passes a thousand passages in a second and makes no sound", async () => {
  const reader = await start(
    storyOf(`${numbered(1000)}\n#sound one.wav\n${CHOICE}\n${numbered(9)}`),
    UNREAD_TOO,
  );
  reader.run.press("ControlLeft");
  reader.run.step(60);
  expect(reader.labels).toContain("Left");
  expect(reader.run.audio.events.filter(({ type }) => type === "play")).toEqual([]);
  reader.keys("Digit1").run.step(60);
  expect(reader.text).toBe("Went left.");
});

test("auto mode turns pages by itself, and waits for a voice", async () => {
  const seconds = 4;
  const header = Buffer.from(
    "524946460000000057415645666d74201000000001000100401f0000401f0000010008006461746100000000",
    "hex",
  );
  header.writeUInt32LE(36 + 8000 * seconds, 4);
  header.writeUInt32LE(8000 * seconds, 40);
  const files = { "long.wav": Buffer.concat([header, Buffer.alloc(8000 * seconds, 128)]) };
  const reader = (await start(storyOf("A.\n#voice long.wav\nB.\nC.\nD.", files))).keys("KeyA");
  const until = (text) => {
    while (reader.text !== text) reader.run.step();
    return reader.run.tick;
  };
  const [b, c, d] = ["B.", "C.", "D."].map(until);
  expect([c - b >= 60 * seconds, d - c < 90]).toEqual([true, true]);
  expect(reader.run.audio.events).toContainEqual(
    expect.objectContaining({ type: "play", options: { channel: "voice" } }),
  );
});

test("rollback rolls no new dice, never changes a global, and never reaches the title", async () => {
  const reader = await start(
    storyOf("#global g = 0\nFirst.\n{random(1, 1000000)}{#set g += 1}\n#set g += 10\nLast."),
  );
  const { text } = reader.next();
  expect(reader.next().keys("WheelUp").text).toBe(text);
  expect(reader.run.state.memory.globals.g).toBe(11);
  expect(reader.keys("PageUp", "PageUp", "PageUp").text).toBe("First.");
  expect(reader.keys("WheelDown").text).toBe(text);
});

test("the backlog holds speakers and answers, scrolls, and comes back with a save", async () => {
  const reader = await start(storyOf(`#character a, "Ann"\n${numbered(20)}\nAnn: Well?\n${CHOICE}`));
  reader.next(22).save().load().keys("KeyB");
  expect(reader.mirror.lines.slice(-4)).toEqual(["Line 19.", "Ann: Well?", "Left", "Went left."]);
  expect(reader.keys("ArrowUp", "ArrowUp").text).toBe("Ann: Well?");
  expect(reader.click("Earlier", "Later", "Later").text).toBe("Went left.");
});

test("a typed name is plain text", async () => {
  const reader = await start(storyOf("#text_input name\nHello, {name}."));
  const name = "{#ending x}<b>漢《かん》👩‍👩‍👧";
  expect(reader.send({ type: "text", text: name }).keys("Enter").settle().text).toBe(`Hello, ${name}.`);
});

test("hiding the box shows the picture alone, until any press", async () => {
  const reader = (await start(storyOf("#bg red.png\nOne.\nTwo."))).settle().keys("KeyH");
  expect(boxOf(reader, (color) => color !== 0xc00000)).toBe(null);
  expect(reader.keys("Enter").text).toBe("One.");
});

test("settings take effect and outlive the page", async () => {
  const folder = storyOf("A line that would take a while to type.");
  const reader = (await open(folder)).click("Settings").keys(...Array(5).fill("ArrowRight"));
  reader.click("Music").click("Language");
  const again = await open(folder, { records: reader.records });
  expect([again.labels[0], again.run.audio.wanted.volumes.music]).toEqual(["はじめから", 0.5]);
  expect(again.keys("Enter").rests).toBe(true);
});

test("menus are in the story's language, or else the device's", async () => {
  const japanese = { type: "preferences", language: "ja-JP", reducedMotion: false, touch: false };
  expect((await open(storyOf("."))).send(japanese).labels[0]).toBe("はじめから");
  expect((await open(storyOf(".", config({ language: "en" })))).send(japanese).labels[0]).toBe("Start");
  expect((await open(storyOf(".", config({ language: "ja" })))).labels[0]).toBe("はじめから");
});

const GAME = `import { defineGame, image } from "utsushi";
export default defineGame({
  size: [160, 90],
  outcomes: ["won", "lost", "time_up", "tooLate"],
  buttons: { up: ["KeyZ", "PadUp"], pause: ["Escape"] },
  assets: { ball: image("ball.png") },
  start: ({ random }) => ({ hits: 0, luck: random.int(0, 1e9) }),
  update(state, { input, end }) {
    if (input.pressed("up") && ++state.hits === 2) end("won");
    if (input.pointer.pressed && input.pointer.x === 80) end("lost");
  },
  draw: (state, screen, assets) => screen.blit(assets.ball, 0, 0),
});`;

async function startGame(options = {}) {
  const files = { "mini/game.ts": GAME, "mini/assets/ball.png": picture("#ff00ff", 10, 10) };
  return (await start(storyOf("Before.\n#game mini/game.ts, result\nYou {result}.", files), options)).next();
}

test("#game runs a game on its own screen, with its keys, pointer and touch pad", async () => {
  const reader = await startGame();
  expect([reader.at(79, 79), reader.at(80, 80)]).toEqual([0xff00ff, 0]);
  const pads = () => reader.run.requests.filter(({ type }) => type === "touch-pad").map(({ pad }) => pad);
  reader.keys("KeyZ", "Enter", "PageUp", pads()[0].up).run.step(40);
  expect([reader.text, pads()[1]]).toEqual(["You won.", false]);
  reader.keys("PageUp").next().run.point(645, 5);
  reader.keys("Pointer").run.step(40);
  expect(reader.text).toBe("You lost.");
});

test("a game can be saved, which starts it again with the same dice, or skipped", async () => {
  const reader = (await startGame()).keys("KeyZ");
  const { luck } = reader.run.state.reading.arcade.world.state;
  expect(reader.save().load().run.state.reading.arcade.world.state).toEqual({ hits: 0, luck });
  const unusable = reader.mirror.controls.filter(({ disabled }) => disabled).map(({ id }) => id);
  expect(unusable).toEqual(["auto", "skip"]);
  expect(reader.keys("Escape").click("Skip the game", "Lost").text).toBe("You lost.");
});

test.each([
  ["en", ["Won", "Lost", "Time up", "Too late", "Return"]],
  ["ja", ["勝ち", "負け", "Time up", "Too late", "戻る"]],
])("a game's outcomes are offered as words, in %s", async (language, labels) => {
  const reader = (await startGame({ records: { settings: { language } } })).keys("Escape");
  expect(reader.send({ type: "activate", id: "skipGame" }).labels).toEqual(labels);
  expect(reader.keys("Digit3").text).toBe("You time_up.");
});
