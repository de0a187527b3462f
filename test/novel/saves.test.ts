import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { utsushi, write } from "../tools/workshop.ts";
import { classicOf, config, open, start, storyOf } from "./reader.ts";

const SCRIPT = `#var coins = 0
#global visits = 0
*quay
#scene red.png
#music one.wav
The quay was empty.
#set coins += 3
#set visits += 1
The ferry was late.
#scene blue.png, crossfade
#music two.wav
#select
	> Wait
	> Swim
#end
You have {coins} coins.
#ending across, "Across"`;
const TALE = config({ id: "tale" });
const SLOT = "slot.1.1";

async function saved() {
  const folder = storyOf(SCRIPT, TALE);
  const reader = (await start(folder)).next().save();
  return { folder, reader, records: reader.records };
}

test("a slot shows the picture, the text and the time", async () => {
  const { reader } = await saved();
  reader.send({ type: "clock", time: "2031-04-09 17:05" }).keys("Escape").click("Load");
  const [{ label, area }] = reader.mirror.controls;
  expect(label).toBe("Slot 1 – The ferry was late. – 2031-04-09 17:05");
  expect(reader.at(area.x + 60, area.y + 60)).toBe(0xc00000);
});

test("a load in mid-fade leaves nothing of the fade or its music", async () => {
  const { reader } = await saved();
  reader.keys("Enter").run.step(10);
  expect(reader.at(0, 0)).not.toBe(0xc00000);
  expect(reader.next(0).tracks.music).toBe("two.wav");
  reader.load().keys("Enter").run.step(10);
  expect([reader.load().text, reader.at(0, 0), reader.tracks]).toEqual([
    "The ferry was late.",
    0xc00000,
    { music: "one.wav" },
  ]);
});

test("save, load, save gives the same data, and replacing a save asks first", async () => {
  const { reader, records } = await saved();
  reader.load().save("Slot 2");
  expect({ ...reader.records["slot.1.2"], serial: 0 }).toEqual({ ...records[SLOT], serial: 0 });
  reader.next().keys("Escape").click("Save", "Slot 1", "No");
  expect(reader.records[SLOT]).toEqual(records[SLOT]);
  expect(reader.click("Slot 1", "Yes").records[SLOT].text).toBe("Wait / Swim");
});

test("Continue goes on from the automatic save, and the last choice has one of its own", async () => {
  const folder = storyOf(SCRIPT);
  const { records } = (await start(folder)).next(3);
  const again = (await open(folder, { records })).click("Continue");
  expect(again.text).toBe("You have 3 coins.");
  expect(again.keys("Escape").click("Load", "Auto 2").labels).toContain("Swim");
});

test("quick saves take turns, and a quick load asks first", async () => {
  const reader = (await start(storyOf(SCRIPT))).keys("KeyW");
  expect(reader.mirror.status).toBe("There is no quick save yet.");
  reader.keys("KeyQ").next().keys("KeyQ").next().keys("KeyW", "Enter");
  expect([reader.text, reader.records["slot.quick.1"].text]).toEqual([
    "The ferry was late.",
    "The quay was empty.",
  ]);
});

test("a save in mid-transition loses no global that was about to be set", async () => {
  const folder = storyOf(
    "#global seen_it = false\n#bg red.png, crossfade\n#set seen_it = true\nIt is {seen_it}.",
  );
  const { records } = (await start(folder)).keys("KeyQ");
  expect((await open(folder, { records })).click("Continue").text).toBe("It is true.");
});

test("a save finds its place in an edited story, with new variables, and says if it moved", async () => {
  const { folder, records } = await saved();
  const edited = `#var fare = 2\n${SCRIPT.replace("The quay", "A gull cried.\nThe quay").replace("{coins}", "{coins - fare}")}`;
  const reader = (await open(write(folder, { "main.story": edited }), { records })).load();
  expect([reader.text, reader.mirror.status, reader.next(2).text]).toEqual([
    "The ferry was late.",
    "",
    "You have 1 coins.",
  ]);
  const cut = SCRIPT.replace("The ferry was late.\n", "").replace("red.png", "ann.png");
  const moved = (await open(write(folder, { "main.story": cut }), { records })).load();
  expect(moved.mirror.status).toMatch(/story has changed/);
});

test.each([
  ["damaged", (slot) => ({ ...slot, save: { ...slot.save, state: 7 } }), /damaged/],
  ["not a save at all", () => "rubbish", /damaged/],
  ["foreign", (slot) => ({ ...slot, save: { ...slot.save, story: "other" } }), /another story/],
  ["newer", (slot) => ({ ...slot, version: 2 }), /newer release/],
  ["newer inside", (slot) => ({ ...slot, save: { ...slot.save, version: 99 } }), /newer release/],
])("a save that is %s gets a message, and is kept", async (_, spoil, message) => {
  const { folder, records } = await saved();
  const bad = spoil(records[SLOT]);
  const kept = { [SLOT]: bad, "slot.auto.1": bad, "slot.quick.1": bad };
  const reader = (await open(folder, { records: kept })).load();
  expect(reader.text).toMatch(message);
  reader.keys("Enter", "Escape").click("Start");
  for (let count = 0; count < 8; count++) reader.keys("KeyQ");
  expect(reader.next(3).records).toMatchObject(kept);
});

