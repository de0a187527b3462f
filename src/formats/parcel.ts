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
  // Not a replacer: a Buffer's toJSON would first make a list of all its bytes.
  const withSpans = (value: Parcel | undefined): unknown => {
    if (typeof value !== "object" || !value) return value;
    if (Array.isArray(value)) return value.map(withSpans);
    if (!(value instanceof Uint8Array))
      return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withSpans(part)]));
    arrays.push(value);
    size += value.length;
    return { $bytes: [size - value.length, value.length] };
  };
  const json = new TextEncoder().encode(JSON.stringify(withSpans(parcel)));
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
