// Font data is a stream of small whole numbers. Each takes as many half-bytes as it needs: three bits of value,
// lowest first, and a fourth that says whether more follow.

export class NibbleWriter {
  private readonly nibbles: number[] = [];

  unsigned(value: number): void {
    let rest = value;
    for (; rest > 7; rest >>>= 3) this.nibbles.push(8 | (rest & 7));
    this.nibbles.push(rest);
  }

  signed(value: number): void {
    this.unsigned(((value << 1) ^ (value >> 31)) >>> 0);
  }

  finish(): Uint8Array {
    const bytes = new Uint8Array((this.nibbles.length + 1) >> 1);
    this.nibbles.forEach((nibble, at) => {
      bytes[at >> 1]! |= nibble << ((at & 1) << 2);
    });
    return bytes;
  }
}

export class NibbleReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  unsigned(): number {
    let value = 0;
    for (let shift = 0, nibble = 8; nibble & 8; shift += 3, this.at++) {
      nibble = (this.bytes[this.at >> 1] ?? 0) >> ((this.at & 1) << 2);
      value |= (nibble & 7) << shift;
    }
    return value;
  }

  signed(): number {
    const value = this.unsigned();
    return (value >>> 1) ^ -(value & 1);
  }
}

/** Whole numbers as the steps between them, so that even runs, such as the advances of kanji, deflate away. */
export function packColumn(values: ArrayLike<number>): Uint8Array {
  const writer = new NibbleWriter();
  writer.unsigned(values.length);
  for (let at = 0; at < values.length; at++) writer.signed(values[at]! - (values[at - 1] ?? 0));
  return writer.finish();
}

/** The reverse of `packColumn`. */
export function unpackColumn(bytes: Uint8Array): Int32Array {
  const reader = new NibbleReader(bytes);
  const values = new Int32Array(reader.unsigned());
  for (let at = 0, value = 0; at < values.length; at++) {
    value += reader.signed();
    values[at] = value;
  }
  return values;
}
