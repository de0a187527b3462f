// Music as text, written out as a MIDI file that loops.
import { type MidiEvent, writeMidi } from "midi-file";

export interface Note {
  key: number;
  /** When it starts and how long it lasts, in beats. */
  at: number;
  beats: number;
}

export interface Part {
  /** A General MIDI instrument, counted from 0. */
  program: number;
  velocity: number;
  /** From −1 (left) to 1. */
  pan?: number;
  notes: Note[];
}

export interface Score {
  beatsPerMinute: number;
  beatsPerBar: number;
  bars: number;
  parts: Part[];
}

function keyOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name)!;
  return "C D EF G A B".indexOf(letter!) + "b #".indexOf(accidental || " ") - 1 + (Number(octave) + 1) * 12;
}

/** Reads "E5:1.5 D5:.5 r C5 | …": a pitch or a rest, and its beats if they are not one. Bars must add up. */
export function tune(text: string, beatsPerBar: number): Note[] {
  return text.split("|").flatMap((bar, index) => {
    let at = index * beatsPerBar;
    const notes = bar
      .trim()
      .split(/\s+/)
      .flatMap((word) => {
        const [name, length = 1] = word.split(":");
        const beats = Number(length);
        at += beats;
        return name === "r" ? [] : [{ key: keyOf(name!), at: at - beats, beats }];
      });
    if (at !== (index + 1) * beatsPerBar)
      throw new Error(`the bar "${bar}" does not have ${beatsPerBar} beats`);
    return notes;
  });
}

/**
 * Plays a figure on each bar's chord. Chords are pitches from the bass up, parted by "|". The figure's steps share
 * the bar evenly: each lists the chord's notes to strike, by number, or is "." for none. Notes ring for `beats`.
 */
export function figure(chords: string, steps: string, beatsPerBar: number, beats: number): Note[] {
  return chords.split("|").flatMap((chord, bar) => {
    const keys = chord.trim().split(/\s+/).map(keyOf);
    return steps.split(" ").flatMap((step, index, { length }) => {
      const offset = (index / length) * beatsPerBar;
      const timing = { at: bar * beatsPerBar + offset, beats: Math.min(beats, beatsPerBar - offset) };
      return [...step.replace(".", "")].map((voice) => ({ key: keys[Number(voice)]!, ...timing }));
    });
  });
}

/** The same notes, later by some beats and higher by some semitones. */
export const shifted = (notes: Note[], beats: number, semitones = 0): Note[] =>
  notes.map((note) => ({ ...note, at: note.at + beats, key: note.key + semitones }));

const TICKS_PER_BEAT = 96;
const [VOLUME, PAN, REVERB] = [7, 10, 91];

function trackOf({ program, velocity, pan = 0, notes }: Part, channel: number, score: Score): MidiEvent[] {
  const moments = notes.flatMap(({ key, at, beats }) => {
    // A player leans on the first beat of a bar, and swells toward the middle of each four bars.
    const bar = at / score.beatsPerBar;
    const stress = (bar % 1 === 0 ? 6 : at % 1 === 0 ? 0 : -6) + 7 * Math.sin((Math.PI * (bar % 4)) / 4);
    const note = { channel, noteNumber: key, velocity: Math.round(velocity + stress) };
    return [
      { tick: Math.round(at * TICKS_PER_BEAT), event: { type: "noteOn", ...note } as const },
      { tick: Math.round((at + beats) * TICKS_PER_BEAT) - 2, event: { type: "noteOff", ...note } as const },
    ];
  });
  moments.sort((a, b) => a.tick - b.tick);
  return [
    { deltaTime: 0, type: "programChange", channel, programNumber: program },
    { deltaTime: 0, type: "controller", channel, controllerType: VOLUME, value: 127 },
    { deltaTime: 0, type: "controller", channel, controllerType: PAN, value: Math.round(64 + pan * 63) },
    { deltaTime: 0, type: "controller", channel, controllerType: REVERB, value: 70 },
    ...moments.map(({ tick, event }, at) => ({ ...event, deltaTime: tick - (moments[at - 1]?.tick ?? 0) })),
    { deltaTime: 0, type: "endOfTrack", meta: true },
  ];
}

export function midiOf(score: Score): Uint8Array {
  const conductor: MidiEvent[] = [
    {
      deltaTime: 0,
      type: "setTempo",
      meta: true,
      microsecondsPerBeat: Math.round(6e7 / score.beatsPerMinute),
    },
    { deltaTime: score.bars * score.beatsPerBar * TICKS_PER_BEAT, type: "endOfTrack", meta: true },
  ];
  const tracks = [conductor, ...score.parts.map((part, channel) => trackOf(part, channel, score))];
  const header = { format: 1, numTracks: tracks.length, ticksPerBeat: TICKS_PER_BEAT } as const;
  return Uint8Array.from(writeMidi({ header, tracks }));
}
