// Each kind of call, as Utsushi and as Canvas 2D make it. Canvas smooths its edges, so the pictures are alike but
// not equal, and are not compared.
import { noise, rgb, Screen, Surface } from "utsushi";

type Context = OffscreenCanvasRenderingContext2D;

interface Call {
  readonly ours: (screen: Screen, x: number, y: number, size: number, sprite: Surface) => void;
  readonly canvas: (context: Context, x: number, y: number, size: number, sprite: ImageBitmap) => void;
}

const INK = rgb(230, 120, 40);
const WASH = rgb(230, 120, 40, 128);
const WORDS = "The quick brown fox";

function path(context: Context, trace: () => void): Context {
  context.beginPath();
  trace();
  return context;
}

/** From a fifth of the size to half as much again. */
function variedSide(size: number, y: number): number {
  return Math.floor(size * (0.2 + (y & 31) / 24));
}

export const CALLS: Record<string, Call> = {
  rectangles: {
    ours: (screen, x, y, size) => screen.fillRect({ x, y, w: size, h: size }, INK),
    canvas: (context, x, y, size) => context.fillRect(x, y, size, size),
  },
  "translucent rectangles": {
    ours: (screen, x, y, size) => screen.fillRect({ x, y, w: size, h: size }, WASH),
    canvas(context, x, y, size) {
      context.globalAlpha = 0.5;
      context.fillRect(x, y, size, size);
    },
  },
  discs: {
    ours: (screen, x, y, size) => screen.fillCircle(x, y, size / 2, INK),
    canvas: (context, x, y, size) => path(context, () => context.arc(x, y, size / 2, 0, 7)).fill(),
  },
  lines: {
    ours: (screen, x, y, size) => screen.line(x, y, x + size, y + (x % size), INK),
    canvas(context, x, y, size) {
      path(context, () => context.moveTo(x, y)).lineTo(x + size, y + (x % size));
      context.stroke();
    },
  },
  triangles: {
    ours: (screen, x, y, size) =>
      screen.fillTriangle({ x, y }, { x: x + size, y: y + 3 }, { x: x + 5, y: y + size }, INK),
    canvas(context, x, y, size) {
      path(context, () => context.moveTo(x, y)).lineTo(x + size, y + 3);
      context.lineTo(x + 5, y + size);
      context.fill();
    },
  },
  "turned sprites": {
    ours: (screen, x, y, _size, sprite) => screen.blit(sprite, x, y, { rotate: x / 50 }),
    canvas(context, x, y, size, sprite) {
      context.translate(x + size / 2, y + size / 2);
      context.rotate(x / 50);
      context.drawImage(sprite, -size / 2, -size / 2);
      context.resetTransform();
    },
  },
  "shrunk sprites": {
    ours: (screen, x, y, size, sprite) => screen.stretch(sprite, { x, y, w: size * 0.75, h: size * 0.75 }),
    canvas: (context, x, y, size, sprite) => context.drawImage(sprite, x, y, size * 0.75, size * 0.75),
  },
  "sprites of many sizes": {
    ours(screen, x, y, size, sprite) {
      const side = variedSide(size, y);
      screen.stretch(sprite, { x, y, w: side, h: side });
    },
    canvas(context, x, y, size, sprite) {
      const side = variedSide(size, y);
      context.drawImage(sprite, x, y, side, side);
    },
  },
  "fading sprites": {
    ours: (screen, x, y, _size, sprite) => screen.blit(sprite, x, y, { alpha: 0.5 }),
    canvas(context, x, y, _size, sprite) {
      context.globalAlpha = 0.5;
      context.drawImage(sprite, x, y);
    },
  },
  // Canvas has no such option, so it is given the recoloured sprite ready made.
  "remapped sprites": {
    ours: (screen, x, y, size) => screen.blit(INDEXED_DISCS.get(size)!, x, y, { remap: { 1: 2 } }),
    canvas: (context, x, y, _size, sprite) => context.drawImage(sprite, x, y),
  },
  "sprites in slices": {
    ours(screen, x, y, size, sprite) {
      for (let at = 0; at < size; at += 4)
        screen.stretch(
          sprite,
          { x: x + at, y, w: 1, h: size + at },
          { from: { x: at, y: 0, w: 1, h: size } },
        );
    },
    canvas(context, x, y, size, sprite) {
      for (let at = 0; at < size; at += 4) context.drawImage(sprite, at, 0, 1, size, x + at, y, 1, size + at);
    },
  },
  "sprays of pixels": {
    ours(screen, x, y, size) {
      for (let at = 0; at < size; at++) screen.set(x + at, y + ((at * 7) % size), INK);
    },
    canvas(context, x, y, size) {
      for (let at = 0; at < size; at++) context.fillRect(x + at, y + ((at * 7) % size), 1, 1);
    },
  },
  "lines of text": {
    ours: (screen, x, y, size) => screen.text(WORDS, x, y, INK, { scale: size > 100 ? 4 : 1 }),
    canvas: (context, x, y) => context.fillText(WORDS, x, y),
  },
};

/** How many calls a frame makes, and how many pixels across each is. */
export const LOADS = [
  [1000, 12],
  [50, 160],
] as const;

const INDEXED_DISCS = new Map<number, Surface>(
  LOADS.map(([, size]) => {
    const options = { palette: [0, 0xffffff, INK], key: 0 };
    const disc = Surface.indexed(size, size, options);
    disc.fillEllipse({ x: 0, y: 0, w: size, h: size }, 1);
    return [size, Surface.fromIndices(size, size, disc.read(), options)];
  }),
);

function places(count: number, draw: (x: number, y: number) => void): () => void {
  const starts = Int32Array.from({ length: 2 * count }, (_, at) => noise(at) * 1920);
  let tick = 0;
  return () => {
    tick++;
    for (let at = 0; at < starts.length; at += 2)
      draw(((starts[at]! + tick) % 640) - 20, (starts[at + 1]! % 480) - 20);
  };
}

function discOf(size: number): Surface {
  const disc = Surface.rgba(size, size);
  disc.fillEllipse({ x: 0, y: 0, w: size, h: size }, INK);
  return Surface.fromRGBA(size, size, disc.read());
}

/** A function that draws the next 640×480 frame, in which everything has moved. */
export function ourFrames(name: string, count: number, size: number): () => void {
  const screen = new Screen(640, 480);
  const sprite = discOf(size);
  const { ours } = CALLS[name]!;
  const draw = places(count, (x, y) => ours(screen, x, y, size, sprite));
  return () => screen.frame(draw);
}

export async function canvasFrames(name: string, count: number, size: number): Promise<() => void> {
  const context = new OffscreenCanvas(640, 480).getContext("2d", { alpha: false, willReadFrequently: true })!;
  const sprite = await createImageBitmap(new ImageData(new Uint8ClampedArray(discOf(size).read()), size));
  const { canvas } = CALLS[name]!;
  const draw = places(count, (x, y) => canvas(context, x, y, size, sprite));
  const font = `${size > 100 ? 40 : 10}px monospace`;
  Object.assign(context, {
    fillStyle: "#e67828",
    strokeStyle: "#e67828",
    imageSmoothingEnabled: false,
    font,
  });
  return () => {
    context.clearRect(0, 0, 640, 480);
    draw();
    context.getImageData(0, 0, 1, 1);
  };
}
