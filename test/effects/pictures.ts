import { Random, Screen, Surface } from "utsushi";

export const PALETTE = Array.from({ length: 256 }, (_, i) => (i << 16) | (((i * 7) & 255) << 8) | (255 - i));
export const KINDS = ["solid", "keyed", "soft", "indexed", "indexed keyed"];
export const SIZES = [
  [1, 1],
  [3, 7],
  [17, 5],
  [37, 29],
  [64, 16],
];

/** Random pixels. A "keyed" picture has clear ones, and a "soft" one translucent ones too. */
export function speckled(kind, width, height, seed = 1) {
  const random = new Random(seed);
  const holey = kind.endsWith("keyed") || kind === "soft";
  const clear = () => holey && random.float() < 0.3;
  if (kind.startsWith("indexed")) {
    const indices = Array.from({ length: width * height }, () => (clear() ? 5 : random.int(6, 255)));
    return Surface.fromIndices(width, height, indices, { palette: PALETTE, key: holey ? 5 : undefined });
  }
  const alpha = () => (clear() ? 0 : kind === "soft" ? random.pick([255, random.int(1, 254)]) : 255);
  const pixel = () => [random.int(1, 255), random.int(1, 255), random.int(1, 255), alpha()];
  return Surface.fromRGBA(width, height, Array.from({ length: width * height }, pixel).flat());
}

/** Each kind of picture with each kind of screen that can show it. */
export const PAIRS = KINDS.flatMap((kind) =>
  kind.startsWith("indexed")
    ? [
        [kind, true],
        [kind, false],
      ]
    : [[kind, false]],
);

/** What is displayed, as text that is quick to compare, after `draw` on a screen with a backdrop. */
export function shown(width, height, indexed, draw) {
  const screen = new Screen(width, height, indexed ? PALETTE : undefined);
  screen.frame(() => {
    screen.clear(indexed ? 2 : 0x203040);
    draw(screen);
  });
  return Buffer.from(screen.toRGBA()).toString("hex");
}

function drawRow(screen, picture, row, x, line) {
  screen.blit(picture, x, line, { from: { x: 0, y: row, w: picture.width, h: 1 } });
}

/** Melt by its definition, a line at a time. */
export function plainMelt(screen, picture, x, y, t) {
  const h = picture.height;
  const Y = (i) => {
    const n = Math.max(0, t - 3 * (h - 1 - i));
    return y + i + Math.floor((n * (n + 1)) / 100);
  };
  for (let i = 0; i < h; i++) {
    const end = Math.min(i < h - 1 ? Y(i + 1) : Y(i) + 1, screen.height);
    for (let line = Y(i); line < end; line++) drawRow(screen, picture, i, x, line);
  }
}

/** Pour by its definition. */
export function plainPour(screen, picture, x, y, t) {
  const h = picture.height;
  const n = Math.floor(t / 2) + 1;
  for (let i = Math.max(0, h - n); i < h; i++) drawRow(screen, picture, i, x, y + i);
  if (n <= h) for (let line = 0; line < y + h - n; line++) drawRow(screen, picture, h - n, x, line);
}
