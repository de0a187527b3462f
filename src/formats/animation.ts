import type { StoredPicture } from "./picture-parts.ts";

/** In the order of their numbers in an .aseprite file. */
export const DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"] as const;

/** A named run of frames. */
export type Tag = {
  name: string;
  from: number;
  to: number;
  direction: (typeof DIRECTIONS)[number];
  /** How many passes it makes before it stops; 0 for no end. */
  repeat: number;
  /** A time for each of its frames, in place of their own. */
  frameMs?: number | undefined;
};

/** A named rectangle, such as a hit box. Each key holds from its frame until the next key's. */
export type Slice = {
  name: string;
  keys: { frame: number; bounds: { x: number; y: number; w: number; h: number } }[];
};

/** A sprite sheet, whatever file it came from. */
export type Animation = {
  frames: { picture: StoredPicture; ms: number }[];
  tags: Tag[];
  slices: Slice[];
};

/** Aseprite's own default. */
export const DEFAULT_FRAME_MS = 100;
