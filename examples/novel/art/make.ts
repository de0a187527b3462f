// Writes everything in assets/ but the credits. Name some files to make only those:
//   npx tsx examples/novel/art/make.ts nell pier

import { readFileSync } from "node:fs";
import { writer } from "../../art/files.ts";
import { EXPRESSIONS, type Mood } from "./face.ts";
import { FIGURE } from "./figure.ts";
import { SCORES } from "./music.ts";
import { nell } from "./nell.ts";
import { night } from "./night.ts";
import { pavilion } from "./pavilion.ts";
import { pier } from "./pier.ts";
import { midiOf } from "./score.ts";
import { RECORDINGS } from "./sounds.ts";
import { station } from "./station.ts";
import { develop } from "./studio.ts";
import { theo } from "./theo.ts";
import { wavOf } from "./waves.ts";

const write = writer(new URL("../assets/", import.meta.url));

const backgrounds = {
  pier,
  pavilion: () => pavilion("day"),
  "pavilion-dark": () => pavilion("dark"),
  night,
  station,
};
for (const [name, paint] of Object.entries(backgrounds))
  await write(`${name}.webp`, () => develop("webp", 1280, 720, paint()));

const moods = Object.keys(EXPRESSIONS) as Mood[];
const cast = [
  { paint: nell, moods },
  { paint: theo, moods: moods.filter((mood) => mood !== "laugh" && mood !== "cross") },
];
for (const { paint, moods } of cast) {
  for (const mood of moods)
    await write(`${paint.name}-${mood}.webp`, () =>
      develop("webp", FIGURE.width, FIGURE.height, paint(mood)),
    );
}

for (const [name, score] of Object.entries(SCORES)) await write(`${name}.mid`, () => midiOf(score()));
for (const [name, recording] of Object.entries(RECORDINGS))
  await write(`${name}.wav`, () => wavOf(recording()));

// A story never reads outside its folder, so it has its own copies of the pictures that Tennis needs.
for (const file of ["court.png", "ball.png", "bars.png", "font.bmp"]) {
  await write(file, () => readFileSync(new URL(`../../tennis/assets/${file}`, import.meta.url)));
}
