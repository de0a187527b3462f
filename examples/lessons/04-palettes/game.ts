// Nothing in this waterfall is ever redrawn: only its colours move. Hold Space for night.
// With a palette, each pixel is an index, and the palette says what that index looks like.
import { defineGame, noise } from "utsushi";
import { blendPalettes, cyclePalette } from "utsushi/effects";

const water = { foam: "#eafcff", light: "#9fe3f5", mid: "#58b7e6", deep: "#3483cc", pool: "#2a68b0" };
const glow = { foam: "#b6ffe9", light: "#4fd1c5", mid: "#2b8a9e", deep: "#1d4f7a", pool: "#16345c" };
const day = { ...water, sky: "#ffe3b3", sun: "#fff", rock: "#75566b", shade: "#523d57", moss: "#62a552" };
const night = { ...glow, sky: "#151838", sun: "#eec", rock: "#2b2647", shade: "#1d1a36", moss: "#1f4a47" };

export default defineGame({
  size: [192, 128],
  palette: day,
  buttons: { night: ["Space", "PadA", "Pointer"] },
  start: () => ({ dark: 0 }),

  update(state, { input }) {
    state.dark += ((input.held("night") ? 1 : 0) - state.dark) / 20;
  },

  draw(state, screen, _assets, { tick }) {
    // A colour is now a name from the palette, and a misspelt one is a type error.
    screen.clear("sky");
    screen.fillCircle(108, 12, 7, "sun");
    for (let x = 0; x < 192; x += 8) {
      const top = 33 - Math.abs(x - 92) / 4 - noise(x) * 6;
      screen.fillRect({ x, y: top, w: 8, h: 100 }, "rock");
      screen.fillRect({ x, y: top + 16 + noise(x, 1) * 50, w: 8, h: 100 }, "shade");
      screen.fillRect({ x, y: top, w: 8, h: 4 + noise(x, 2) * 8 }, "moss");
    }

    // Or it is an index. The water is stripes of the first four.
    screen.fillRect({ x: 0, y: 102, w: 192, h: 26 }, "pool");
    for (let ring = 11; ring > 0; ring--) {
      screen.fillEllipse({ x: 72 - ring * 5, y: 102, w: 48 + ring * 10, h: 2 + ring * 2 }, ring % 4);
    }
    for (let x = 72; x < 120; x += 2) {
      for (let y = 24; y < 106; y += 2)
        screen.fillRect({ x, y, w: 2, h: 2 }, Math.floor(y / 7 + noise(x) * 4) % 4);
    }

    const lit = blendPalettes(day, night, state.dark);
    screen.palette = cyclePalette(lit, tick, { first: 0, last: 3, stepTicks: 5, smooth: true });
  },
});
