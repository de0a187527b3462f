// Fonts of four glyphs, small enough that most damage lands on something that is read.
import { brotliCompressSync, deflateSync } from "node:zlib";
import { join } from "./bytes.ts";

type Tables = Record<string, Buffer>;

/** Big-endian numbers of 16 bits. */
const words = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer).swap16();
const longs = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32();
const padded = (bytes: Buffer) => join(bytes, Buffer.alloc(-bytes.length & 3));

const BOUNDS = [0, 0, 600, 700];
/** Three points, whose flags say which lie on the curve. */
const triangle = (flags: string) => join(words(1, ...BOUNDS, 2, 0), flags, words(0, 300, 300, 0, 700, -700));
/** None, A, V, and a B that is made of those two. */
const GLYPHS = [
  join(),
  triangle("\x01\x01\x01"),
  triangle("\x01\0\x01"),
  words(-1, ...BOUNDS, 0x23, 1, 0, 0, 0x03, 2, 90, 40),
].map(padded);

const COMMON: Tables = {
  head: join(
    longs(0x10000, 0, 0, 0x5f0f3cf5),
    words(0, 1000),
    Buffer.alloc(16),
    words(...BOUNDS, 0, 8, 2, 1, 0),
  ),
  hhea: join(longs(0x10000), words(800, -200), Buffer.alloc(26), words(4)),
  maxp: join(longs(0x10000), words(4), Buffer.alloc(26)),
  hmtx: words(500, 0, 600, 0, 600, 0, 700, 0),
  glyf: join(...GLYPHS),
  loca: longs(...[0, 1, 2, 3, 4].map((count) => join(...GLYPHS.slice(0, count)).length)),
};

const SHORT_MAP = words(
  0,
  1,
  3,
  1,
  0,
  12,
  4,
  48,
  0,
  8,
  8,
  2,
  0,
  65,
  66,
  86,
  -1,
  0,
  65,
  66,
  86,
  -1,
  -64,
  -63,
  -84,
  1,
  0,
  0,
  0,
  0,
);
const LONG_MAP = join(words(0, 1, 3, 10, 0, 12, 12, 0), longs(52, 0, 3, 65, 65, 1, 66, 66, 3, 86, 86, 2));
const KERN = words(0, 1, 0, 26, 1, 2, 12, 1, 0, 1, 2, -80, 2, 1, -70);

/** One lookup, of a table by glyphs and a table by classes. */
const GPOS = join(
  words(1, 0, 10, 12, 26, 0, 1),
  "kern",
  words(8, 0, 1, 0),
  words(1, 4, 2, 0, 2, 10, 34),
  words(1, 12, 4, 0, 1, 18, 1, 1, 1, 1, 2, -80),
  words(2, 24, 4, 0, 34, 44, 2, 2, 0, 0, 0, -70, 2, 1, 2, 3, 0, 2, 1, 2, 3, 1, 1, 1, 1, 1),
);

/** The tables end to end from `start`, each with its offset. */
function laidOut(tables: Tables, start: number, pack = (bytes: Buffer) => bytes) {
  let end = start;
  return Object.entries(tables).map(([tag, bytes]) => {
    const packed = pack(bytes);
    const offset = end;
    end += padded(packed).length;
    return { tag, offset, packed, length: bytes.length };
  });
}

function ttf(tables: Tables): Buffer {
  const all = laidOut(tables, 12 + 16 * Object.keys(tables).length);
  return join(
    words(1, 0, all.length, 0, 0, 0),
    ...all.map(({ tag, offset, length }) => join(tag, longs(0, offset, length))),
    ...all.map(({ packed }) => padded(packed)),
  );
}

function woff(tables: Tables): Buffer {
  const smaller = (bytes: Buffer) => (deflateSync(bytes).length < bytes.length ? deflateSync(bytes) : bytes);
  const all = laidOut(tables, 44 + 20 * Object.keys(tables).length, smaller);
  return join(
    "wOFF",
    words(1, 0, 0, 0, all.length),
    Buffer.alloc(30),
    ...all.map(({ tag, offset, packed, length }) => join(tag, longs(offset, packed.length, length, 0))),
    ...all.map(({ packed }) => padded(packed)),
  );
}

/** With no table transformed, and each under 128 bytes. */
function woff2(tables: Tables): Buffer {
  const packed = brotliCompressSync(join(...Object.values(tables)));
  const entries = Object.entries(tables).map(([tag, { length }]) =>
    join(Buffer.of(tag === "glyf" || tag === "loca" ? 0xff : 0x3f), tag, Buffer.of(length)),
  );
  return join(
    "wOF2",
    words(1, 0, 0, 0, entries.length, 0),
    longs(0, packed.length),
    Buffer.alloc(24),
    ...entries,
    packed,
  );
}

const OLDER = { ...COMMON, cmap: SHORT_MAP, kern: KERN };
const NEWER = { ...COMMON, cmap: LONG_MAP, GPOS };

/** In each, an em is 1,000 units, A and V advance by 600, and the pairs AV and VA close up by 80 and 70. */
export const FONTS = { older: ttf(OLDER), newer: ttf(NEWER), woff: woff(NEWER), woff2: woff2(OLDER) };