test("progress that cannot be read is reported, and kept aside", async () => {
  const reader = await open(storyOf(SCRIPT), {
    records: { memory: { globals: 1 }, read: [], settings: "?" },
  });
  expect(reader.mirror.status).toMatch(/kept aside/);
  expect(reader.keys("Enter").next().records).toMatchObject({
    "memory.kept.1": { globals: 1 },
    "read.kept.1": [],
    "settings.kept.1": "?",
  });
});

test("another tab's saves and endings show at once, and are not lost", async () => {
  const { folder, records } = await saved();
  const reader = await open(folder);
  reader.run.send(["record", SLOT, records[SLOT]]);
  reader.run.send(["record", "memory", { globals: [["visits", 5]], endings: ["elsewhere"] }]);
  reader.run.step();
  expect(reader.click("Continue").next(3).records.memory).toEqual({
    globals: [["visits", 5]],
    endings: ["elsewhere", "across"],
  });
});

test("an export is imported elsewhere, beside what is there, and only once", async () => {
  const { folder, reader } = await saved();
  reader.next(3).keys("Enter").click("Load", "Export");
  const { name, text } = reader.run.requests.findLast(({ type }) => type === "export-file");
  const other = (await start(folder)).settle().save();
  const own = other.records[SLOT];
  other.keys("Escape").click("Load", "Import");
  expect(other.run.requests).toContainEqual({ type: "import-file" });
  expect(other.send({ type: "file", name, text: `\ufeff${text}` }).text).toBe("Imported 3 saves.");
  expect(other.keys("Enter").send({ type: "file", name, text }).text).toBe("Imported 0 saves.");
  expect([other.records[SLOT], other.records.memory.endings]).toEqual([own, ["across"]]);
  expect(other.keys("Enter").click("Slot 2").text).toBe("The ferry was late.");
});

test("a file that holds no saves of this story is refused, and changes no prototype", async () => {
  const reader = await open(storyOf(SCRIPT, TALE));
  const file = (more) =>
    JSON.stringify({ format: "utsushi-saves", version: 1, story: "tale", records: [], ...more });
  const tried = (text) => {
    const said = reader.send({ type: "file", name: "f.json", text }).text;
    reader.keys("Enter");
    return said;
  };
  expect(tried("{")).toMatch(/f.json.*not valid JSON/);
  expect(tried("null")).toMatch(/not the saves/);
  expect(tried(null)).toMatch(/256 MB/);
  expect(tried(file({ story: "other" }))).toMatch(/another story/);
  expect(tried(file({ version: 2 }))).toMatch(/newer release/);
  expect(tried(file({ records: [[SLOT, {}]] }))).toMatch(/damaged/);
  expect(reader.records).toEqual({});
  tried(
    file({
      records: [
        ["__proto__", { polluted: 1 }],
        ["memory", { globals: [["__proto__", "x"]], endings: [] }],
      ],
    }),
  );
  expect([{}.polluted, Object.getPrototypeOf(reader.run.state.memory.globals)]).toEqual([
    undefined,
    Object.prototype,
  ]);
});

test("a save from `utsushi play` can be imported", async () => {
  const folder = storyOf(SCRIPT, TALE);
  const file = join(folder, "save.json");
  await utsushi("play", folder, "--json", "--stop-after", "2", "--save", file);
  const reader = (await open(folder)).send({
    type: "file",
    name: "save.json",
    text: readFileSync(file, "utf8"),
  });
  expect(reader.keys("Enter").load().text).toBe("The ferry was late.");
});

// Never write this fixture again: every later release must open what the first one stored.
test("the records of release 0.1 still open", async () => {
  const records = JSON.parse(readFileSync(new URL("fixtures/records-0.1.json", import.meta.url), "utf8"));
  const reader = await open(storyOf(SCRIPT, TALE), { records });
  expect(reader.run.state.settings).toMatchObject({ music: 5, textSpeed: 4, reducedMotion: true });
  expect(reader.run.state.memory).toEqual({ globals: { visits: 1 }, endings: ["across"] });
  expect([reader.load().text, reader.tracks, reader.mirror.status]).toEqual([
    "The ferry was late.",
    { music: "one.wav" },
    "",
  ]);
  expect(reader.keys("Tab").next().text).toBe("You have 3 coins.");
});

