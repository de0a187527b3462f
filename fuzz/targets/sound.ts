import { readdirSync, readFileSync } from "node:fs";
import { readSound } from "../../src/formats/sound.ts";

const FIXTURES = new URL("../../test/sound/fixtures/", import.meta.url);
const SONG =
  "MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x12\0\xff\x51\x03\x07\xa1\x20\0\x90\x3c\x40\x60\x3c\0\0\xff\x2f\0";

export const seeds = () => [
  Buffer.from(SONG, "latin1"),
  ...readdirSync(FIXTURES).map((name) => readFileSync(new URL(name, FIXTURES))),
];

export const words = ["data", "fmt ", "fact", "smpl", "RMID", "MTrk", "OggS", "ID3", "Xing"];

export function run(input: Uint8Array): void {
  const { durationMs } = readSound(input, "fuzzed");
  if (!Number.isFinite(durationMs) || durationMs < 0) throw new Error(`it lasts ${durationMs} ms`);
}
