import * as v from "valibot";

/** By how much each step of the text-speed slider stretches a character's time. */
export const TEXT_PACES = [2.5, 1.6, 1, 0.6, 0.3, 0] as const;
/** Likewise for the pause of auto mode. */
export const AUTO_PACES = [2, 1.4, 1, 0.7, 0.4] as const;
export const FULL_VOLUME = 10;

const step = (max: number, usual: number) =>
  v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max)), usual);

/** A value that is missing or wrong takes its default, so a record of any release can be read. */
export const settingsSchema = v.object({
  textSpeed: step(TEXT_PACES.length - 1, 2),
  autoSpeed: step(AUTO_PACES.length - 1, 2),
  music: step(FULL_VOLUME, FULL_VOLUME),
  sound: step(FULL_VOLUME, FULL_VOLUME),
  voice: step(FULL_VOLUME, FULL_VOLUME),
  skipUnread: v.fallback(v.boolean(), false),
  frameRate: v.fallback(v.boolean(), false),
  reducedMotion: v.fallback(v.nullable(v.boolean()), null),
  language: v.fallback(v.nullable(v.picklist(["en", "ja"])), null),
});

/** What the player has chosen. Null leaves a choice to the story or the device. */
export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;
