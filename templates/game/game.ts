import { clamp, defineGame, image, overlaps, tone } from "utsushi";

const WIDTH = 160;
const HEIGHT = 120;
const GROUND = 104;
const WALK_SPEED = 1.5;
const HOP_SPEED = 4;
const GRAVITY = 0.2;

export default defineGame({
  id: "{{id}}",
  title: "{{title}}",
  size: [WIDTH, HEIGHT],
  // Pictures may use only these colours. Leave the palette out to use any.
  palette: {
    night: "#1b1f3b",
    dusk: "#33346b",
    moss: "#2f7a5b",
    mint: "#7be0a3",
    gold: "#ffd166",
    chalk: "#fff4e0",
  },
  buttons: {
    left: ["ArrowLeft", "KeyA", "PadLeft"],
    right: ["ArrowRight", "KeyD", "PadRight"],
    hop: ["Space", "ArrowUp", "PadA"],
  },
  assets: {
    slime: image("slime.png"),
    star: image("star.png"),
    chime: tone({ notes: "E5 B5", ms: 70 }),
  },
  // What is kept here is still there when the player comes back.
  stored: { best: 0 },

  // The state is everything that changes, as plain data.
  start: () => ({
    slime: { x: 30, y: GROUND - 10, w: 12, h: 10, rise: 0 },
    star: { x: 110, y: 92, w: 7, h: 7 },
    score: 0,
  }),

  // This runs 60 times a second, and is the only place where the state changes.
  update(state, { input, random, audio, assets, stored }) {
    const { slime, star } = state;
    const floor = GROUND - slime.h;
    slime.x = clamp(slime.x + input.axis("left", "right") * WALK_SPEED, 0, WIDTH - slime.w);
    if (input.pressed("hop") && slime.y === floor) slime.rise = HOP_SPEED;
    slime.y = Math.min(slime.y - slime.rise, floor);
    slime.rise = slime.y === floor ? 0 : slime.rise - GRAVITY;

    if (overlaps(slime, star)) {
      state.score++;
      stored.best = Math.max(stored.best, state.score);
      star.x = random.int(8, WIDTH - 16);
      star.y = random.int(56, 80);
      audio.play(assets.chime);
    }
  },

  // Draw the whole picture every time. The engine works out what really changed.
  draw({ slime, star, score }, screen, assets, { stored }) {
    screen.clear("night");
    screen.fillCircle(132, 30, 9, "chalk");
    screen.fillCircle(136, 27, 8, "night");
    screen.fillEllipse({ x: -30, y: 76, w: 120, h: 70 }, "dusk");
    screen.fillEllipse({ x: 70, y: 86, w: 130, h: 50 }, "dusk");
    screen.fillRect({ x: 0, y: GROUND, w: WIDTH, h: HEIGHT - GROUND }, "moss");
    screen.blit(assets.star, star.x, star.y);
    screen.blit(assets.slime, slime.x, slime.y);
    screen.text(`Stars ${score}`, 4, 4, "gold");
    screen.text(`Best ${stored.best}`, WIDTH - 4, 4, "chalk", { align: "right" });
  },
});
