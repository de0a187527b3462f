import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineGame, Surface } from "utsushi";
import { simulate } from "utsushi/node";
import {
  drawPage,
  font,
  type LayoutOptions,
  pixelFont,
  type TextPage,
  type TextSpan,
  type Typeface,
} from "utsushi/text";
import { decodeText } from "../../src/formats/text-encoding.ts";
import { compileStory } from "../../src/script/compiler/compile.ts";
import { advance, EMPTY_MEMORY, startStory } from "../../src/script/index.ts";
import type { Suite } from "../suite.ts";

// From the classes of JIS X 4051, written out apart from the engine's own lists.
const NO_START =
  /^[、。，．・：；？！）］｝」』】〕〉》’”ーゝゞヽヾ々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ]/;
const NO_END = /[（［｛「『【〔〈《‘“]$/;
const MARGIN = 16;

type Box = LayoutOptions & { width: number; height: number };

const SETTINGS: readonly { name: string; pixel?: boolean; size: number; box: Box }[] = [
  { name: "the classic page", size: 20, box: { width: 600, height: 440, cells: true } },
  { name: "a text box", size: 30, box: { width: 1090, height: 160, lineHeight: 1.6, rubyRoom: true } },
  { name: "the pixel font", pixel: true, size: 24, box: { width: 608, height: 448 } },
  ...[147, 203, 331].map((width) => ({
    name: `a column of ${width}`,
    size: 17,
    box: { width, height: 600 },
  })),
];

/** The text as the story compiler reads it, a passage to a line. */
function spansOf(text: string): TextSpan[] {
  const { program } = compileStory([{ file: "main.story", text }], { transitions: [] });
  const spans: TextSpan[] = [];
  let step = advance(program, startStory(program, { seed: 1 }), EMPTY_MEMORY);
  for (; step.event.type === "passage"; step = advance(program, step.after, step.memory)) {
    for (const span of step.event.spans)
      if (span.type === "text") spans.push({ text: span.text, ruby: span.ruby });
    spans.push({ text: "\n" });
  }
  assert.equal(step.event.type, "end");
  return spans;
}

async function loadFonts(): Promise<{ sans: Typeface; pixel: Typeface }> {
  const assets = { sans: font(), pixel: pixelFont() };
  const run = await simulate(defineGame({ size: [8, 8], assets, start: () => ({}), update() {}, draw() {} }));
  return run.assets;
}

const textOf = (parts: readonly { text: string }[]): string => parts.map(({ text }) => text).join("");

function checkInk(page: TextPage, { width, height }: Box): void {
  const surface = Surface.rgba(width + 2 * MARGIN, height + 2 * MARGIN);
  drawPage(surface, page, MARGIN, MARGIN, { color: "#fff" });
  assert.ok(surface.toRGBA().some(Boolean), "the page is blank");
  const blank = Surface.rgba(surface.width, surface.height);
  for (const each of [surface, blank]) each.fillRect({ x: MARGIN, y: MARGIN, w: width, h: height }, "#fff");
  assert.ok(
    Buffer.from(surface.toRGBA()).equals(Buffer.from(blank.toRGBA())),
    "there is ink outside the box",
  );
}

function checkRuby(spans: readonly TextSpan[], pages: readonly TextPage[]): void {
  const characters = pages.flatMap((page) => page.characters);
  let at = 0;
  for (const { text, ruby = "" } of spans) {
    const base = characters.slice(at, at + [...text].length);
    at += base.length;
    const reading = base.flatMap((character) => character.ruby);
    assert.deepEqual([textOf(base), textOf(reading)], [text, ruby]);
    if (!ruby) continue;
    const middle = (parts: typeof reading) => (parts[0]!.x + parts.at(-1)!.x + parts.at(-1)!.w) / 2;
    assert.ok(
      Math.abs(middle(reading) - middle(base)) <= reading[0]!.h / 2,
      `${ruby} is off the middle of ${text}`,
    );
    const rows = new Set([...base.map(({ y }) => y), ...reading.map(({ y, h }) => y + h)]);
    assert.equal(rows.size, 1, `${ruby} does not stand on ${text}`);
  }
  assert.equal(at, characters.length);
}

export const cases: Suite = (corpus) =>
  readdirSync(join(corpus, "text"))
    .filter((file) => file !== "ORIGIN.txt")
    .flatMap((file) =>
      SETTINGS.map(({ name, pixel, size, box }) => ({
        name: `${file} in ${name}`,
        async run() {
          const text = decodeText(readFileSync(join(corpus, "text", file)), file);
          const spans = spansOf(text);
          const readings = text.match(/(?<=[\p{Script=Han}々〆〇ヶ]《)[^》]+/gu) ?? [];
          assert.deepEqual(
            spans.flatMap(({ ruby }) => ruby ?? []),
            readings,
          );
          const typeface = (await loadFonts())[pixel ? "pixel" : "sans"].styled({ size });
          assert.deepEqual(typeface.missing(text), []);
          const pages = typeface.layout(spans, box);
          checkRuby(spans, pages);
          for (const page of pages) {
            checkInk(page, box);
            for (const { start, end } of page.lines) {
              const line = textOf(page.characters.slice(start, end));
              assert.doesNotMatch(line, NO_START);
              assert.doesNotMatch(line, NO_END);
            }
          }
        },
      })),
    );
