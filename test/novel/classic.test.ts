import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { boxOf, classicOf, open } from "./reader.ts";

const INK = 0x96e6e6;
const inkOf = (reader) => boxOf(reader, (color) => color === INK);
/** The wait cursor is dark for the second 12 ticks of every 24. */
const withoutCursor = (reader) => {
  reader.settle().run.step((36 - (reader.run.state.reading.ticks % 24)) % 24);
  return reader;
};

test("text starts at once at (20, 20), in its colour and with its shadow", async () => {
  const reader = withoutCursor(await open(classicOf("#g_load BG,red.png\n#page\n■#halt")));
  const ink = inkOf(reader);
  expect(ink.left).toBeGreaterThanOrEqual(20);
  expect(ink.top).toBeGreaterThanOrEqual(20);
  expect(Math.max(ink.right, ink.bottom)).toBeLessThan(40);
  const any = boxOf(reader, (color) => color !== 0xc00000);
  expect(Math.max(any.right, any.bottom)).toBeLessThanOrEqual(41);
  expect(reader.at(ink.right + 1, ink.bottom + 1) >> 16).toBeLessThan(0x30);
});

test("a character takes 60 ms, advances 20 pixels or 10, and a line 26", async () => {
  const reader = await open(classicOf(`${"■".repeat(20)};ab■#halt`));
  reader.run.step(35);
  expect(Math.ceil((inkOf(reader).right - 20) / 20)).toBe(10);
  const first = inkOf(reader);
  withoutCursor(reader);
  expect(inkOf(reader).bottom - first.bottom).toBe(26);
  expect(reader.at(first.left + 20 + 2, first.bottom + 26 - 2)).toBe(INK);
});

test("the wait cursor blinks every 200 ms, and the page sleeps in between", async () => {
  const reader = (await open(classicOf("あ#w い#halt"))).settle();
  const changes = [];
  for (let tick = 0; tick < 60; tick++) {
    reader.run.step();
    if (reader.run.screen.changed.length > 0) changes.push(tick);
    expect(reader.run.idle).toBe(true);
  }
  expect(changes.slice(1).map((tick, index) => tick - changes[index])).toEqual([12, 12, 12, 12]);
});

test.each(["Enter", "Space", "Pointer", "PadA"])("%s ends a wait", async (key) => {
  const reader = (await open(classicOf("one#w two#halt"))).settle();
  expect(reader.keys(key).text).toBe("two");
  expect(reader.mirror.lines).toEqual(["one"]);
});

test("a full page waits, and then clears", async () => {
  const reader = withoutCursor(await open(classicOf(`#set_text_wait 0\n${"■".repeat(30 * 17 + 2)}#halt`)));
  expect(inkOf(reader).right).toBeGreaterThan(600);
  expect(inkOf(reader).bottom).toBeGreaterThan(440);
  expect(inkOf(reader).bottom).toBeLessThan(460);
  withoutCursor(reader.next());
  expect(inkOf(reader).right).toBeLessThan(60);
  expect(inkOf(reader).bottom).toBeLessThan(40);
});

test("text that is on the page never moves when more arrives", async () => {
  const reader = withoutCursor(await open(classicOf(`#set_text_wait 0\n${"■".repeat(30)}#w 。#halt`)));
  const line = () => reader.pixels.subarray(0, 640 * 4 * 44);
  const before = line();
  withoutCursor(reader.next());
  expect(line().equals(before)).toBe(true);
});

test("size, colour and area apply to the text that follows", async () => {
  const script = "#set_font_size 40\n#set_text_color 255,0,0\n#set_text_area 200,300,400,400\n■#halt";
  const box = boxOf(withoutCursor(await open(classicOf(script))), (color) => color === 0xff0000);
  expect([box.left >= 200, box.right < 240, box.top >= 300, box.right - box.left > 24]).toEqual(
    Array(4).fill(true),
  );
});

test("BG waits for #page, PT holds parts, and a copy covers text", async () => {
  const reader = await open(
    classicOf(
      `#g_load BG,red.png\n#g_load PT,ann.png\n■#w\n#page\n■■■#w\n#g_copy BS,0,0,PT,60,0,60,100\n■#halt`,
    ),
  );
  expect(reader.settle().at(300, 300)).toBe(0);
  expect(reader.next().at(300, 300)).toBe(0xc00000);
  withoutCursor(reader.next());
  expect([reader.at(30, 30), reader.at(50, 30), reader.at(70, 30), reader.at(90, 30)]).toEqual([
    0x00c000,
    0,
    INK,
    INK,
  ]);
});

