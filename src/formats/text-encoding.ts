import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { InputError } from "./input-error.ts";

const DETECTED = ["utf-8", "utf-16", "cp932", "euc-jp", "windows-1252"];

/**
 * A file's bytes as text, without a byte order mark and with its line ends as they are. Unless `encoding` names
 * one, it is detected among UTF-8, UTF-16, Shift_JIS, EUC-JP and Windows-1252. `name` is for messages.
 */
export function decodeText(bytes: Uint8Array, name: string, encoding?: string): string {
  const chosen =
    encoding ?? chardet.detect(bytes, { maxBytes: bytes.length + 1, includeEncodings: DETECTED }).encoding;
  if (chosen === null)
    throw new InputError(`${name}: this is not a text file; save it as plain text in UTF-8`);
  // The two libraries spell these two differently: to iconv-lite, plain "utf-16" is little-endian.
  const bigEndian = bytes[0] === 0xfe && bytes[1] === 0xff;
  const label = chosen.replace(/-sig$/i, "").replace(/^utf-?16$/i, bigEndian ? "utf-16be" : "utf-16le");
  if (!iconv.encodingExists(label)) {
    throw new InputError(`${name}: there is no encoding "${chosen}"; use one of ${DETECTED.join(", ")}`);
  }
  return iconv.decode(bytes, label);
}
