import { InputError } from "./input-error.ts";

/** A picture exactly as its file stores it, top-down. */
export type Picture = {
  width: number;
  height: number;
  /** Four bytes a pixel, straight alpha. */
  rgba: Uint8Array;
  /** A byte a pixel, if the file is indexed. */
  indices?: Uint8Array;
  /** Four bytes (RGBA) an entry, if the file is indexed. */
  palette?: Uint8Array;
};

export const MAX_SIDE = 16_384;
export const MAX_PIXELS = 64_000_000;

/** Refuses a size that is not whole and positive, or is past the limits. `subject` starts the message. */
export function checkPictureSize(subject: string, width: number, height: number): void {
  const size = `${subject}: ${width}×${height}`;
  if (!(Number.isInteger(width) && Number.isInteger(height) && width > 0 && height > 0)) {
    throw new InputError(`${size} is not a size; each side must be a whole number, 1 or more`);
  }
  if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
    throw new InputError(`${size} is too large; the limit is 16,384 pixels a side and 64 million in all`);
  }
}

/** Refuses the pictures of one file, such as a sheet's frames, if together they are past the limit for one. */
export function checkPixelTotal(subject: string, pixels: number): void {
  if (pixels > MAX_PIXELS) {
    throw new InputError(`${subject} hold over 64 million pixels in all, which is the limit; split the file`);
  }
}
