import { AssertionError } from "node:assert";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pixelsOf } from "../formats/pixels.ts";
import { encodePng } from "../formats/png-writer.ts";
import { type Color, swapOrder, toHex, toPixel } from "../gfx/color.ts";
import type { Surface } from "../gfx/surface.ts";
import { decodePicture } from "./decode-image.ts";
import { pathOf } from "./simulate.ts";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

/**
 * Throws unless a surface looks like `art`: a line for each row, a character for each pixel. On an indexed surface
 * 0 to 9 and a to z are indices, and "." is 0 or the key. On a true-colour one "." is transparent or black. `legend`
 * gives any character a colour. It works under any test runner.
 */
export function expectPicture(
  surface: Surface,
  art: string,
  legend: Readonly<Record<string, Color>> = {},
): void {
  const meanings = meaningsFor(surface, legend);
  const wanted = art
    .split("\n")
    .map((row) => [...row.trim()])
    .filter((row) => row.length > 0);
  const unknown = wanted.flat().find((symbol) => !meanings.has(symbol));
  if (unknown) throw new TypeError(`"${unknown}" stands for no colour; give it one in the legend`);
  let cause: string | undefined;
  if (wanted.length !== surface.height || wanted.some((row) => row.length !== surface.width)) {
    const widths = [...new Set(wanted.map((row) => row.length))].join(" or ") || 0;
    cause = `the surface is ${surface.width}×${surface.height}, but the art is ${widths}×${wanted.length}`;
  }
  const seen = Array.from({ length: surface.height }, (_, y) =>
    Array.from({ length: surface.width }, (_, x) => {
      const value = surface.get(x, y);
      const symbol = wanted[y]?.[x] ?? "";
      if (meanings.get(symbol)?.includes(value)) return symbol;
      cause ??= `the pixel at ${x}, ${y} is ${surface.isIndexed ? value : toHex(swapOrder(value))}, not "${symbol}"`;
      return [...meanings].find(([, values]) => values.includes(value))?.[0] ?? "?";
    }),
  );
  if (cause === undefined) return;
  const [actual, expected] = [seen, wanted].map((rows) => rows.map((row) => row.join("")).join("\n"));
  const message = `${cause}\nexpected:\n${expected}\nactual:\n${actual}`;
  throw new AssertionError({ message, actual, expected, stackStartFn: expectPicture });
}

/** The values of `surface.get` that each character stands for. */
function meaningsFor(surface: Surface, legend: Readonly<Record<string, Color>>): Map<string, number[]> {
  const valueFor = (color: Color): number => {
    if (!surface.isIndexed) return swapOrder(toPixel(color)) >>> 0;
    if (typeof color === "number") return color;
    if (!surface.palette) throw new TypeError(`this surface has no palette, so no colour "${color}"`);
    return surface.palette.indexOf(color);
  };
  const given = Object.entries(legend).map(([symbol, color]): [string, number[]] => [
    symbol,
    [valueFor(color)],
  ]);
  const blank = surface.isIndexed ? [surface.key ?? 0] : ["#0000", "#000"].map(valueFor);
  const digits = [...(surface.isIndexed ? DIGITS : "")].map((digit, index): [string, number[]] => [
    digit,
    [index],
  ]);
  return new Map([...given, [".", blank], ...digits, ...given]);
}

/**
 * Throws unless a surface has exactly the pixels of a PNG file, and then leaves what it has beside that, as
 * NAME.actual.png. A file that does not exist yet is written, except where CI is set; so is every file while
 * UTSUSHI_UPDATE is set. It works under any test runner.
 */
export function expectPictureFile(surface: Surface, file: string | URL): void {
  const path = pathOf(file);
  const actualPath = `${path.replace(/\.png$/i, "")}.actual.png`;
  const save = (to: string): void => {
    mkdirSync(dirname(to), { recursive: true });
    writeFileSync(to, encodePng(surface));
  };
  const cause = existsSync(path) ? differenceFrom(surface, path) : "there is no such picture";
  const accepted =
    cause === undefined || process.env.UTSUSHI_UPDATE || (!existsSync(path) && !process.env.CI);
  if (cause !== undefined) save(accepted ? path : actualPath);
  if (accepted) {
    rmSync(actualPath, { force: true });
    return;
  }
  const message = `${path}: ${cause}. Look at ${actualPath}; if it is right, run again with UTSUSHI_UPDATE=1`;
  throw new AssertionError({ message, stackStartFn: expectPictureFile });
}

function differenceFrom(surface: Surface, path: string): string | undefined {
  const { width, height, rgba } = decodePicture(readFileSync(path), path);
  if (width !== surface.width || height !== surface.height) {
    return `it is ${width}×${height}, but the surface is ${surface.width}×${surface.height}`;
  }
  const [wanted, seen] = [pixelsOf(rgba), pixelsOf(surface.toRGBA())];
  // What colour a transparent pixel has is nobody's business.
  const differs = (pixel: number, at: number): boolean =>
    pixel !== wanted[at] && (pixel | wanted[at]!) >>> 24 > 0;
  const first = seen.findIndex(differs);
  if (first < 0) return undefined;
  const place = `${first % width}, ${Math.floor(first / width)}`;
  const count = seen.filter(differs).length;
  return `${count} of its pixels differ; the first, at ${place}, is ${toHex(seen[first]!)}, not ${toHex(wanted[first]!)}`;
}
