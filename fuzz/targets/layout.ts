// The input's first line is the box, as "width height size"; the rest is text, with spans parted by "|".

import { defineGame, Surface } from "utsushi";
import { simulate } from "utsushi/node";
import { caretAt, drawPage, font, pixelFont, type Span } from "utsushi/text";

const assets = { sans: font(), dots: pixelFont() };
const game = defineGame({ size: [8, 8], assets, start: () => ({}), update() {}, draw() {} });
const { sans, dots } = (await simulate(game)).assets;

export const seeds = () => [
  "200 90 20\n「|提灯《ちょうちん》|の火は、|.まだ|消えていない――」と、|渡《わた》|し守は言った……。\n|@|終",
  "130 60 12\nThe ferryman was |/never| wrong…\tAVATAR, |*cafe\u0301| 👨‍👩‍👧🇯🇵 |@|well-known (3.5%)\r\nend",
];

export const words = [
  ..."|《》「。ー… \n\t\u3000\u0301\u200d\u00ad\ufeff\u2028🇯漢あ",
  "|@|",
  "|*",
  "|.",
  "|/",
];

/** A span's first character gives its style, "@" alone is a marker, and a reading stands in 《》. */
function spanOf(source: string, size: number): Span<"mark"> {
  if (source === "@") return { marker: "mark" };
  const [text = "", ruby] = source.split(/[《》]/);
  return {
    text,
    ruby,
    dots: text[0] === ".",
    italic: text[0] === "/",
    ...(text[0] === "*" && { bold: true, size }),
  };
}

export function run(input: Uint8Array): void {
  const [box = "", ...lines] = new TextDecoder().decode(input).split("\n");
  const [width, height, size = 20] = box.split(" ").map((word) => Number(word) || 0);
  const spans = lines
    .join("\n")
    .split("|")
    .map((source) => spanOf(source, size));
  const cells = input.length % 2 === 0;
  const pages = (input.length % 3 ? sans : dots).layout(spans, { width, height, cells, align: "center" });

  const given = spans.map((span) => ("text" in span ? span.text : "")).join("");
  const placed = pages.flatMap(({ characters }) => characters.map(({ text }) => text)).join("");
  if (placed !== given) throw new Error("the pages do not hold the text");
  if (pages.flatMap(({ markers }) => markers).length !== spans.filter((span) => "marker" in span).length)
    throw new Error("a marker is lost");
  const surface = Surface.rgba(64, 64);
  for (const page of pages) {
    const boxes = [caretAt(page), ...page.characters.flatMap((one) => [one, ...one.ruby])];
    if (!boxes.every(({ x, y, w, h }) => Number.isFinite(x + y + w + h)))
      throw new Error("a character has no place");
    drawPage(surface, page, 0, 0, { color: "#fff" });
  }
}
