import { readSound } from "../../../formats/sound.ts";
import type { SoundParcel } from "../../../formats/sound-parcel.ts";
import type { Converter } from "../convert.ts";

/** A WAV, MP3, OGG or MIDI file, read to its end so that damage is found here and not by a player. */
export const convert: Converter = (request, { folder }): SoundParcel => {
  const { path, bytes } = folder.read(request.file);
  const sound = readSound(bytes, path);
  if (sound.format === "recording") return sound;
  return { ...sound, soundFont: { kind: "soundfont", file: request.file, folder: request.folder } };
};
