// Four seasons, and a different transition to each. Space hurries on, and X shakes the screen.
// An effect is a function of the tick and keeps nothing, so the state holds only how long ago it began.
import { defineGame, noise, type Surface } from "utsushi";
import { crossfade, leaveBy, mosaic, shake, shatter, spread } from "utsushi/effects";

const SEASONS = [
  { name: "SPRING", sky: "#cdeefa", land: "#8fd468", leaf: "#ffb3cd", leave: spread({ ticks: 50 }) },
  { name: "SUMMER", sky: "#58b7e6", land: "#4fa35f", leaf: "#27794a", leave: mosaic({ ticks: 50 }) },
  {
    name: "AUTUMN",
    sky: "#ffd9a0",
    land: "#b5854a",
    leaf: "#e2572f",
    leave: leaveBy(shatter(), { ticks: 150 }),
  },
  { name: "WINTER", sky: "#39487a", land: "#e6efff", leaf: "#ffffff", leave: crossfade({ ticks: 50 }) },
];
const STAY_TICKS = 240;
const jolt = shake({ amplitude: 0.5 });

function drawSeason(screen: Surface, { name, sky, land, leaf }: (typeof SEASONS)[number]): void {
  screen.clear(sky);
  screen.fillEllipse({ x: -60, y: 94, w: 312, h: 90 }, land);
  screen.fillTriangle({ x: 89, y: 102 }, { x: 96, y: 30 }, { x: 103, y: 102 }, "#5b3a3a");
  for (let n = 0; n < 90; n++) {
    const x = (noise(n) - 0.5) * 80;
    const y = 46 + (noise(n, 1) - 0.6) * (52 - Math.abs(x));
    screen.fillCircle(96 + x, y, 4 + 4 * noise(n, 2), `${leaf}b0`);
  }
  screen.text(name, 96, 112, "#2b2140", { align: "center" });
}

export default defineGame({
  size: [192, 128],
  buttons: { next: ["Space", "PadA", "Pointer"], shake: ["KeyX", "PadB"] },
  start: () => ({ season: 0, age: 150, shaken: jolt.ticks }),

  update(state, { input }) {
    state.shaken = input.pressed("shake") ? 0 : state.shaken + 1;
    if (++state.age < STAY_TICKS && !input.pressed("next")) return;
    state.season = (state.season + 1) % SEASONS.length;
    state.age = 0;
  },

  draw({ season, age, shaken }, screen) {
    const old = SEASONS.at(season - 1)!;
    screen.transition(
      old.leave,
      age,
      () => drawSeason(screen, old),
      () => drawSeason(screen, SEASONS[season]!),
    );
    screen.offset(jolt.at(shaken));
  },
});
