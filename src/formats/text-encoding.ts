import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { InputError } from "./input-error.ts";

const DETECTED = ["utf-8", "utf-16", "cp932", "euc-jp", "windows-1252"];
/** Unless it may answer "ascii", the detector scores a plain file against each of its models. */
const includeEncodings = [...DETECTED, "ascii"];
/** Editors that date from DOS end a file with this, and many classic scripts have it. */
const END_OF_FILE = "\x1a";

/**
 * A file's bytes as text, without a byte order mark or an end-of-file mark, and with its line ends as they are.
 * Unless `encoding` names one, it is detected among UTF-8, UTF-16, Shift_JIS, EUC-JP and Windows-1252. `name` is for
 * messages.
 */
export function decodeText(bytes: Uint8Array, name: string, encoding?: string): string {
  const body = bytes.at(-1) === END_OF_FILE.charCodeAt(0) ? bytes.subarray(0, -1) : bytes;
  const chosen = encoding ?? chardet.detect(body, { maxBytes: bytes.length + 1, includeEncodings }).encoding;
  if (chosen === null)
    throw new InputError(`${name}: this is not a text file; save it as plain text in UTF-8`);
  // The two libraries spell these two differently: to iconv-lite, plain "utf-16" is little-endian.
  const bigEndian = bytes[0] === 0xfe && bytes[1] === 0xff;
  const label = chosen.replace(/-sig$/i, "").replace(/^utf-?16$/i, bigEndian ? "utf-16be" : "utf-16le");
  if (!iconv.encodingExists(label)) {
    throw new InputError(`${name}: there is no encoding "${chosen}"; use one of ${DETECTED.join(", ")}`);
  }
  const text = iconv.decode(bytes, label);
  return text.endsWith(END_OF_FILE) ? text.slice(0, -1) : text;
}
