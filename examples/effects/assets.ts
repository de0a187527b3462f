import { image, type Loaded } from "utsushi";
import { font } from "utsushi/text";

export const assets = {
  banner: image("banner.png"),
  day: image("day.png"),
  night: image("night.png"),
  swirl: image("swirl.png"),
  daruma: image("daruma.png"),
  type: font({ size: 15 }),
};

export type Assets = Loaded<typeof assets>;

/** The size of the part of the screen in which the effects play. */
export const STAGE = { width: 640, height: 480 };