test("rollback goes past a load, to a choice that can be made afresh", async () => {
  const folder = storyOf(SCRIPT, TALE);
  const { records } = (await start(folder)).next(3).save();
  const reader = (await open(folder, { records })).load().keys("PageUp").settle();
  expect(reader.labels).toContain("Swim");
  expect([reader.keys("PageUp").text, reader.tracks]).toEqual(["The ferry was late.", { music: "one.wav" }]);
  expect(reader.keys("KeyB").mirror.lines).toEqual(["The quay was empty.", "The ferry was late."]);
  expect(reader.keys("Escape", "PageUp").next(3).text).toBe("You have 3 coins.");
});

test("rollback past a load passes over a passage that has been edited away", async () => {
  const { records } = (await start(storyOf(SCRIPT, TALE))).next(3).save();
  const edited = storyOf(SCRIPT.replace("The ferry was late.\n", ""), TALE);
  const reader = (await open(edited, { records })).load();
  expect([reader.keys("PageUp", "PageUp").text, reader.mirror.status]).toEqual(["The quay was empty.", ""]);
});

test("skip, save and load arrive where reading does, with its music and its dice", async () => {
  const folder = storyOf(SCRIPT.replace("> Wait", "> Wait {random(1, 1000000)} days"), TALE);
  const read = (await start(folder)).next(2);
  const skipped = (await open(folder))
    .click("Settings", "Skip unread")
    .keys("Escape")
    .click("Start")
    .keys("Tab");
  const loaded = (await open(folder, { records: skipped.settle().save().records, seed: 2 })).load().settle();
  expect([loaded.labels, loaded.tracks]).toEqual([read.labels, { music: "two.wav" }]);
});

test("a save shows and plays the files that took the place of its own", async () => {
  const script = (sky, ann, song) =>
    `#scene ${sky}\n#music ${song}\n#call meet\n#halt\n*meet\n#show ann, ${ann}, left\nOne.\nTwo.\n#return`;
  const { records } = (await start(storyOf(script("red.png", "ann.png", "one.wav"), TALE))).next().save();
  const edited = storyOf(script("blue.png", "ann-sad.png", "two.wav"), TALE);
  const reader = (await open(edited, { records })).click("Load");
  const [{ area }] = reader.mirror.controls;
  expect(reader.at(area.x + 20, area.y + 20)).toBe(0x0000c0);
  reader.click("Slot 1").settle();
  const seen = () => [reader.text, reader.at(5, 5), reader.at(320, 430), reader.tracks];
  expect(seen()).toEqual(["Two.", 0x0000c0, 0xc0c000, { music: "two.wav" }]);
  expect(JSON.stringify(reader.run.requests)).toContain("pictures or music may differ");
  reader.keys("PageUp");
  expect(seen()).toEqual(["One.", 0x0000c0, 0xc0c000, { music: "two.wav" }]);
});

test("a save holds its variables once for all the passages that share them", async () => {
  const lines = (count) => Array.from({ length: count }, (_, index) => `Line ${index}: {n}.`).join("\n");
  const folder = storyOf(`#var n = 1\n*top\n${lines(3)}\n#set n = 2\n${lines(4)}`);
  const reader = (await start(folder)).next(6).save();
  expect(reader.records[SLOT].save.trail.filter(({ variables }) => variables)).toHaveLength(1);
  expect(reader.load().save("Slot 2").records["slot.1.2"].save).toEqual(reader.records[SLOT].save);
  expect(reader.keys("PageUp", "PageUp").text).toBe("Line 1: 2.");
  expect(reader.keys("PageUp", "PageUp", "PageUp").text).toBe("Line 1: 1.");
});

test("a slot whose picture a classic script still names, but lacks, leaves the menu working", async () => {
  const folder = classicOf("One.#w\n#g_load BS,red.png\nTwo.#halt");
  const { records } = (await open(folder)).next().save();
  rmSync(join(folder, "red.png"));
  const reader = (await open(folder, { records })).keys("Escape").click("Load");
  expect(reader.labels[0]).toBe("Slot 1 – Two.");
});

test("where states are large an automatic save keeps fewer for rollback, and the player's own keeps all", async () => {
  const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
  const declarations = lines(1000, (index) => `#var variable_${index} = 0`);
  const folder = storyOf(
    `${declarations}\n${lines(20, (index) => `#set variable_${index} = 1\nLine ${index}.`)}`,
  );
  const reader = (await start(folder)).next(19);
  const { records } = reader;
  expect(JSON.stringify(records["slot.auto.1"]).length).toBeLessThan(70_000);
  expect(reader.save().records[SLOT].save.trail).toHaveLength(16);
  expect((await open(folder, { records })).click("Continue").keys("PageUp").text).toBe("Line 18.");
});
