// A heading, a badge that fits its words, and a message that types itself, in two languages.
// The small built-in font needs no file. For more than ASCII, declare a font from "utsushi/text".
import { defineGame } from "utsushi";
import { drawPage, pixelFont } from "utsushi/text";

const MESSAGE = "The kettle is on, traveller. Come in out of the rain.\nお茶をどうぞ。";
const TICKS_PER_LETTER = 3;

export default defineGame({
  size: [192, 128],
  buttons: { again: ["Space", "PadA", "Pointer"] },
  assets: { font: pixelFont() },
  start: () => ({ age: 0 }),

  update(state, { input }) {
    state.age = input.pressed("again") ? 0 : state.age + 1;
  },

  draw({ age }, screen, { font }, { tick, noise }) {
    screen.clear("#1f2b45");
    for (let drop = 0; drop < 60; drop++) {
      const y = (noise(drop) * 140 + tick * 2) % 140;
      const x = noise(drop, 1) * 230 - y / 4;
      screen.line(x, y - 8, x - 1, y - 4, "#43587f");
    }

    screen.text("TEA HOUSE", 96, 12, "#ffd166", { align: "center", scale: 3, outline: "#7a2e3a" });

    // Measure text to fit something round it.
    const { width, height } = screen.measure("open all night");
    screen.fillRect({ x: 96 - width / 2 - 4, y: 43, w: width + 7, h: height + 5 }, "#2f7a5b");
    screen.text("open all night", 96, 46, "#eafff1", { align: "center", shadow: "#1b4a3a" });

    const box = { x: 8, y: 64, w: 176, h: 58 };
    screen.fillRect(box, "#10162b");
    screen.strokeRect(box, "#f3e3c3");
    // The whole message is laid out first, so that no word jumps to the next line as it is typed.
    const [page] = font.layout(MESSAGE, { width: box.w - 14 });
    drawPage(screen, page!, box.x + 8, box.y + 5, {
      color: "#f3e3c3",
      count: Math.floor(age / TICKS_PER_LETTER),
    });
  },
});
