import { InputError } from "../formats/input-error.ts";
import { carried } from "../gfx/carried.ts";
import type { Asset } from "./asset.ts";
import type { Note, Sound, Wave } from "./audio.ts";

export type { Wave };

/** A beep at `hz`, or a tune of `notes`. */
export type ToneOptions = {
  /** How long it lasts; in a tune, how long one step lasts. */
  readonly ms: number;
  /** "square" by default. The pitch of "noise" runs from a rumble at 50 Hz to a hiss at 2,000. */
  readonly wave?: Wave;
  /** 0 to 1. */
  readonly volume?: number;
  /** How much of its volume each note has lost by its end: 0 holds it, 1 dies away. 0.5 by default. */
  readonly decay?: number;
} & (
  | {
      readonly hz: number;
      /** The pitch that it glides to, in Hz. */
      readonly slide?: number;
    }
  | {
      /** Steps apart by spaces: a note such as C4, F#5 or Bb3, "-" to hold the last one, or "." to rest. */
      readonly notes: string;
    }
);

type Beep = Extract<ToneOptions, { hz: number }>;

const WAVES: readonly Wave[] = ["square", "triangle", "saw", "sine", "noise"];
const LONGEST_MS = 600_000;
const A4_HZ = 440;
const SEMITONE = 1.0594630943592953;

function check(right: boolean, fault: string): void {
  if (!right) throw new InputError(`tone: ${fault}`);
}

function pitchOf(name: string): number {
  const [, letter = "", accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  check(letter !== "", `"${name}" is no note; write C4, F#5 or Bb3, "-" to hold or "." to rest`);
  const sharp = accidental === "#" ? 1 : accidental ? -1 : 0;
  // Counted up from the A below C0, so that it takes only multiplying, which is the same in every engine.
  const semitones = "C D EF G A B".indexOf(letter) + 3 + sharp + 12 * Number(octave);
  let hz = (A4_HZ / 32) * (1 << Math.floor(semitones / 12));
  for (let step = semitones % 12; step > 0; step--) hz *= SEMITONE;
  return hz;
}

function notesOf(options: ToneOptions): Note[] {
  const { ms, wave = "square", volume = 1, decay = 0.5 } = options;
  if (carried.vetting) {
    check(WAVES.includes(wave), `no wave "${wave}"; use ${WAVES.join(", ")}`);
    check(ms > 0, `ms must be above 0, not ${ms}`);
    check(volume >= 0 && volume <= 1, `volume must be 0 to 1, not ${volume}`);
    check(decay >= 0 && decay <= 1, `decay must be 0 to 1, not ${decay}`);
  }
  if (carried.tunes && "notes" in options) return tuneOf(options.notes, { wave, ms, volume, decay });
  const { hz, slide: endHz = hz } = options as Beep;
  if (carried.vetting)
    for (const pitch of [hz, endHz]) check(pitch > 0 && pitch <= 20_000, `${pitch} Hz cannot be heard`);
  return [{ wave, hz, endHz, ms, volume, decay }];
}

function tuneOf(steps: string, { wave, ms, volume, decay }: Omit<Note, "hz" | "endHz">): Note[] {
  const notes: Note[] = [];
  for (const step of steps.trim().split(/\s+/)) {
    const held = step === "-" && notes.pop();
    if (held) notes.push({ ...held, ms: held.ms + ms });
    else {
      const hz = step === "." ? A4_HZ : pitchOf(step);
      notes.push({ wave, hz, endHz: hz, ms, volume: step === "." ? 0 : volume, decay });
    }
  }
  return notes;
}

/** Declares a sound that needs no file. The parts of a list play one after another. */
export function tone(options: ToneOptions | readonly ToneOptions[]): Asset<Sound> {
  const made = { tone: [options].flat().flatMap(notesOf) };
  if (carried.vetting) {
    const ms = made.tone.reduce((sum, note) => sum + note.ms, 0);
    check(ms > 0 && ms <= LONGEST_MS, `it lasts ${ms} ms; the limits are one note and ten minutes`);
  }
  return { ...made, create: () => made };
}

function soundFile(kind: string, file: string): Asset<Sound> {
  const declared = { request: { kind, file }, lazy: true };
  return { ...declared, create: (_parcel, context) => ({ request: context.request ?? declared.request }) };
}

/** Declares a WAV, MP3, OGG or MIDI file that is fetched as the game starts, so that it plays on cue. */
export function sound(file: string): Asset<Sound> {
  return soundFile("sound", file);
}

/** Declares a WAV, MP3, OGG or MIDI file that is fetched when it is first played. */
export function music(file: string): Asset<Sound> {
  return soundFile("music", file);
}
