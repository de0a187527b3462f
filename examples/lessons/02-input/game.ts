// Steer a comet with the arrows, a pad or the pointer, and press Space to change its colour.
// All that changes is in the state. `update` changes it 60 times a second, and `draw` only reads it.
import { clamp, defineGame, type Point } from "utsushi";

const COLORS = ["#5ee6ff", "#ff7ab8", "#ffd166"];
const TAIL_LENGTH = 90;

export default defineGame({
  size: [192, 128],
  // Name each button for what it does. A touch screen shows those that are bound to the pad.
  buttons: {
    left: ["ArrowLeft", "PadLeft"],
    right: ["ArrowRight", "PadRight"],
    up: ["ArrowUp", "PadUp"],
    down: ["ArrowDown", "PadDown"],
    recolor: ["Space", "PadA"],
  },
  start: () => ({ x: 24, y: 96, dx: 2, dy: -1, color: 0, tail: [] as Point[] }),

  update(comet, { input }) {
    // An axis is −1, 0 or 1 for as long as its buttons are held. `pressed` is true for one tick only.
    const { pointer } = input;
    const pushX = pointer.held ? Math.sign(pointer.x - comet.x) : input.axis("left", "right");
    const pushY = pointer.held ? Math.sign(pointer.y - comet.y) : input.axis("up", "down");
    if (input.pressed("recolor")) comet.color = (comet.color + 1) % COLORS.length;

    comet.dx = comet.dx * 0.95 + pushX * 0.14;
    comet.dy = comet.dy * 0.95 + pushY * 0.14;
    comet.x = clamp(comet.x + comet.dx, 0, 191);
    comet.y = clamp(comet.y + comet.dy, 0, 127);
    comet.tail.push({ x: comet.x, y: comet.y });
    if (comet.tail.length > TAIL_LENGTH) comet.tail.shift();
  },

  draw(comet, screen) {
    screen.clear("#12142e");
    for (let star = 1; star < 70; star++) screen.set((star * star * 7) % 191, (star * 47) % 127, "#565c99");
    for (const [age, { x, y }] of comet.tail.entries()) {
      screen.fillCircle(x, y, (7 * age) / TAIL_LENGTH, `${COLORS[comet.color]}50`);
    }
    screen.fillCircle(comet.x, comet.y, 4, "#ffffff");
    screen.text("Arrows steer. Space recolours.", 6, 117, "#8d93d1");
  },
});
