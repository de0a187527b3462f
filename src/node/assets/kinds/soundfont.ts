import { InputError } from "../../../formats/input-error.ts";
import { readSound } from "../../../formats/sound.ts";
import { trimSoundFont } from "../../audio/soundfont.ts";
import type { Converter } from "../convert.ts";

/** The instruments that a MIDI file plays, as the bytes of a SoundFont. */
export const convert: Converter = (request, { folder }) => {
  const { path, bytes } = folder.read(request.file);
  const song = readSound(bytes, path);
  if (song.format !== "song") throw new InputError(`${path}: this is no MIDI file`);
  return trimSoundFont(song);
};
