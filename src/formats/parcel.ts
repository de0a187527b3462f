/** What JSON can hold. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

/** An asset as Node converted it and a player receives it: JSON, with byte arrays at any depth. */
export type Parcel =
  Exclude<Json, object> | Uint8Array | readonly Parcel[] | { readonly [key: string]: Parcel | undefined };

const HEADER_BYTES = 4;

/**
 * A parcel as one run of bytes: the JSON's length as a little-endian 32-bit number, the JSON, then the byte
 * arrays. In the JSON each array stands as `{ "$bytes": [offset, length] }`.
 */
export function packParcel(parcel: Parcel): Uint8Array<ArrayBuffer> {
  const arrays: Uint8Array[] = [];
  let size = 0;
  // The replacer reads `this[key]` because a Buffer's toJSON has already run on `value`.
  const text = JSON.stringify(parcel, function (this: Record<string, unknown>, key, value) {
    const array = this[key];
    if (!(array instanceof Uint8Array)) return value;
    arrays.push(array);
    size += array.length;
    return { $bytes: [size - array.length, array.length] };
  });
  const json = new TextEncoder().encode(text);
  const packed = new Uint8Array(HEADER_BYTES + json.length + size);
  new DataView(packed.buffer).setUint32(0, json.length, true);
  let at = HEADER_BYTES;
  for (const part of [json, ...arrays]) {
    packed.set(part, at);
    at += part.length;
  }
  return packed;
}

/** The reverse of `packParcel`. Byte arrays in the result are views of `packed`. */
export function unpackParcel(packed: Uint8Array): Parcel {
  const end = HEADER_BYTES + new DataView(packed.buffer, packed.byteOffset).getUint32(0, true);
  return JSON.parse(new TextDecoder().decode(packed.subarray(HEADER_BYTES, end)), (_key, value) => {
    const span = value?.$bytes;
    return Array.isArray(span) ? packed.subarray(end + span[0], end + span[0] + span[1]) : value;
  });
}
