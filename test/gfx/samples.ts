import fc from "fast-check";
import { Random, rgb, Surface } from "utsushi";

/** Runs a property on seeded generators, so that a failure names the seed that repeats it. */
export function forSeeds(numRuns, property) {
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(fc.integer())), (seed) => void property(new Random(seed))),
    { seed: 1, numRuns: numRuns * Number(process.env.THOROUGH ?? 1) },
  );
}

export const COLORS = Array.from({ length: 256 }, (_, index) => rgb(index, (index * 7) & 255, 255 - index));

/** A surface with short and long stretches of clear, solid and, if "soft", translucent pixels. */
export function randomSurface(random, width, height, kind) {
  const indexed = kind.startsWith("indexed");
  const key = kind === "indexed keyed" ? random.pick([0, 9, 255]) : undefined;
  const alphas = { soft: [0, 255, -1], keyed: [0, 255], "indexed keyed": [0, 255] }[kind] ?? [255];
  const longest = random.pick([2, 12, 90]);
  const bytes = [];
  for (let at = 0, left = 0, alpha = 0; at < width * height; at++, left--) {
    if (left === 0) [left, alpha] = [random.int(1, longest), random.pick(alphas)];
    const noise = random.int(0, 0xffffffff);
    if (indexed) bytes.push(alpha ? noise & 255 : key);
    else bytes.push(noise & 255, (noise >> 8) & 255, (noise >> 16) & 255, alpha < 0 ? noise >>> 24 : alpha);
  }
  if (!indexed) return Surface.fromRGBA(width, height, bytes);
  return Surface.fromIndices(width, height, bytes, { key, palette: COLORS });
}

export const kindsFor = (indexed) => [
  "indexed",
  "indexed keyed",
  ...(indexed ? [] : ["solid", "keyed", "soft"]),
];

export function randomColor(random, indexed) {
  const byte = () => random.int(0, 255);
  return indexed ? byte() : rgb(byte(), byte(), byte(), random.pick([255, 255, byte()]));
}

export function randomRect(random, width, height) {
  const x = random.int(-12, width);
  const y = random.int(-12, height);
  return { x, y, w: random.int(0, width), h: random.int(0, height) };
}

/** Any drawing call, as a function of the surface to make it on. */
export function randomCall(random, { width, height, isIndexed }, sources, mask) {
  const point = () => ({
    x: random.int(-20, width + 20) + random.pick([0, 0.5]),
    y: random.int(-20, height + 20),
  });
  const [a, b, c, d] = [point(), point(), point(), point()];
  const area = randomRect(random, width, height);
  const color = randomColor(random, isIndexed);
  const style = { dither: random.pick([1, 1, random.float()]), thickness: random.int(1, 5) };
  const radius = random.int(0, 30);
  const source = random.pick(sources);
  const sometimes = (value) => (random.int(0, 3) ? undefined : value);
  const options = {
    from: sometimes(randomRect(random, source.width, source.height)),
    flipX: sometimes(true),
    flipY: sometimes(true),
    alpha: sometimes(random.float()),
    rotate: sometimes(random.float() * 7),
    remap: source.isIndexed ? sometimes({ 3: 200, 9: 1, 77: 0 }) : undefined,
  };
  return random.pick([
    (on) => on.blit(source, a.x, a.y),
    (on) => on.blit(source, a.x - 20, a.y - 20),
    (on) => on.blit(source, 0, 0, { alpha: options.alpha }),
    (on) => on.blit(source, a.x, a.y, options),
    (on) => on.stretch(source, area, options),
    (on) => on.stamp(mask, a.x, a.y, color, { ...options, scale: 1 + (radius % 3) }),
    (on) => on.stretch(source, { ...area, w: 1 }, options),
    // Opaque, since a screen blends a translucent pixel where another surface takes it as it is.
    (on) => [a, b, c, d].map(({ x, y }) => on.set(x, y, color & 0xffffff)),
    (on) => on.fillRect(area, color, style),
    (on) => on.strokeRect(area, color, style),
    (on) => on.line(a.x, a.y, b.x, b.y, color, style),
    (on) => on.fillCircle(a.x, a.y, radius, color, style),
    (on) => on.strokeEllipse(area, color, style),
    (on) => on.fillPolygon([a, b, c, d], color, style),
    (on) => on.text("Quick 123\nfox", a.x, a.y, color),
  ]);
}

/** Where two runs of bytes first differ by more than `tolerance`, or "nowhere". */
export function difference(actual, expected, tolerance = 0) {
  const at = actual.findIndex((value, index) => !(Math.abs(value - expected[index]) <= tolerance));
  return at < 0 && actual.length === expected.length
    ? "nowhere"
    : `at ${at}: ${actual[at]}, not ${expected[at]}`;
}
