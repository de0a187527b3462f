// Runs in the browser: each scene on Canvas 2D, and on our engine in the same page.
import { Screen } from "utsushi";
import { timeInPage } from "../page-timing.ts";
import { gameOf } from "./ours.ts";
import { converted, type Picture } from "./pictures.ts";
import { advance, alphaAt, ITEM, SCENES, type Scene, typedAt } from "./scenes.ts";

export interface PageTrial {
  readonly ms: number;
  /** The checked frame's RGBA, in base64. */
  readonly rgba: string;
}

interface Contender {
  step(tick: number): void;
  read(): Uint8Array | Uint8ClampedArray;
}

function bitmapOf(source: Picture, mirrored: boolean): Promise<ImageBitmap> {
  const { bytes, width, height } = converted(source, false, mirrored);
  return createImageBitmap(new ImageData(new Uint8ClampedArray(bytes), width, height));
}

async function canvas(scene: Scene): Promise<Contender> {
  const { width, height } = scene;
  const layers = scene.layers();
  const bitmaps = await Promise.all(
    layers.map((layer) =>
      Promise.all(layer.pictures.map((source) => bitmapOf(source, layer.mirrored ?? false))),
    ),
  );
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    alpha: false,
    willReadFrequently: true,
  })!;
  context.imageSmoothingEnabled = false;
  return {
    step(tick) {
      advance(layers);
      for (const [index, { items, cell, stretched, fading, typed }] of layers.entries()) {
        const sources = bitmaps[index]!;
        const end = typed ? typedAt(tick, items.length / ITEM) * ITEM : items.length;
        context.globalAlpha = fading ? alphaAt(tick) / 255 : 1;
        for (let at = 0; at < end; at += ITEM) {
          const which = items[at]!;
          const x = items[at + 1]!;
          const y = items[at + 2]!;
          if (stretched) context.drawImage(sources[tick % sources.length]!, 0, 0, width, height);
          else if (cell)
            context.drawImage(
              sources[0]!,
              (which & 7) * cell,
              (which >> 3) * cell,
              cell,
              cell,
              x,
              y,
              cell,
              cell,
            );
          else context.drawImage(sources[which]!, x, y);
        }
      }
      // Reading a pixel makes the canvas finish what it has queued.
      context.getImageData(0, 0, 1, 1);
    },
    read: () => context.getImageData(0, 0, width, height).data,
  };
}

function utsushi(scene: Scene): Contender {
  const game = gameOf(scene);
  const screen = new Screen(scene.width, scene.height, game.palette as number[] | undefined);
  const context = { tick: 0, stored: {}, noise: () => 0 };
  const draw = (): void => game.draw({}, screen, {}, context);
  return {
    step(tick) {
      context.tick = tick;
      game.update({}, undefined as never);
      screen.frame(draw);
    },
    read: () => screen.toRGBA(),
  };
}

async function trial(
  name: string,
  who: "canvas" | "utsushi",
  checkedTick: number,
  budgetMs: number,
): Promise<PageTrial> {
  const scene = SCENES.find((candidate) => candidate.name === name)!;
  const contender = who === "canvas" ? await canvas(scene) : utsushi(scene);
  let tick = 0;
  while (tick < checkedTick) contender.step(++tick);
  const rgba = btoa(Array.from(contender.read(), (byte) => String.fromCharCode(byte)).join(""));
  return { ms: timeInPage(() => contender.step(++tick), budgetMs), rgba };
}

Object.assign(globalThis, { trial });
