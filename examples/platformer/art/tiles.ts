import { noise, type Surface } from "utsushi";
import { draw, paint, ramp, stack } from "./paint.ts";

export const TILE = 16;
/** The sides of a block of earth that lie open, to be added together. */
export const Open = { top: 1, left: 2, right: 4, bottom: 8 };
export const VARIANTS = 3;

/** The distances to the two nearest stones of a pattern that repeats each tile, and the way to the nearest. */
function stones(x: number, y: number) {
  const middles = [
    [3, 3],
    [11, 5],
    [5, 11],
    [13, 13],
  ] as const;
  const wrap = (distance: number) => ((distance + 24) % TILE) - 8;
  const [first, second] = middles
    .map(([u, v], stone) => ({ stone, dy: wrap(y - v), far: Math.hypot(wrap(x - u), wrap(y - v) * 1.25) }))
    .sort((a, b) => a.far - b.far);
  return { ...first!, gap: second!.far - first!.far };
}

function earth(open: number, variant: number): Surface {
  return paint(TILE, TILE, (x, y) => {
    const top = open & Open.top ? y : 99;
    const side = Math.min(open & Open.left ? x : 99, open & Open.right ? 15 - x : 99);
    const bottom = open & Open.bottom ? 15 - y : 99;
    if (top + side < 2 || bottom + side < 3) return undefined;
    const turf =
      4 +
      Math.round(1.4 * Math.sin((x * Math.PI) / 4 + variant * 2) + noise(x, variant)) +
      (side < 2 ? 3 : 0);
    if (top === 0 || top + side === 2) return "lime";
    if (top < turf - 1) return top === 1 && noise(x, variant, 2) < 0.4 ? "lime" : "grass";
    if (top <= turf) return "moss";
    if (top === turf + 1 || side === 0 || bottom === 0 || bottom + side === 3) return "ink";
    const { stone, dy, gap } = stones(x, y);
    const depth = Math.min(top - 7, side * 1.5, bottom * 2);
    if (gap < 1.3) return "peat";
    if (depth < 9) return dy < -1 || (depth < 4 && dy < 1) ? "clay" : "soil";
    return stone === variant || (stone === 3 && variant === 0) ? "soil" : "peat";
  });
}

const plank = (end: number) =>
  paint(TILE, TILE, (x, y) => {
    if (y > 5 || (x === end && y % 5 === 0)) return undefined;
    if (y === 5 || x === end) return "ink";
    if (x % 8 === 4 && y > 0) return "clay";
    return y === 0 ? "peach" : y < 4 ? "wood" : "clay";
  });

const post = paint(TILE, TILE, (x, y) => x >= 7 && x <= 9 && (x === 7 && y !== 9 ? "soil" : "peat"));

const thorns = draw(`
  ................ ................ ................ ................ ................
  ........c....... ..c.....x.....c. ..x....kxk....x. .kxk...kxk...kxk .kxk..kxxtk..kxk
  kxxtk.kxttk.kxxt kxttkkxxtskkkxtt xxtskkxttsskxxts xtsskxttssskxtss tssskttsssskttss ssssksssssskssss`);

const waves = [0, 1, 2, 3].map((phase) =>
  paint(TILE, TILE, (x, y) => {
    const depth = y - 4 - Math.round(1.2 * Math.sin(((x + phase * 4) * Math.PI) / 8));
    if (depth <= 0) return depth === 0 && "foam";
    if (y === 9 && (x + 16 - phase) % 16 < [3, 5, 3, 0][phase]!) return "peach";
    return ramp(["water", "deep"], (y - 9) / 8, x, y);
  }),
);

const plants = [
  "..h...... h.g..h... g.g.g...h .gggg.g.g",
  ".c....... cyc...... .c....o.. .g...oco. .g.h..o.. gg.g..g.. .gg..gg..",
  "...h... h..g..h .g.g.g. .g.g.g. ..mgm..",
  "..xxt... .xtttts. xttttsss ttssssss",
  ".f...... fcf...f. .f...fcf .m....f. .g..h.g. mg..g.gm",
].map((art) => draw(art));

/** Every tile, by name, in the order of the tileset. */
export const tiles = new Map<string, Surface>();
for (let variant = 0; variant < VARIANTS; variant++) {
  for (let open = 0; open < 16; open++) tiles.set(`earth ${open} ${variant}`, earth(open, variant));
}
tiles.set("plank left", plank(0)).set("plank", plank(-1)).set("plank right", plank(15)).set("post", post);
tiles.set("thorns", thorns).set(
  "depths",
  paint(TILE, TILE, () => "deep"),
);
for (const [phase, wave] of waves.entries()) tiles.set(`wave ${phase}`, wave);
for (const [kind, plant] of plants.entries())
  tiles.set(`plant ${kind}`, stack(TILE, TILE, [plant, 2 + kind, TILE - plant.height]));
export const PLANTS = plants.length;

/** Round clumps of leaves, lit from the upper right, over a trunk if there is room for one. */
function foliage(width: number, height: number, clumps: [x: number, y: number, radius: number][]): Surface {
  return paint(width, height, (x, y) => {
    const rough = noise(x >> 1, y >> 1, 5) * 2.2;
    const clump = clumps.findLast(([u, v, radius]) => Math.hypot(x - u, (y - v) * 1.2) + rough < radius);
    if (clump) {
      const [u, v, radius] = clump;
      const light = ((x - u) * 0.5 - (y - v) * 1.3) / radius + rough * 0.2;
      return ramp(["pine", "moss", "grass"], light * 1.25 + 0.45, x, y, 0.4);
    }
    const across = x - width / 2 - 2 * Math.sin(y / 11);
    const girth = 3 + Math.max(0, y - height + 8) ** 2 / 14;
    if (height < 40 || y < 30 || Math.abs(across) > girth) return undefined;
    return across > girth - 1.5 && y > 50
      ? "clay"
      : across > 0 && noise(x, y >> 2) > 0.3 && y > 47
        ? "soil"
        : "peat";
  });
}

export const scenery = {
  tree: foliage(64, 76, [
    [33, 15, 16],
    [18, 24, 14],
    [47, 25, 14],
    [32, 28, 14],
    [12, 37, 12],
    [52, 38, 12],
    [25, 40, 11],
    [40, 41, 10],
  ]),
  bush: foliage(36, 16, [
    [18, 10, 12],
    [9, 14, 9],
    [27, 14, 9],
  ]),
};
