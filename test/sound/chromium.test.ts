// A built game, as one HTML file on disk with no network, heard in a real browser.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { CLI } from "../browser/built.ts";
import { launchChromium, newPage } from "../browser/harness.ts";
import { fixture, melody, sine, wavFile } from "./files.ts";
import { listenTo } from "./listen.ts";

const SAMPLE_RATE = 48_000;
const FILES = {
  "song.mid": melody([69, 76], 300),
  "hum.wav": wavFile(0.5, sine(440), 22_050),
  "beep.mp3": fixture("beep.mp3"),
  "beep.ogg": fixture("beep.ogg"),
  "old.wav": fixture("ms-adpcm.wav"),
};
/** The digit keys choose a track, and 9 is silence. */
const GAME = `import { defineGame, music } from "utsushi";
export default defineGame({
  size: [16, 16],
  buttons: Object.fromEntries([0, 1, 2, 3, 4, 9].map((digit) => [digit, ["Digit" + digit]])),
  assets: Object.fromEntries(${JSON.stringify(Object.keys(FILES))}.map((file, digit) => [digit, music(file)])),
  start: () => ({}),
  update(_state, { input, audio, assets }) {
    for (const digit of "012349") if (input.pressed(digit)) audio.music(assets[digit] ?? null);
  },
  draw() {},
});`;

/** Puts a recorder between the page and its speakers. It runs on the audio thread, so it misses no sample. */
const TAP = `globalThis.heard = [];
globalThis.AudioContext = class extends AudioContext {
  constructor() {
    super({ sampleRate: ${SAMPLE_RATE} });
    const [speakers, tap] = [this.destination, this.createGain()];
    Object.defineProperty(this, "destination", { value: tap });
    const code = 'registerProcessor("tap", class extends AudioWorkletProcessor {' +
      'process([[left]]) { this.port.postMessage(left ?? new Float32Array(128)); return true; } })';
    this.audioWorklet.addModule("data:text/javascript," + code).then(() => {
      const recorder = new AudioWorkletNode(this, "tap");
      recorder.port.onmessage = ({ data }) => heard.push(...data);
      tap.connect(recorder).connect(speakers);
    });
  }
};`;

let folder: string;
let browser: Awaited<ReturnType<typeof launchChromium>>;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "utsushi-heard-"));
  for (const [name, bytes] of Object.entries({ ...FILES, "game.ts": GAME }))
    writeFileSync(join(folder, name), bytes);
  execFileSync(process.execPath, [CLI, "build", folder, "--single", "-o", join(folder, "game.html")], {
    stdio: "pipe",
  });
  browser = await launchChromium(["--autoplay-policy=document-user-activation-required"]);
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Plays a track for some seconds from its first sound, then stops it and waits for silence. */
async function hear(file, seconds) {
  const page = await newPage(browser, { offline: true });
  await page.addInitScript(TAP);
  await page.goto(pathToFileURL(join(folder, "game.html")).href);
  await page.locator("canvas").click();
  await page.keyboard.press(`Digit${Object.keys(FILES).indexOf(file)}`);
  await page.waitForFunction(
    `heard.some(Boolean) && heard.length - heard.findIndex(Boolean) > ${seconds * SAMPLE_RATE}`,
    null,
    { polling: 200 },
  );
  const samples = await page.evaluate("heard.slice(heard.findIndex(Boolean)).join()");
  await page.keyboard.press("Digit9");
  await page.waitForFunction(`!heard.slice(-${SAMPLE_RATE / 4}).some(Boolean)`);
  expect(page.errors).toEqual([]);
  await page.context().close();
  return listenTo(Float32Array.from(samples.split(","), Number), SAMPLE_RATE);
}

test("MIDI sounds at its pitches, and loops in time with no gap", async () => {
  const heard = await hear("song.mid", 3);
  expect([0.1, 0.4, 2.5, 2.8].map((time) => heard.key(time, time + 0.15))).toEqual([69, 76, 69, 76]);
  expect(heard.quietest(0.1, 3)).toBeGreaterThan(heard.level(0.1, 3) / 5);
  // The seams between the worker's chunks would show as jumps that a tone so soft and low cannot make.
  expect(heard.sharpest(0.1, 3)).toBeLessThan(heard.level(0.1, 3) / 2);
});

test("a WAV of another sample rate loops with no click", async () => {
  const heard = await hear("hum.wav", 1.6);
  const steepest = (0.5 * 2 * Math.PI * 440) / SAMPLE_RATE;
  expect(heard.sharpest(0.1, 1.6)).toBeLessThan(steepest * 1.1);
  expect(heard.quietest(0.1, 1.6)).toBeGreaterThan(0.33);
});

test.each(["beep.mp3", "beep.ogg", "old.wav"])("%s loops with no gap", async (file) => {
  const heard = await hear(file, 1.2);
  expect(heard.key(0.1, 0.4)).toBe(69);
  expect(heard.quietest(0.1, 1.2)).toBeGreaterThan(0.25);
});
