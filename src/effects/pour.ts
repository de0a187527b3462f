import { clamp } from "../math/geometry.ts";
import { noise } from "../math/noise.ts";
import { checkRange, type Effect, type EffectOptions } from "./effect.ts";
import { drawRows } from "./melt.ts";
import { recent } from "./recent.ts";

/** The options of `pour`. */
export interface PourOptions extends EffectOptions {
  /** How long each row takes to settle; 2 by default. */
  readonly rowTicks?: number;
}

/** The picture builds up from the bottom, as if poured from the top of the screen. Before it starts, nothing shows. */
export function pour({ delayTicks = 0, rowTicks = 2 }: PourOptions = {}): Effect {
  checkRange("delayTicks", delayTicks, 0);
  checkRange("rowTicks", rowTicks, 0.001, 1000);
  return {
    ticks: (_screen, picture) => Math.ceil(delayTicks + picture.height * rowTicks),
    draw(target, picture, x, y, tick) {
      const settled = Math.floor((tick - delayTicks) / rowTicks) + 1;
      if (settled > picture.height) target.blit(picture, x, y);
      else if (settled > 0) {
        const source = picture === target ? picture.clone() : picture;
        const row = picture.height - settled;
        const line = Math.floor(y) + row;
        const top = target.pen.cameraY;
        drawRows(target, source, row, 1, x, top, line - top);
        drawRows(target, source, row, settled, x, line, settled);
      }
    },
  };
}

const STREAMS = 40;
/** The shares of the whole time within which the streams start, and that each takes to reach the bottom. */
const STAGGER = 0.12;
const FALL = 0.08;

/** When a stream starts, how fast it widens, and where in its lane it lies, each from 0 up to 1. */
type Chances = Readonly<Record<"start" | "growth" | "place", number>>;

function makeChances(lane: number, seed: number): Chances[] {
  return Array.from({ length: STREAMS }, (_, index) => {
    const left = index * lane;
    return { start: noise(left, seed), growth: noise(left, seed, 1), place: noise(left, seed, 2) };
  });
}

const from = { x: 0, y: 0, w: 0, h: 1 };
const stream = { x: 0, y: 0, w: 0, h: 0 };
const part = { from };

/**
 * A pour for a picture that covers the screen, whose one wide stream would at once hide all that lies under it. The
 * rows settle as in `pour`, fed by narrow streams that fall one after another and widen until they meet.
 */
export function pourInStreams(seed = 1): Effect {
  const whole = pour();
  return {
    ticks: whole.ticks,
    draw(target, picture, x, y, tick) {
      const { width, height } = picture;
      const ticks = whole.ticks(target, picture, x, y);
      const progress = tick / ticks;
      const settled = clamp(Math.floor((tick * height) / ticks) + 1, 0, height);
      const row = height - settled;
      const lane = Math.max(4, Math.ceil(width / STREAMS));
      const chances = recent<Chances[]>("streams", lane, seed);
      chances.value ??= makeChances(lane, seed);
      for (let left = 0; left < width && settled > 0; left += lane) {
        const { start, growth, place } = chances.value[left / lane]!;
        const fallen = Math.min(Math.max((progress - STAGGER * start) / FALL, 0), 1);
        const w = Math.ceil(lane * Math.min(1, 0.1 + progress * (0.6 + 0.6 * growth)));
        from.x = left + Math.floor((lane - w) * place);
        from.y = row;
        from.w = stream.w = Math.min(w, width - from.x);
        stream.x = x + from.x;
        stream.y = y;
        stream.h = Math.floor(row * fallen * fallen);
        if (stream.w > 0 && stream.h > 0) target.stretch(picture, stream, part);
      }
      if (settled > 0) drawRows(target, picture, row, settled, x, y + row, settled);
    },
  };
}
