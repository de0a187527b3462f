// Bat the ball into the bricks with the arrows. Everything is a rectangle, and `overlaps` does the rest.
// Moving along one axis at a time tells which way to bounce.
import { clamp, defineGame, overlaps } from "utsushi";

const COLORS = ["#ef5d60", "#f79552", "#ffd166", "#8fd468", "#4aa8e8"];
const serve = () => ({ x: 40, y: 64, w: 4, h: 4, dx: 1.25, dy: 1.25 });
const wall = () =>
  COLORS.flatMap((color, row) =>
    Array.from({ length: 10 }, (_, column) => ({ x: 7 + column * 18, y: 14 + row * 8, w: 16, h: 6, color })),
  );

export default defineGame({
  size: [192, 128],
  buttons: { left: ["ArrowLeft", "PadLeft"], right: ["ArrowRight", "PadRight"] },
  start: () => ({ bat: { x: 80, y: 116, w: 32, h: 4 }, ball: serve(), bricks: wall() }),

  update(state, { input }) {
    const { bat, ball } = state;
    bat.x = clamp(bat.x + 2.5 * input.axis("left", "right"), 0, 192 - bat.w);
    const breaksBrick = (): boolean => {
      const hit = state.bricks.findIndex((brick) => overlaps(ball, brick));
      if (hit >= 0) state.bricks.splice(hit, 1);
      return hit >= 0;
    };

    ball.x += ball.dx;
    if (breaksBrick() || ball.x < 0 || ball.x > 192 - ball.w)
      [ball.x, ball.dx] = [ball.x - ball.dx, -ball.dx];
    ball.y += ball.dy;
    if (breaksBrick() || ball.y < 0) [ball.y, ball.dy] = [ball.y - ball.dy, -ball.dy];

    if (ball.dy > 0 && overlaps(ball, bat)) {
      ball.dy = -ball.dy;
      // The further from the bat's middle it lands, the wider it flies.
      ball.dx = (ball.x + ball.w / 2 - (bat.x + bat.w / 2)) / 8;
    }
    if (ball.y > 128 || state.bricks.length === 0) state.ball = serve();
    if (state.bricks.length === 0) state.bricks = wall();
  },

  draw({ bat, ball, bricks }, screen) {
    screen.clear("#191b33");
    for (const brick of bricks) {
      screen.fillRect(brick, brick.color);
      screen.fillRect({ ...brick, h: 1 }, "#ffffff70");
    }
    screen.fillRect(bat, "#c9cdf5");
    screen.fillEllipse(ball, "#ffffff");
  },
});
