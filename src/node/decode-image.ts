import { decodeBmp } from "../formats/bmp.ts";
import type { Picture } from "../formats/picture.ts";

/** `decodeImage`, for callers that cannot wait. */
export function decodePicture(bytes: Uint8Array, name: string): Picture {
  return decodeBmp(bytes, name);
}

export async function decodeImage(bytes: Uint8Array, name = "the picture"): Promise<Picture> {
  return decodePicture(bytes, name);
}
