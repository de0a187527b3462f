import { InputError } from "./input-error.ts";
import { readMidi } from "./midi.ts";
import { readMp3 } from "./mp3.ts";
import { readOgg } from "./ogg.ts";
import { riffChunks } from "./riff.ts";
import type { Recording, Song } from "./sound-parcel.ts";
import { readWav } from "./wav.ts";

/** Formats that authors have to hand, and that not every browser plays. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^fLaC/, "FLAC"],
  [/^....ftyp/s, "MP4 (M4A)"],
  [/^FORM....AIF/s, "AIFF"],
  [/^0&\xb2u/, "Windows Media"],
  [/^.E\xdf\xa3/s, "WebM"],
  [/^(RIFX|RF64)/, "a rare form of WAV"],
];

/** Reads a WAV, MP3, OGG or MIDI file to its end, going by its content and not its name. */
export function readSound(bytes: Uint8Array, name: string): Recording | Song {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start === "") throw new InputError(`${name}: the file is empty; copy or export it again`);
  if (/^RIFF....WAVE/s.test(start)) return readWav(bytes, name);
  if (/^RIFF....RMID/s.test(start))
    return readMidi(riffChunks(bytes, name).get("data") ?? new Uint8Array(), name);
  if (start.startsWith("MThd")) return readMidi(bytes, name);
  if (start.startsWith("OggS")) return readOgg(bytes, name);
  const other = OTHER_FORMATS.find(([signature]) => signature.test(start));
  if (other) throw new InputError(`${name}: this is ${other[1]}; export it as WAV, MP3 or OGG`);
  // MP3 has no signature: it is known by finding its frames.
  const mp3 = readMp3(bytes, name);
  if (!mp3) throw new InputError(`${name}: this is no WAV, MP3, OGG or MIDI file; export it as one of them`);
  return mp3;
}

/** How long a sound file plays, in milliseconds. Throws an InputError if it is damaged. */
export function soundDuration(bytes: Uint8Array, name: string): number {
  return readSound(bytes, name).durationMs;
}
