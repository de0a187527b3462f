// JPEG and WebP, through libjpeg and libwebp as WebAssembly. They are required, not imported: that loads them on
// first use and still answers synchronously.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ByteReader, cutOff, damaged } from "../formats/byte-reader.ts";
import { InputError } from "../formats/input-error.ts";
import { CODEC_PATHS, type PhotoCodec, type PhotoFormat, startCodec } from "../formats/photo-codec.ts";
import { checkPictureSize, type Picture } from "../formats/picture.ts";

const require = createRequire(import.meta.url);
const codecs = new Map<string, PhotoCodec>();
/** libjpeg tells of damage only by printing. */
let printed: string[] = [];
const HARMLESS = /extraneous bytes before marker|unknown JFIF revision|Invalid SOS parameters/;

/** The path of one of a codec's files. */
export function codecFile(format: PhotoFormat, ending: string): string {
  return require.resolve(CODEC_PATHS[format] + ending);
}

function decodeWith(format: PhotoFormat, bytes: Uint8Array, name: string, ...options: boolean[]): Picture {
  const codec =
    codecs.get(format) ??
    startCodec(require(codecFile(format, ".js")).default, readFileSync(codecFile(format, ".wasm")), (line) =>
      printed.push(line),
    );
  // A codec that gives up halfway leaks its memory, so it is kept only if it comes through.
  codecs.delete(format);
  printed = [];
  let image: ImageData | null = null;
  try {
    image = codec.decode(bytes, ...options);
    codecs.set(format, codec);
  } catch {}
  const faults = printed.filter((line) => !HARMLESS.test(line));
  if (faults.some((line) => /premature end of (JPEG|input) file/i.test(line))) throw cutOff(name);
  if (!image || faults.length > 0) throw damaged(name, faults[0] ?? "its pixels cannot be unpacked");
  return { width: image.width, height: image.height, rgba: new Uint8Array(image.data.buffer) };
}

const isFrameHeader = (marker: number) => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

function checkedArea(name: string, width: number, height: number): number {
  checkPictureSize(name, width, height);
  return width * height;
}

function jpegArea(bytes: Uint8Array, name: string): number {
  const reader = new ByteReader(bytes, name);
  for (reader.skip(2); ; ) {
    let marker = reader.u8();
    if (marker !== 0xff) continue;
    while (marker === 0xff) marker = reader.u8();
    if (isFrameHeader(marker)) break;
    const standsAlone = marker <= 1 || (marker >= 0xd0 && marker <= 0xd9);
    if (!standsAlone) reader.skip(reader.u16(false) - 2);
  }
  reader.skip(3);
  const height = reader.u16(false);
  const area = checkedArea(name, reader.u16(false), height);
  if (reader.u8() === 4) throw new InputError(`${name}: this JPEG is in CMYK, for print; save it in RGB`);
  return area;
}

const ANIMATED = 2;

function webpArea(bytes: Uint8Array, name: string): number {
  const reader = new ByteReader(bytes, name);
  reader.skip(4);
  const length = reader.u32();
  reader.skip(4);
  const kind = reader.tag(4);
  reader.skip(4);
  let area: number;
  if (kind === "VP8X") {
    if (reader.u32() & ANIMATED)
      throw new InputError(`${name}: this WebP is animated; save one frame, or a sheet`);
    const side = () => reader.u16() + reader.u8() * 0x10000 + 1;
    area = checkedArea(name, side(), side());
  } else if (kind === "VP8L") {
    reader.skip(1);
    const sides = reader.u32();
    area = checkedArea(name, (sides & 0x3fff) + 1, ((sides >> 14) & 0x3fff) + 1);
  } else if (kind === "VP8 ") {
    reader.skip(6);
    area = checkedArea(name, reader.u16() & 0x3fff, reader.u16() & 0x3fff);
  } else throw damaged(name, "it holds no picture");
  if (length + 8 > bytes.length) throw cutOff(name);
  return area;
}

/** How many pixels a file's header promises. It throws for all that the header alone shows to be wrong. */
export function photoArea(format: PhotoFormat, bytes: Uint8Array, name: string): number {
  return (format === "jpeg" ? jpegArea : webpArea)(bytes, name);
}

/** With `upright`, a JPEG is turned as its Exif data says. */
export function decodePhoto(format: PhotoFormat, bytes: Uint8Array, name: string, upright: boolean): Picture {
  photoArea(format, bytes, name);
  return format === "jpeg" ? decodeWith(format, bytes, name, upright) : decodeWith(format, bytes, name);
}
