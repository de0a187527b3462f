// The music and the sounds.
import { figure, type Score, shifted, tune } from "../../novel/art/score.ts";
import { hiss, type Recording, struck } from "../../novel/art/waves.ts";

const [VIBRAPHONE, STRINGS, SHAKUHACHI, KOTO] = [11, 49, 77, 107];

/** A rainy night, in the five notes of the miyako-bushi scale on E. */
export function amayo(): Score {
  const melody = tune(
    `E5:1.5 F5:.5 E5 C5 | B4:3 r | A4 B4:.5 C5:.5 E5 F5 | E5:3 r |
     A5:1.5 B5:.5 A5 F5 | E5 F5:.5 E5:.5 C5 B4 | A4 C5 B4:.5 A4:.5 F4 | E4:3 r`,
    4,
  );
  const chords = `A2 E3 B3 C4 | E2 E3 A3 B3 | F2 F3 A3 E4 | A2 E3 B3 C4 | F2 F3 C4 E4 | A2 E3 B3 C4 | F2 F3 A3 C4 | E2 E3 A3 B3`;
  const again = 32;
  return {
    beatsPerMinute: 60,
    beatsPerBar: 4,
    bars: 16,
    parts: [
      { program: VIBRAPHONE, velocity: 82, notes: melody },
      { program: SHAKUHACHI, velocity: 62, pan: 0.2, notes: shifted(melody, again) },
      {
        program: KOTO,
        velocity: 52,
        pan: -0.3,
        notes: figure(`${chords}|${chords}`, "0 1 2 3 . 2 . 1", 4, 2),
      },
      { program: STRINGS, velocity: 38, notes: shifted(figure(chords, "013", 4, 4), again) },
    ],
  };
}

/** The same shape of tune in a major key, as a lullaby on a music box. */
export function komoriuta(): Recording {
  const melody = tune(
    `E5:1.5 G5:.5 E5 D5 | C5:3 r | A4 C5:.5 D5:.5 E5 G5 | D5:3 r |
     A5:1.5 C6:.5 A5 G5 | E5 G5:.5 E5:.5 D5 C5 | A4 C5 E5:.5 D5:.5 A4 | C5:4`,
    4,
  );
  const chords = "C3 G3 E4 | A2 E3 C4 | F3 A3 C4 | G3 B3 D4 | F3 A3 C4 | C3 G3 E4 | D3 A3 F4 | C3 G3 E4";
  const under = figure(chords, "0 1 2 1", 4, 1);
  const [beat, seconds] = [0.8, 25.6];
  // Time wraps round, so that the last notes ring on into the next time through.
  const play = (notes: typeof melody, time: number) =>
    notes.reduce((sum, { key, at }) => {
      const hz = 440 * 2 ** ((key - 69) / 12);
      const since = (time - at * beat + seconds) % seconds;
      return since > 5 ? sum : sum + struck(since, [hz, hz * 2, hz * 5.04], 1.6);
    }, 0);
  return {
    seconds,
    samplesPerSecond: 22_050,
    peak: 0.3,
    wave: (time) => play(melody, time) + 0.4 * play(under, time),
  };
}

export function rain(): Recording {
  const [shower, drops] = [hiss(1), hiss(2)];
  const wave = () => shower(0.45) * 0.3 + drops(1) ** 301 * 0.5;
  return { seconds: 5, samplesPerSecond: 11_025, peak: 0.14, wave };
}

export function thunder(): Recording {
  const rumble = hiss(3);
  const wave = (time: number) =>
    rumble(0.025 + 0.3 * Math.exp(-time * 7)) * (1 - time / 3.5) ** 2 * (1 + 0.4 * Math.sin(time * 11));
  return { seconds: 3.5, samplesPerSecond: 11_025, peak: 0.8, wave };
}

export function bell(): Recording {
  const ring = (time: number) => struck(time, [2637, 2645, 6120], 3.4);
  return {
    seconds: 1.8,
    samplesPerSecond: 22_050,
    peak: 0.35,
    wave: (time) => 0.5 * ring(time) + ring(time - 0.11),
  };
}
