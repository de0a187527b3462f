import { checkRange, type Effect, type EffectOptions } from "./effect.ts";
import { drawRows } from "./melt.ts";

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
