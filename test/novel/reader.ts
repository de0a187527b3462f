// Stories in temporary folders, and a reader who plays them by keys and knows only what the mirror says.
import { readFileSync } from "node:fs";
import { Surface } from "utsushi";
import { encodePng, simulate } from "utsushi/node";
import { folderOf } from "../tools/workshop.ts";

export function picture(color, width = 640, height = 480) {
  const surface = Surface.rgba(width, height);
  surface.clear(color);
  return encodePng(surface);
}

const beep = readFileSync(new URL("../sound/fixtures/pcm16.wav", import.meta.url));

const MEDIA = {
  "red.png": picture("#c00000"),
  "blue.png": picture("#0000c0"),
  "ann.png": picture("#00c000", 100, 300),
  "ann-sad.png": picture("#c0c000", 100, 300),
  "one.wav": beep,
  "two.wav": beep,
};

export const storyOf = (script, files = {}) => folderOf({ ...MEDIA, "main.story": script, ...files });
export const classicOf = (script, files = {}) => folderOf({ ...MEDIA, "default.txt": script, ...files });
export const config = (settings) => ({ "utsushi.json": JSON.stringify(settings) });

export class Reader {
  constructor(run) {
    this.run = run;
    run.step();
  }

  get mirror() {
    return this.run.requests.findLast(({ type }) => type === "mirror");
  }

  get text() {
    return this.mirror.text;
  }

  get labels() {
    return this.mirror.controls.map(({ label }) => label);
  }

  /** The file that each channel loops. */
  get tracks() {
    const tracks = Object.entries(this.run.audio.wanted.tracks);
    return Object.fromEntries(tracks.map(([channel, { sound }]) => [channel, sound.request.file]));
  }

  get pixels() {
    return Buffer.from(this.run.screen.toRGBA());
  }

  /** What the display shows at a pixel, as 0xrrggbb. */
  at(x, y) {
    return this.pixels.readUIntBE((y * this.run.screen.width + x) * 4, 3);
  }

  keys(...keys) {
    for (const key of keys) {
      this.run.tap(key);
      this.run.step(2);
    }
    return this;
  }

  send(message) {
    this.run.send(["message", message]);
    this.run.step();
    return this;
  }

  /** Clicks the controls whose names start so, where they are drawn. */
  click(...names) {
    for (const name of names) {
      const area = this.mirror.controls.find(({ label, area }) => area && label.startsWith(name))?.area;
      if (!area) throw new Error(`no "${name}" among ${this.labels.join(" | ")}`);
      this.run.point(area.x + area.w / 2, area.y + area.h / 2);
      this.keys("Pointer");
      this.run.point(-1, -1);
      this.run.step();
    }
    return this;
  }

  /** Whether the story waits for the player. */
  get rests() {
    const { reading } = this.run.state;
    return !reading || reading.asking || reading.playing?.type === "wait";
  }

  /** Lets time pass until it does. */
  settle() {
    for (let ticks = 0; !this.rests; ticks += 4) {
      if (ticks > 20_000) throw new Error("the story never waits");
      this.run.step(4);
    }
    return this;
  }

  /** Reads on, through that many waits. A choice is looked at for half a second, and its first option taken. */
  next(count = 1) {
    for (let left = count; left > 0; left--) {
      if (this.settle().run.state.reading?.event.type === "choice") this.run.step(30);
      this.keys("Enter");
    }
    return this.settle();
  }

  save(slot = "Slot 1") {
    return this.keys("Escape").click("Save", slot).keys("Escape", "Escape");
  }

  load(slot = "Slot 1") {
    if (this.run.state.reading) this.keys("Escape");
    return this.click("Load", "Page 1", slot);
  }

  /** What a browser would have kept. */
  get records() {
    return JSON.parse(JSON.stringify(this.run.records));
  }
}

export const open = async (folder, options = {}) => new Reader(await simulate(folder, options));

/** Opens a `.story`, and goes past its title. */
export const start = async (folder, options = {}) => (await open(folder, options)).keys("Enter");

/** The box round the pixels that have a colour, or null. */
export function boxOf({ run, pixels }, matches) {
  const { width } = run.screen;
  let box = null;
  for (let at = 0; at < pixels.length; at += 4) {
    if (!matches(pixels.readUIntBE(at, 3))) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    box ??= { left: x, top: y, right: x, bottom: y };
    box = { left: Math.min(box.left, x), top: box.top, right: Math.max(box.right, x), bottom: y };
  }
  return box;
}
