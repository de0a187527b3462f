// One picture of a fish makes a whole aquarium: flipped, faded, stretched and turned.
// Files are declared under `assets`, and are loaded from the assets folder before the game starts.
import { defineGame, image, sin } from "utsushi";

/** A place that moves across the screen, and comes in again at the other side. */
const swim = (distance: number): number => (distance % 270) - 60;

export default defineGame({
  size: [192, 128],
  assets: { fish: image("fish.png"), weed: image("weed.png") },
  start: () => ({}),
  update() {},

  // What moves in a fixed way needs no state: work it out from the tick.
  draw(_state, screen, { fish, weed }, { tick }) {
    for (const [band, color] of ["#2f9bb5", "#2884a6", "#216c94", "#1c5680"].entries()) {
      screen.fillRect({ x: 0, y: band * 30 - 4, w: 192, h: 4 }, color, { dither: 0.5 });
      screen.fillRect({ x: 0, y: band * 30, w: 192, h: 38 }, color);
    }

    for (let n = 0; n < 7; n++) {
      const x = 170 - swim(tick / 3 + n * 23);
      screen.blit(fish, x, 12 + ((n * 29) % 60), { flipX: true, alpha: 0.3 });
    }

    screen.fillEllipse({ x: -30, y: 112, w: 250, h: 50 }, "#e3c088");
    for (const x of [8, 19, 34, 139, 160, 172]) {
      // `from` takes a part of a picture. This one holds two poses side by side.
      const pose = Math.floor((tick + x * 5) / 40) % 2;
      screen.blit(weed, x, 86 + (x % 7), { from: { x: pose * 12, y: 0, w: 12, h: 36 } });
    }

    screen.blit(fish, swim(tick / 2 + 130), 24);
    // The engine's `sin` gives the same answer in every browser, which `Math.sin` does not.
    screen.blit(fish, swim(tick / 2 + 60), 44 - 12 * sin(tick / 30 + 1.6), { rotate: 0.4 * sin(tick / 30) });
    screen.stretch(fish, { x: swim(tick / 4 + 100), y: 62, w: fish.width * 3, h: fish.height * 3 });
  },
});
