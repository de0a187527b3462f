import { ByteReader, cutOff, damaged, joined } from "./byte-reader.ts";
import { InputError } from "./input-error.ts";
import type { Loop, Recording } from "./sound-parcel.ts";

const LAST_PAGE = 4;
const CHECKSUM_AT = 22;
const OPUS_HZ = 48_000;
/** The position of a page on which no packet ends. */
const NO_POSITION = 0xffffffff;

let checksumTable: Int32Array | undefined;

/** Ogg's own CRC-32, which unlike zip's runs from the high bit. Its own field counts as zero. */
function checksum(page: Uint8Array): number {
  checksumTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let value = byte << 24;
    for (let bit = 0; bit < 8; bit++) value = value < 0 ? (value << 1) ^ 0x04c11db7 : value << 1;
    return value;
  });
  let sum = 0;
  for (let at = 0; at < page.length; at++) {
    const byte = at >= CHECKSUM_AT && at < CHECKSUM_AT + 4 ? 0 : page[at]!;
    sum = (sum << 8) ^ checksumTable[(sum >>> 24) ^ byte]!;
  }
  return sum >>> 0;
}

function readPage(reader: ByteReader) {
  const start = reader.at;
  if (reader.tag(4) !== "OggS") throw damaged(reader.name, `no page starts at byte ${start}`);
  reader.skip(1);
  const flags = reader.u8();
  const [low, high, stream, number, sum] = [
    reader.u32(),
    reader.u32(),
    reader.u32(),
    reader.u32(),
    reader.u32(),
  ];
  const body = reader.bytes(reader.bytes(reader.u8()).reduce((size, segment) => size + segment, 0));
  if (checksum(reader.data.subarray(start, reader.at)) !== sum)
    throw damaged(reader.name, `the page at byte ${start} fails its checksum`);
  const position = high === NO_POSITION ? undefined : high * 0x1_0000_0000 + low;
  return { last: (flags & LAST_PAGE) !== 0, position, stream, number, body };
}

/** The rate at which positions are counted, and how many samples at the start are not played. */
function readCodec(header: Uint8Array, name: string): { hz: number; skipped: number } {
  const reader = new ByteReader(header, name);
  const signature = reader.tag(8);
  reader.skip(2);
  if (signature === "OpusHead") return { hz: OPUS_HZ, skipped: reader.u16() };
  if (!signature.startsWith("vorbis", 1))
    throw new InputError(`${name}: this OGG holds neither Vorbis nor Opus sound; export it as Ogg Vorbis`);
  reader.skip(2);
  const hz = reader.u32();
  if (hz === 0) throw damaged(name, "it has no sample rate");
  return { hz, skipped: 0 };
}

/** The comments LOOPSTART, and LOOPLENGTH or LOOPEND, count samples. */
function readLoop(comments: Uint8Array, hz: number, samples: number, name: string): Loop | undefined {
  const reader = new ByteReader(comments, name);
  const values = new Map<string, number>();
  const readText = () => new TextDecoder().decode(reader.bytes(Math.min(reader.u32(), reader.left)));
  reader.at = comments[0] === 3 ? "\x03vorbis".length : "OpusTags".length;
  if (reader.left >= 4) readText();
  for (let count = reader.left >= 4 ? reader.u32() : 0; count > 0 && reader.left >= 4; count--) {
    const [, key, value] = /^LOOP_?(START|LENGTH|END)=(\d+)$/i.exec(readText().trim()) ?? [];
    if (key) values.set(key.toUpperCase(), Number(value));
  }
  const start = values.get("START");
  if (start === undefined) return undefined;
  const end = values.get("END") ?? Math.min(start + (values.get("LENGTH") || samples), samples);
  return { startMs: (start * 1000) / hz, endMs: (end * 1000) / hz };
}

/** Checks every page of an Ogg Vorbis or Opus file, and finds its length and loop. */
export function readOgg(bytes: Uint8Array, name: string): Recording {
  const reader = new ByteReader(bytes, name);
  let page = readPage(reader);
  const { hz, skipped } = readCodec(page.body, name);
  // With cover art among them, the comments fill many pages.
  const comments: Uint8Array[] = [];
  let samples = 0;
  while (!page.last && reader.left > 0) {
    const next = readPage(reader);
    if (next.stream !== page.stream)
      throw new InputError(`${name}: this OGG holds several streams; export the sound alone`);
    if (next.number !== page.number + 1) throw damaged(name, `page ${page.number + 1} is missing`);
    page = next;
    if (samples <= 0) comments.push(page.body);
    if (page.position !== undefined) samples = page.position - skipped;
  }
  if (samples <= 0) throw cutOff(name);
  return {
    format: "recording",
    bytes: bytes.subarray(0, reader.at),
    hz,
    durationMs: (samples * 1000) / hz,
    loop: readLoop(joined(comments), hz, samples, name),
  };
}
