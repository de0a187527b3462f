// The story's three tunes. Each goes round twice, with more players the second time.
import { figure, type Score, shifted, tune } from "./score.ts";

const [PIANO, MUSIC_BOX, ACCORDION, GUITAR, BASS, CELLO, STRINGS, CLARINET, FLUTE] = [
  0, 10, 21, 24, 32, 42, 49, 71, 73,
];

/** The theme, in D. It borrows a minor chord just before it comes home. */
function lastSeason(): Score {
  const melody = tune(
    `B4 D5:.5 F#5:1.5 E5:.5 D5:.5 | E5:1.5 C#5:.5 A4:2 | A4 C#5:.5 E5:1.5 D5:.5 C#5:.5 | D5:1.5 C#5:.5 B4:2 |
     G4 B4:.5 D5:1.5 E5:.5 F#5:.5 | G5 F#5 E5 C#5 | D5:.5 E5:.5 F#5:3 | r A4 D5 F#5 |
     B5:1.5 A5:.5 G5 F#5 | E5:1.5 F#5:.5 G5 A5 | A5:1.5 F#5:.5 E5 C#5 | D5 E5:.5 F#5:2.5 |
     G5:1.5 F#5:.5 E5 B4 | Bb4 D5 E5:1.5 D5:.5 | F#5 E5 D5 C#5 | D5:4`,
    4,
  );
  const chords = `G2 D3 B3 F#4 | A2 E3 A3 C#4 | F#2 C#3 A3 E4 | B2 F#3 B3 D4 | E2 B2 G3 D4 | A2 E3 G3 C#4 | D3 A3 D4 F#4 |
    D3 A3 C4 F#4 | G2 D3 B3 G4 | G2 E3 A3 C#4 | F#2 C#3 A3 E4 | B2 F#3 A3 D4 | E2 B2 G3 D4 | G2 D3 Bb3 E4 | A2 E3 G3 A3 |
    D2 A2 F#3 D4`;
  const again = 64;
  return {
    beatsPerMinute: 78,
    beatsPerBar: 4,
    bars: 32,
    parts: [
      { program: PIANO, velocity: 92, notes: melody },
      {
        program: PIANO,
        velocity: 50,
        pan: -0.2,
        notes: figure(`${chords}|${chords}`, "0 1 2 3 . 1 2 3", 4, 1.5),
      },
      { program: FLUTE, velocity: 68, pan: 0.25, notes: shifted(melody, again) },
      { program: STRINGS, velocity: 44, pan: -0.35, notes: shifted(figure(chords, "123", 4, 4), again) },
      { program: CELLO, velocity: 50, pan: 0.35, notes: shifted(figure(chords, "0 1", 4, 2), again) },
    ],
  };
}

/** What the pavilion's organ might have played, in F. */
function pennyWaltz(): Score {
  const melody = tune(
    `C5 F5 A5 | G5:1.5 F5:.5 E5 | F#5 A5 D5 | G5:2 D5 | Bb4 D5 G5 | F5:1.5 E5:.5 D5 | C5 A4 F5 | E5 D5 Bb4 |
     A4 C5 F5 | A5:1.5 G5:.5 Eb5 | D5 F5 Bb5 | G5:1.5 F5:.5 Db5 | C5 F5 A5 | G5 D5 E5 | F5:3 | r:2 Bb4`,
    3,
  );
  const chords = `F2 A3 C4 F4 | C2 A3 C4 E4 | D2 A3 C4 F#4 | G2 Bb3 D4 G4 | G2 Bb3 D4 F4 | C2 Bb3 C4 G4 | F2 A3 C4 F4 |
    C2 G3 Bb3 E4 | F2 A3 C4 F4 | A2 A3 C4 Eb4 | Bb2 Bb3 D4 F4 | Bb2 Bb3 Db4 F4 | C3 A3 C4 F4 | C2 G3 Bb3 E4 |
    F2 A3 C4 F4 | C2 G3 Bb3 E4`;
  const [twice, again] = [`${chords}|${chords}`, 48];
  return {
    beatsPerMinute: 126,
    beatsPerBar: 3,
    bars: 32,
    parts: [
      { program: MUSIC_BOX, velocity: 78, pan: 0.2, notes: melody },
      { program: ACCORDION, velocity: 60, notes: shifted(melody, again) },
      {
        program: MUSIC_BOX,
        velocity: 46,
        pan: 0.4,
        notes: shifted(figure(chords, ". 1 2 3 2 .", 3, 1), again, 24),
      },
      { program: GUITAR, velocity: 64, pan: -0.3, notes: figure(twice, ". 123 123", 3, 0.6) },
      { program: BASS, velocity: 72, notes: figure(twice, "0", 3, 1.6) },
    ],
  };
}

/** The night, in B minor, rocking in six. Its first notes are the theme's. */
function lowWater(): Score {
  const melody = tune(
    `B4:2 D5 F#5:3 | E5:2 D5 B4:3 | A4:2 D5 F#5:2 E5 | C#5:5 r |
     B4:2 E5 G5:3 | F#5:2 E5 D5:2 B4 | D5:2 C#5 B4:2 G4 | A#4:3 C#5:2 r`,
    6,
  );
  const chords = `B2 F#3 B3 D4 | G2 D3 B3 F#4 | D3 A3 D4 F#4 | A2 E3 A3 C#4 | E2 B2 G3 E4 | B2 F#3 B3 D4 | E2 B2 G3 E4 |
    F#2 C#3 A#3 E4`;
  const again = 48;
  return {
    beatsPerMinute: 132,
    beatsPerBar: 6,
    bars: 16,
    parts: [
      { program: PIANO, velocity: 78, pan: 0.15, notes: melody },
      { program: CLARINET, velocity: 62, pan: 0.2, notes: shifted(melody, again, -12) },
      {
        program: GUITAR,
        velocity: 54,
        pan: -0.25,
        notes: figure(`${chords}|${chords}`, "0 1 2 3 2 1", 6, 2),
      },
      { program: STRINGS, velocity: 38, notes: shifted(figure(chords, "23", 6, 6), again, 12) },
    ],
  };
}

export const SCORES = { "last-season": lastSeason, "penny-waltz": pennyWaltz, "low-water": lowWater };
