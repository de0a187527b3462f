import type { Random } from "../src/math/random.ts";

const EDGE_VALUES = [
  0, 1, 2, 0x7f, 0x80, 0xff, 0x100, 0x4000, 0x7fff, 0x8000, 0xffff, 0x7fffffff, -0x80000000, -1,
];
const EDGE_NUMBERS = [
  "0",
  "-1",
  "1",
  "0.5",
  "255",
  "65536",
  "2147483648",
  "4294967295",
  "1e9",
  "1e999",
  "NaN",
  "",
];

/** A copy of `input` with a few faults of the kinds that disks, editors and people make. */
export function mutate(input: Uint8Array, words: readonly string[], random: Random): Uint8Array {
  let bytes = Buffer.from(input);
  for (let count = random.pick([1, 1, 1, 2, 3, 8]); count > 0; count--) {
    // Headers hold most of a binary format's decisions.
    const at = random.int(0, random.int(0, 3) === 0 ? Math.min(64, bytes.length) : bytes.length);
    const span = random.int(1, random.pick([1, 8, 64]));
    const splice = (removed: number, added: Uint8Array | string, start = at) =>
      Buffer.concat([bytes.subarray(0, start), Buffer.from(added), bytes.subarray(start + removed)]);
    const edge = new Uint8Array(Int32Array.of(random.pick(EDGE_VALUES)).buffer, 0, random.pick([1, 2, 4]));
    const from = random.int(0, bytes.length);
    const replaceMatch = (pattern: RegExp, text: string) => {
      const match = pattern.exec(bytes.toString("latin1", at));
      return match ? splice(match[0].length, text, at + match.index) : bytes;
    };
    const word = random.pick(words.length > 0 ? words : EDGE_NUMBERS);
    bytes = random.pick([
      () => splice(1, Uint8Array.of((bytes[at] ?? 0) ^ (1 << random.int(0, 7)))),
      () => splice(1, Uint8Array.of(random.int(0, 255))),
      () => splice(edge.length, edge),
      () => splice(edge.length, edge.reverse()),
      () => splice(span, ""),
      () => splice(0, bytes.subarray(from, from + span)),
      () => splice(0, word),
      () => replaceMatch(/[a-z]+/i, word),
      () => replaceMatch(/-?\d+/, random.pick(EDGE_NUMBERS)),
      () => replaceMatch(/\n.*/, ""),
      () => bytes.subarray(0, at),
    ])();
  }
  return bytes;
}
