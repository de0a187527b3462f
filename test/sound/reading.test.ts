import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSound, soundDuration } from "../../dist/formats/sound.js";
import { audioNeeds } from "../../dist/node/audio/needs.js";
import { END, fixture, melody, midiFile, monoFormat, riff, sine, wavFile } from "./files.ts";
import { file, sourceOf } from "./studio.ts";

const samplesOf = (bytes) => new Int16Array(readSound(bytes, "a.wav").bytes.slice(44).buffer);
const join = (...parts) => new Uint8Array(Buffer.concat(parts));
const edited = (bytes, at, ...values) =>
  join(bytes.subarray(0, at), Uint8Array.from(values), bytes.subarray(at + values.length));

describe("WAV", () => {
  const original = new Int16Array(fixture("pcm16.wav").slice(44).buffer);

  test.each(
    Object.entries({
      pcm16: 0,
      pcm24: 0,
      pcm32: 0,
      float32: 0,
      float64: 0,
      pcm8: 80,
      "a-law": 160,
      "mu-law": 160,
      "ima-adpcm": 700,
      "ms-adpcm": 700,
    }),
  )("%s gives the wave that was encoded", (name, tolerance) => {
    const samples = samplesOf(fixture(`${name}.wav`));
    expect(samples.length).toBe(original.length);
    const error =
      samples.reduce((sum, sample, at) => sum + Math.abs(sample - original[at]), 0) / samples.length;
    expect(error).toBeLessThanOrEqual(tolerance);
  });

  test("sizes that a recorder left open, and rubbish after the sound, change nothing", () => {
    const clean = fixture("pcm16.wav");
    expect(samplesOf(edited(clean, 40, 255, 255, 255, 255))).toEqual(original);
    expect(samplesOf(edited(edited(clean, 4, 0, 0, 0, 0), 40, 0, 0, 0, 0))).toEqual(original);
    expect(samplesOf(join(clean, Buffer.from("TAGsome title")))).toEqual(original);
  });

  test("MP3 inside a WAV is unwrapped", () => {
    const format = monoFormat({ encoding: 0x55, hz: 22_050, bytesPerSecond: 2000, blockBytes: 1, bits: 0 });
    const wrapped = riff("WAVE", { "fmt ": format, data: fixture("bare.mp3") });
    expect(readSound(wrapped, "a.wav").bytes).toEqual(fixture("bare.mp3"));
  });
});

describe("MIDI", () => {
  const beat = (ticks) => [
    [0, 0x90, 60, 90],
    [ticks, 60, 0],
  ];
  const times = (bytes) => readSound(bytes, "a.mid").events.map(([ms]) => ms);

  test("a tempo in one track times the others, and the closing rest counts", () => {
    const song = midiFile([[[500, 0xff, 0x51, 3, 0x0f, 0x42, 0x40]], [...beat(1000), [500, ...END]]]);
    expect(times(song)).toEqual([0, 1500]);
    expect(soundDuration(song, "a.mid")).toBe(2500);
  });

  test("type 2 tracks follow each other; film time and RIFF wrapping are read", () => {
    expect(times(midiFile([beat(100), beat(50)], { type: 2 }))).toEqual([0, 100, 100, 150]);
    expect(times(midiFile([beat(100)], { division: ((256 - 25) << 8) | 4 }))).toEqual([0, 1000]);
    expect(times(riff("RMID", { data: midiFile([beat(100)]) }))).toEqual([0, 100]);
  });

  test("only a page's request pays for the SoundFont, which holds just the notes in use", async () => {
    const source = sourceOf({ "one.mid": melody([69], 100), "many.mid": melody([50, 60, 69, 80, 90], 100) });
    const [one, many] = await Promise.all(["one.mid", "many.mid"].map((name) => source(file(name).request)));
    expect(one.soundFont).toEqual({ kind: "soundfont", file: "one.mid" });
    const small = await source(one.soundFont);
    expect(small.length).toBeLessThan(60_000);
    expect((await source(many.soundFont)).length).toBeGreaterThan(small.length);
  });
});

test.each([
  ["beep.mp3", 500],
  ["beep.ogg", 500],
  ["beep.opus", 500],
  ["ima-adpcm.wav", 100],
])("%s lasts %d ms", (name, ms) => expect(soundDuration(fixture(name), name)).toBeCloseTo(ms, 1));

test("an OGG's loop comments are read", () => {
  expect(readSound(fixture("beep.ogg"), "a.ogg").loop).toEqual({ startMs: 100, endMs: 300 });
});

describe("a bad file is named, with the cause", () => {
  const samples = {
    "a.wav": fixture("pcm16.wav"),
    "a.mp3": fixture("beep.mp3"),
    "a.ogg": fixture("beep.ogg"),
    "a.mid": melody([60, 62], 100),
  };

  test.each(Object.entries(samples))("%s cut off", (name, bytes) => {
    expect(() => readSound(bytes.subarray(0, bytes.length * 0.7), name)).toThrow(
      `${name}: the file is cut off`,
    );
  });

  test.each([
    [new Uint8Array(), /^a: the file is empty/],
    [Buffer.from("<!doctype html><title>404</title>"), /^a: this is no WAV, MP3, OGG or MIDI file/],
    [Buffer.from("\0\0\0 ftypM4A "), /^a: this is MP4 \(M4A\); export/],
    [edited(samples["a.ogg"], 3000, 1, 2, 3), /fails its checksum/],
    [edited(samples["a.wav"], 20, 0x31), /rare encoding \(49, 16 bits\); export it as 16-bit PCM/],
    [join(fixture("bare.mp3"), new Uint8Array(4096), fixture("bare.mp3")), /sound is missing/],
    [midiFile([[[0, 60, 90]]]), /middle of a message/],
    [midiFile([[]], { division: 0 }), /ticks have no length/],
  ])("%#", (bytes, message) => expect(() => readSound(bytes, "a")).toThrow(message));

  test("whatever byte is changed", () => {
    const all = [...Object.values(samples), fixture("ms-adpcm.wav"), fixture("ima-adpcm.wav")];
    const property = fc.property(fc.constantFrom(...all), fc.nat(70), fc.nat(255), (bytes, at, value) => {
      try {
        return soundDuration(edited(bytes, at, value), "a") >= 0;
      } catch (error) {
        return error.name === "InputError" && error.message.startsWith("a: ");
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

test("a build carries only the players that its sounds need", async () => {
  const source = sourceOf({ "a.wav": wavFile(0.1, sine(440)), "a.mid": melody([60], 100) });
  const [wav, mid] = await Promise.all(["a.wav", "a.mid"].map((name) => source(file(name).request)));
  expect(audioNeeds({ tones: false, parcels: [{ width: 1 }, null] })).toMatchObject({
    code: "undefined",
    imports: "",
  });
  expect(audioNeeds({ tones: true, parcels: [wav] })).toMatchObject({
    code: "speakerWithAudio({ tones: tonesAudio, files: filesAudio })",
    requests: [],
    licences: [],
  });
  const { code, requests, licences } = audioNeeds({ tones: false, parcels: [mid] });
  expect(code).toBe("speakerWithAudio({ midi: midiAudio })");
  expect(requests.map(({ kind }) => kind)).toEqual(["synthesiser", "soundfont"]);
  expect(licences).toHaveLength(3);
});
