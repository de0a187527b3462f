import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  BasicMIDI,
  BasicSoundBank,
  SoundBankLoader,
  SpessaLog,
  SpessaSynthProcessor,
} from "spessasynth_core";
import { readMidi } from "../../src/formats/midi.ts";
import { SongPlayer, sendEvent } from "../../src/formats/song-player.ts";
import type { Song } from "../../src/formats/sound-parcel.ts";
import type { Suite } from "../suite.ts";

const SAMPLE_RATE = 22_050;
const SECONDS_HEARD = 15;
const built = (path: string) => new URL(`../../dist/${path}`, import.meta.url);
const bufferOf = (bytes: Uint8Array) => new Uint8Array(bytes).buffer;

function synthWith(bank: BasicSoundBank): SpessaSynthProcessor {
  const synth = new SpessaSynthProcessor(SAMPLE_RATE, { eventsEnabled: false });
  synth.soundBankManager.addSoundBank(bank, "main");
  return synth;
}

function render(song: Song, bank: BasicSoundBank): Float32Array {
  const frames = Math.ceil(Math.min(song.durationMs / 1000, SECONDS_HEARD) * SAMPLE_RATE);
  const left = new Float32Array(frames);
  new SongPlayer(synthWith(bank), song).render(left, new Float32Array(frames));
  return left;
}

/** The names of the samples that each note of the whole song plays. */
function samplesPlayed(song: Song, soundFont: Uint8Array): string[] {
  const bank = SoundBankLoader.fromArrayBuffer(bufferOf(soundFont));
  const played: string[] = [];
  for (const sample of bank.samples)
    Object.assign(sample, { getAudioData: () => void played.push(sample.name) });
  const synth = synthWith(bank);
  for (const event of song.events) sendEvent(synth, event);
  return played;
}

/** Each file reads as the synthesiser's own reader has it, is heard, and loses nothing by trimming. */
export const cases: Suite = async (corpus) => {
  const { trimSoundFont }: typeof import("../../src/node/audio/soundfont.ts") = await import(
    built("node/audio/soundfont.js").href
  );
  SpessaLog.setLogLevel(false, false, false);
  await BasicSoundBank.isSF3DecoderReady;
  const whole = readFileSync(built("midi/FluidR3Mono.sf3"));
  const names = readdirSync(join(corpus, "midi")).filter((name) => name.endsWith(".mid"));
  return names.map((name) => ({
    name,
    async run() {
      const bytes = readFileSync(join(corpus, "midi", name));
      const song = readMidi(bytes, name);
      const peer = BasicMIDI.fromArrayBuffer(bufferOf(bytes));
      const isNote = (status: number) => status >> 4 === 9;
      const peerTimes = peer.tracks
        .flatMap((track) => track.events.filter((event) => isNote(event.statusByte)))
        .map((event) => peer.midiTicksToSeconds(event.ticks) * 1000)
        .sort((a, b) => a - b);
      const times = song.events.filter((event) => isNote(event[2])).map(([ms]) => ms);
      assert.equal(times.length, peerTimes.length);
      assert.ok(
        times.every((ms, index) => Math.abs(ms - peerTimes[index]!) < 0.01),
        "a note is out of time",
      );

      const trimmed = await trimSoundFont(song);
      assert.deepEqual(samplesPlayed(song, trimmed), samplesPlayed(song, whole));
      const heard = render(song, SoundBankLoader.fromArrayBuffer(bufferOf(trimmed)));
      assert.ok(
        heard.every(Number.isFinite) && heard.some((sample) => Math.abs(sample) > 0.01),
        "it is silent",
      );
      assert.deepEqual(heard, render(song, SoundBankLoader.fromArrayBuffer(bufferOf(whole))));

      assert.throws(() => readMidi(bytes.subarray(0, -5), name), /cut off/);
    },
  }));
};
