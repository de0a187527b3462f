import { isAseprite, readAseprite } from "../formats/aseprite/document.ts";
import { flattenFrame } from "../formats/aseprite/flatten.ts";
import { decodeBmp } from "../formats/bmp.ts";
import { decodeGif } from "../formats/gif.ts";
import { InputError } from "../formats/input-error.ts";
import { photoFormatOf } from "../formats/photo-codec.ts";
import type { Picture } from "../formats/picture.ts";
import { type StoredPicture, storedForm, withPixels } from "../formats/picture-parts.ts";
import { decodePng } from "../formats/png.ts";
import { compression } from "./compression.ts";
import { decodePhoto } from "./photo-codecs.ts";

function decode(bytes: Uint8Array, name: string, upright: boolean): Picture | StoredPicture {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith("\x89PNG")) return decodePng(bytes, name, compression);
  if (start.startsWith("BM")) return decodeBmp(bytes, name);
  if (start.startsWith("GIF8")) return decodeGif(bytes, name);
  const photo = photoFormatOf(bytes);
  if (photo) return decodePhoto(photo, bytes, name, upright);
  if (isAseprite(bytes)) return flattenFrame(readAseprite(bytes, name, compression), 0);
  if (bytes.length === 0) throw new InputError(`${name}: the file is empty; copy or export it again`);
  throw new InputError(
    `${name}: this is not a PNG, BMP, GIF, JPEG, WebP or Aseprite picture; save it as one`,
  );
}

/** `decodeImage`, for callers that cannot wait. */
export function decodePicture(bytes: Uint8Array, name: string): Picture {
  return withPixels(decode(bytes, name, false));
}

/** A file's picture as games get it: in one form only, and a photograph turned as a viewer shows it. */
export function readPicture({ path, bytes }: { path: string; bytes: Uint8Array }): StoredPicture {
  return storedForm(decode(bytes, path, true));
}

/**
 * Reads a PNG, BMP, GIF, JPEG, WebP or Aseprite file, told apart by its contents, exactly as it is stored: no gamma,
 * colour profile or rotation is applied, and an indexed file keeps its indices. An animation gives its first frame.
 * A damaged, cut-off or oversized file is refused with an error that starts with `name`.
 */
export async function decodeImage(bytes: Uint8Array | ArrayBuffer, name = "the picture"): Promise<Picture> {
  if (typeof bytes === "string") throw new TypeError("decodeImage takes a file's bytes, not its name");
  return decodePicture(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes), name);
}
