// Each input is so large that work which grew with the square of its size would pass the cap many times over.
import { deflateSync } from "node:zlib";
import { Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { u32 } from "../../fuzz/samples/bytes.ts";
import { MAP_PARTS } from "../../fuzz/samples/maps.ts";
import { gameWith, layerOf, mapWith, RENDER, repeated, runCapped } from "./capped.ts";

const MANY = 60_000;
const many = (part) => repeated(MANY, part);
const story = (text) => ({ "main.story": text });
const blank = (width, height) => encodePng(Surface.rgba(width, height));

const STORIES = {
  "one huge line": () => story(`#var a = 1\n${many(() => "word {a} 漢字《かんじ》{#delay 1}")}`),
  "one huge classic line": () => ({ "default.txt": many((i) => `文${i}。#w ;`) }),
  "one huge scene": () => story("The same line.\n".repeat(MANY)),
  "very many labels": () => story(many((i) => `*l${i}\nText\n#jump l${i + 1}\n`).concat(`*l${MANY}`)),
  "very many options": () => story(`#select\n${many((i) => `> [once] Option ${i}\nText\n`)}#end`),
  "very many conditions": () =>
    story(`#var a = 0\n#if a == 1\n${many((i) => `#else if a == ${i + 2}\nNo\n`)}#end\nYes`),
  "very many variables": () => story(`${many((i) => `#var v${i} = 1\n#set v${i} += 1\n`)}Text`),
  "many deep expressions": () =>
    story(`#var a = 1\n${`{${"(a+".repeat(30)}1${")".repeat(30)}}\n`.repeat(5000)}`),
  "very many files": () => ({
    ...story("#jump f0"),
    ...Object.fromEntries(
      Array.from({ length: 3000 }, (_, i) => [
        `f${i}.story`,
        `*f${i}\n#jump same\n*same\nText\n${i < 2999 ? `#jump f${i + 1}` : ""}`,
      ]),
    ),
  }),
};

const map = (body, side) => ({ ...gameWith('tilemap("a.tmx")'), ...MAP_PARTS, "a.tmx": mapWith(body, side) });
const GAMES = {
  "a map of 16 million cells": () =>
    map(layerOf(4000, 4000, "zlib", deflateSync(Buffer.alloc(64e6, u32(1, 2)), { level: 1 })), 4000),
  "a map of very many objects": () =>
    map(
      `<objectgroup>${repeated(MANY / 2, (i) => `<object id="${i}" template="coin.tx" x="${i}"/>`)}</objectgroup>`,
    ),
  "a map of very many layers": () =>
    map('<layer width="2" height="2"><data encoding="csv">1,2,3,1</data></layer>'.repeat(20_000)),
  "a sheet of very many cells": () => ({
    ...gameWith('sheet("a.png", { cell: [2, 2] })'),
    "a.png": blank(512, 512),
  }),
  "a picture of the greatest height": () => ({ ...gameWith('image("a.png")'), "a.png": blank(256, 16_384) }),
};

describe.skipIf(process.platform !== "linux")("under a cap on memory and time", () => {
  const cap = { megabytes: 512, seconds: 20 };

  test.each(Object.keys(STORIES))("play runs and saves %s", (shape) => {
    const { status, stdout, stderr } = runCapped(
      "play . --json --choose 7 --save s.json",
      STORIES[shape](),
      cap,
    );
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout.slice(-100)).toContain('{"type":"end"');
  });

  test.each(Object.keys(GAMES))("render loads %s", (shape) => {
    const { status, stderr } = runCapped(RENDER, GAMES[shape](), cap);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  });
});
