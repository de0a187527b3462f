import { defineGame } from "utsushi";
import { expectPictureFile, simulate } from "utsushi/node";
import { drawPage, font, pixelFont } from "utsushi/text";
import { test } from "vitest";

const PASSAGE = [
  { text: "「" },
  { text: "提灯", ruby: "ちょうちん" },
  { text: "の火は、" },
  { text: "まだ", dots: true },
  { text: "消えていない」と、" },
  { text: "渡", ruby: "わた" },
  { text: "し" },
  { text: "守", ruby: "もり" },
  { text: "は言った。\nThe ferryman was " },
  { text: "never", italic: true },
  { text: " wrong about the " },
  { text: "lanterns", bold: true, color: "#ffc46b" },
  { text: "." },
];

const specimen = defineGame({
  size: [720, 360],
  assets: { body: font({ size: 24 }), dots: pixelFont() },
  start: () => ({}),
  update() {},
  draw(_state, screen, { body, dots }) {
    screen.clear("#171c2e");
    const title = { font: body.styled({ size: 52, bold: true }), align: "center" };
    screen.text("夜の渡し Night Ferry", 360, 14, "#ffc46b", { ...title, shadow: "#000" });
    screen.fillRect({ x: 24, y: 98, w: 672, h: 116 }, "#2a3352");
    const [page] = body.layout(PASSAGE, { width: 636, lineHeight: 1.8, rubyRoom: true });
    drawPage(screen, page, 44, 113, { color: "#f4f1e8", outline: { color: "#10131f", width: 2 } });
    const europe = "Cœur · Źródło · Příběh · Işık · Ιστορία · Історія · 5 € ♪ ①";
    screen.text(europe, 360, 228, "#b9c4e6", { font: body.styled({ size: 22 }), align: "center" });
    const inn = "宿屋に泊まりますか？ 12 gold";
    screen.text(inn, 360, 276, "#fff", { font: dots, scale: 2, align: "center", outline: "#b13e53" });
    screen.text(`${inn}  ${europe}`, 360, 322, "#8fe0c0", { font: dots, align: "center" });
  },
});

test("the specimen in the manual is what the engine draws", async () => {
  const run = await simulate(specimen);
  run.step(1);
  await expectPictureFile(run.screen, "docs/pictures/text.png");
});