test("a copy from BS carries its text, through a new page and a save", async () => {
  const reader = await open(classicOf("■■#w\n#g_copy BG,300,200,BS,20,20,20,26\n#page\n#halt"));
  const { left, top, bottom } = inkOf(withoutCursor(reader));
  const copy = inkOf(withoutCursor(reader.next()));
  expect(copy).toMatchObject({ left: left + 280, top: top + 180, bottom: bottom + 180 });
  expect(copy.right).toBeLessThan(320);
  expect(inkOf(withoutCursor(reader.save().load()))).toEqual(copy);
});

test("a curtain takes 30 ticks from left to right, and takes the old text with it", async () => {
  const reader = (await open(classicOf("#g_load BG,red.png\n;■#w\n#g_change\n#halt"))).settle();
  reader.keys("Enter").run.step(13);
  expect([reader.at(30, 56), reader.at(310, 300), reader.at(330, 300)]).toEqual([0xc00000, 0xc00000, 0]);
  reader.run.step(15);
  expect(reader.at(639, 300)).toBe(0xc00000);
});

test("a shake moves the whole frame, and text waits for it", async () => {
  const reader = await open(classicOf("#g_load BS,red.png\n#shake X\n■#halt"));
  reader.run.step(2);
  expect([reader.at(9, 200), reader.at(10, 200)]).toEqual([0, 0xc00000]);
  reader.run.step(47);
  expect(inkOf(reader)).toBe(null);
  reader.run.step(6);
  expect(inkOf(reader)).not.toBe(null);
});

test("a script that simply stops leaves its picture up", async () => {
  const reader = await open(classicOf("#g_load BG,red.png\n#page"));
  reader.run.step(100);
  expect(boxOf(reader, (color) => color !== 0xc00000)).toBe(null);
  expect(reader.keys("Enter").text).toBe("The End");
  expect(reader.keys("Enter").labels).toContain("Start");
});

test("choices, typed text, sounds and debugging commands work", async () => {
  const reader = await open(
    classicOf(
      "#play_mp3 one.wav\n#play_wav two.wav,LOOP\n#select3 {\na\nb\nc\n/\n/\n#flag_on 3\n/\n}\n#disp_flag 3\n" +
        "#stop_wav\n#text_input 0,Who?\n{str0}!#halt",
    ),
  );
  expect(reader.tracks).toEqual({ music: "one.wav", loop: "two.wav" });
  reader.keys("ArrowDown", "Enter");
  expect([reader.mirror.status, reader.text, reader.tracks]).toEqual([
    "flag3 = true",
    "Who?",
    { music: "one.wav" },
  ]);
  expect(reader.send({ type: "text", text: "あき", done: true }).text).toBe("あき!");
});

test("in MANUAL mode a save keeps the last save point", async () => {
  const reader = await open(classicOf("#save_point_mode MANUAL\none#w\n#sp\ntwo#w three#w four#halt"));
  expect(reader.next(2).save().next().text).toBe("four");
  expect(reader.load().settle().text).toBe("two");
});

test("the system menu shows the frame rate, and asks before it exits", async () => {
  const reader = (await open(classicOf("#play_mp3 one.wav\none#halt")))
    .keys("PointerRight")
    .click("Frame rate");
  expect(reader.run.requests).toContainEqual({ type: "frame-rate", on: true });
  const before = reader.pixels;
  expect(reader.send({ type: "frame-rate", fps: 59 }).pixels.equals(before)).toBe(false);
  expect(reader.click("Exit", "No").keys("Escape").text).toBe("one");
  expect(reader.keys("Escape").click("Exit", "Yes").labels).toContain("Start");
  expect(reader.tracks).toEqual({});
});

test("every encoding and line end gives the same pixels", async () => {
  const script =
    "#g_load BG,RED.PNG\n#page\n表の能力を試す、十時の図書室。;\n誰《だれ》かがソファで本を読んでいた。#halt\n";
  const files = [
    script,
    `\ufeff${script}`,
    ...["utf-16le", "utf-16be"].map((name) => iconv.encode(script, name, { addBOM: true })),
    iconv.encode(script.replaceAll("\n", "\r\n"), "shift_jis"),
    iconv.encode(script.replaceAll("\n", "\r"), "euc-jp"),
  ];
  const [first, ...others] = await Promise.all(
    files.map(async (file) => (await open(classicOf(file))).settle()),
  );
  expect(first.text).toContain("表の能力");
  expect(others.map((other) => other.pixels.equals(first.pixels))).toEqual(Array(5).fill(true));
});
