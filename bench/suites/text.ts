import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { LineBreaker } from "linebreak";
import { defineGame, Screen } from "utsushi";
import { simulate } from "utsushi/node";
import { drawPage, font, type Typeface } from "utsushi/text";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const JAPANESE = [
  { text: "「" },
  { text: "提灯", ruby: "ちょうちん" },
  { text: "の火は、まだ消えていない」と、渡し守はゆっくり言った。" },
];
const ENGLISH = [{ text: "The ferryman was never wrong about the lanterns. " }];
const BOX = { width: 1100, height: 160, lineHeight: 1.6 };
const LOOK = { color: "#fff", shadow: { color: "#000" } };

async function load(): Promise<Typeface> {
  const assets = { body: font({ size: 30 }) };
  const run = await simulate(defineGame({ size: [8, 8], assets, start: () => ({}), update() {}, draw() {} }));
  return run.assets.body;
}

const NOTO = "@expo-google-fonts/noto-sans-jp/500Medium/NotoSansJP_500Medium.ttf";

/** The text shaped by fontkit and filled into lines at linebreak's breaks. It has no ruby, and no pages. */
function layOutWithFontkit(face: Font, text: string) {
  const { glyphs, positions } = face.layout(text, { liga: false });
  const widths = positions.map(({ xAdvance }) => (xAdvance * 30) / face.unitsPerEm);
  const placed: { id: number; x: number; line: number }[] = [];
  const breaker = new LineBreaker(text);
  let [x, line] = [0, 0];
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const word = widths.slice(placed.length, next.position);
    if (word.reduce((end, width) => end + width, x) > BOX.width) [x, line] = [0, line + 1];
    for (const width of word) {
      placed.push({ id: glyphs[placed.length]!.id, x, line });
      x += width;
    }
  }
  return placed;
}

export async function run(): Promise<void> {
  const rows: Row[] = [{ name: "start a game with the bundled font", ours: await time(load) }];
  const body = await load();
  const face = create(readFileSync(createRequire(import.meta.url).resolve(NOTO))) as Font;
  for (const [language, spans] of Object.entries({ Japanese: JAPANESE, English: ENGLISH })) {
    const length = spans.reduce((sum, { text }) => sum + text.length, 0);
    for (const characters of [100, 10_000, 100_000, 1_000_000]) {
      const text = Array.from({ length: Math.round(characters / length) }, () => spans).flat();
      const plain = text.map((span) => span.text).join("");
      if (characters > 100) {
        const name = `break ${characters} characters of ${language} into pages`;
        rows.push({ name, ours: await time(() => body.layout(text, BOX)) });
      }
      const placed = () => body.layout(text, BOX).map((page) => page.characters);
      rows.push({
        name: `lay out and place ${characters} characters of ${language}`,
        ours: await time(placed),
        peers: {
          "fontkit + linebreak":
            characters > 10_000 ? undefined : await time(() => layOutWithFontkit(face, plain)),
        },
      });
      // A small result dies young, which the collector does for nothing. Ten that are kept cost it what a large one does.
      if (characters === 10_000)
        rows.push({
          name: "ten of those, kept together",
          ours: await time(() => Array.from({ length: 10 }, placed)),
        });
    }
  }

  const screen = new Screen(1280, 720);
  const kanji = Array.from({ length: 20_000 }, (_, at) => String.fromCodePoint(0x4e00 + at));
  const unseen = kanji.filter((character) => body.missing(character).length === 0);
  let next = 0;
  const drawUnseen = () =>
    screen.frame(() => screen.text(unseen[next++ % unseen.length]!, 9, 9, "#fff", { font: body }));
  rows.push({ name: "a frame with a kanji that is not cached, 30 px", ours: await time(drawUnseen) });

  const page = body.layout([...JAPANESE, ...JAPANESE, ...ENGLISH], BOX)[0]!;
  const show = (count: number) => screen.frame(() => drawPage(screen, page, 90, 520, { ...LOOK, count }));
  const all = page.characters.length;
  rows.push({ name: `a frame that types one of ${all} letters`, ours: await time(() => show(next++ % all)) });
  rows.push({ name: "a frame that shows them unchanged", ours: await time(() => show(all)) });
  report("Text", rows);
}
