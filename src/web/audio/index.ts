import { files } from "./files.ts";
import { midi } from "./midi.ts";
import { type StartSpeaker, speakerWith } from "./speaker.ts";
import { tones } from "./tones.ts";

/** A speaker for every kind of sound. */
export const startSpeaker: StartSpeaker = (host) => speakerWith({ tones, files, midi })(host);
