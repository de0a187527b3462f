import { InputError } from "./input-error.ts";

/** Reads little-endian values in order. Running out of bytes is an InputError that names the file. */
export class ByteReader {
  readonly #view: DataView;
  /** The offset of the next byte. */
  at = 0;

  constructor(
    readonly data: Uint8Array,
    readonly name: string,
  ) {
    this.#view = new DataView(data.buffer, data.byteOffset, data.length);
  }

  get left(): number {
    return this.data.length - this.at;
  }

  /** Moves on by `count` bytes, and gives the offset of the first. */
  skip(count: number): number {
    if (count < 0 || count > this.left) throw cutOff(this.name);
    this.at += count;
    return this.at - count;
  }

  /** A view, not a copy. */
  bytes(count: number): Uint8Array {
    return this.data.subarray(this.skip(count), this.at);
  }

  /** Characters of one byte each, such as a chunk's tag. */
  tag(count: number): string {
    let text = "";
    for (let at = this.skip(count); at < this.at; at++) text += String.fromCharCode(this.data[at]!);
    return text;
  }

  u8(): number {
    return this.#view.getUint8(this.skip(1));
  }

  u16(littleEndian = true): number {
    return this.#view.getUint16(this.skip(2), littleEndian);
  }

  i16(): number {
    return this.#view.getInt16(this.skip(2), true);
  }

  u32(littleEndian = true): number {
    return this.#view.getUint32(this.skip(4), littleEndian);
  }

  i32(): number {
    return this.#view.getInt32(this.skip(4), true);
  }
}

/** The parts end to end. A single part is not copied. */
export function joined(parts: Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0]!;
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

export function cutOff(name: string): InputError {
  return new InputError(`${name}: the file is cut off before its end; copy or export it again`);
}

export function damaged(name: string, cause: string): InputError {
  return new InputError(`${name}: the file is damaged (${cause}); copy or export it again`);
}
