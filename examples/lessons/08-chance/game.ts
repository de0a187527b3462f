// A meadow that is different on each visit, and the same for the same seed. Space sows a new one.
// Use `random` for what belongs to the state, and `noise` for decoration. Never use `Math.random`.
import { cos, defineGame, type Random, sin } from "utsushi";

const COLORS = ["#ff6b81", "#ffffff", "#b892ff", "#ff9f43", "#6bc5ff"];

function sow(random: Random) {
  return Array.from({ length: 26 }, (_, row) => ({
    x: random.int(4, 187),
    y: 82 + row * 2,
    height: random.int(12, 22 + row),
    petals: random.int(5, 7),
    color: random.pick(COLORS),
    size: random.float() < 0.25 ? 3 : 2,
  }));
}

export default defineGame({
  size: [192, 128],
  buttons: { sow: ["Space", "PadA", "Pointer"] },
  start: ({ random }) => ({ flowers: sow(random) }),

  update(state, { input, random }) {
    if (input.pressed("sow")) state.flowers = sow(random);
  },

  draw({ flowers }, screen, _assets, { tick, noise }) {
    screen.clear("#a8dff0");
    // `noise` always gives the same answer for the same numbers, so the clouds keep their shapes.
    for (let n = 0; n < 24; n++) {
      const x = (Math.floor(n / 8) * 84 + noise(n) * 40 + tick / 12) % 250;
      screen.fillEllipse(
        { x: x - 30, y: 8 + Math.floor(n / 8) * 12 + noise(n, 1) * 8, w: 24, h: 10 },
        "#ffffff",
      );
    }
    screen.fillEllipse({ x: 60, y: 62, w: 200, h: 90 }, "#7cc47f");
    screen.fillEllipse({ x: -110, y: 70, w: 380, h: 130 }, "#4fa35f");

    for (const { x, y, height, petals, color, size } of flowers) {
      const head = { x: x + 2 * sin(tick / 40 + x), y: y - height };
      screen.line(x, y, head.x, head.y, "#27694a");
      for (let n = 0; n < petals; n++) {
        const angle = (2 * Math.PI * n) / petals;
        screen.fillCircle(
          head.x + (size + 1.5) * sin(angle),
          head.y + (size + 1.5) * cos(angle),
          size,
          color,
        );
      }
      screen.fillCircle(head.x, head.y, size - 1, "#ffd43b");
    }
  },
});
