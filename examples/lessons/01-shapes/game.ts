// A game is four things: a size, a first state, a way to update it and a way to draw it.
// This one only draws. (0, 0) is the top left, y grows downward, and later calls cover earlier ones.
import { defineGame } from "utsushi";

const HORIZON = 84;

export default defineGame({
  size: [192, 128],
  start: () => ({}),
  update() {},

  draw(_state, screen) {
    screen.clear("#3b2d6b");

    // `dither` draws only a share of a shape's pixels, which softens the edge of each band.
    for (const [band, color] of ["#7a3e80", "#c65a7c", "#f58b6b", "#ffc27a"].entries()) {
      const y = 22 + band * 16;
      screen.fillRect({ x: 0, y: y - 6, w: 192, h: 3 }, color, { dither: 0.25 });
      screen.fillRect({ x: 0, y: y - 3, w: 192, h: 3 }, color, { dither: 0.5 });
      screen.fillRect({ x: 0, y, w: 192, h: 16 }, color);
    }

    // A fourth pair of digits is the colour's opacity.
    screen.strokeCircle(124, 72, 28, "#fff3c940", { thickness: 8 });
    screen.fillCircle(124, 72, 20, "#fff3c9");
    screen.fillEllipse({ x: 150, y: 74, w: 70, h: 24 }, "#5a3573");

    screen.fillRect({ x: 0, y: HORIZON, w: 192, h: 44 }, "#27295c");
    for (let ripple = 0; ripple < 9; ripple++) {
      const x = 124 + (ripple % 2) * 5 - 2;
      const y = HORIZON + 2 + ripple * 4;
      screen.line(x - 20 + ripple * 2, y, x + 20 - ripple * 2, y, "#ffc27a");
    }

    screen.fillTriangle({ x: 53, y: 52 }, { x: 53, y: 96 }, { x: 28, y: 96 }, "#fff3e6");
    screen.fillTriangle({ x: 55, y: 60 }, { x: 55, y: 96 }, { x: 72, y: 96 }, "#ffd9b0");
    screen.line(53, 49, 53, 99, "#14122e");
    screen.fillRect({ x: 30, y: 99, w: 44, h: 2 }, "#c65a7c");
    screen.fillRect({ x: 34, y: 101, w: 36, h: 4 }, "#14122e");
  },
});
