import { loadAll, type Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";
import { effectKernels } from "../kernels/effects.ts";
import { clamp, type Size } from "../math/geometry.ts";
import { type Effect, firstWhere } from "./effect.ts";
import { inFormatOf, isSolid, kernelsFor, tableOf } from "./kernel-access.ts";
import { particlesFor, type ShatterOptions, shatterSettings } from "./particles.ts";
import { recent } from "./recent.ts";

interface Tables {
  readonly table: Store;
  readonly starts: Store;
}

/**
 * Every visible pixel flies off as a particle, from left to right. It ends when all are below the screen and
 * falling. A tick between two whole ones gives slow motion.
 */
export function shatter(options: ShatterOptions = {}): Effect {
  const settings = shatterSettings(options);
  const { delayTicks, columnsPerTick, jitterTicks, speed, gravity } = settings;
  const name = Object.values(settings).join();
  const tablesName = `particles ${name}`;
  const ticksName = `shatter ${name}`;
  const tablesFor = (size: Size): Tables => {
    const slot = recent<Tables>(tablesName, size.width, size.height);
    if (!slot.value) {
      const { planes, starts } = particlesFor(size, settings);
      slot.value = { table: tableOf(planes, 4), starts: tableOf(starts) };
    }
    return slot.value;
  };
  const lastTick = (size: Size, source: Store | undefined, depth: number): number => {
    const { table, starts } = tablesFor(size);
    loadAll([source, table, starts]);
    const kernels = effectKernels();
    const at = source?.address ?? 0;
    return firstWhere(
      (tick) =>
        !kernels.anyAloft(
          at,
          size.width,
          table.address,
          starts.address,
          depth,
          tick - delayTicks,
          gravity / 2,
        ),
    );
  };
  /** No particle takes more moves than this to fall `depth` for good. */
  const longestFlight = (depth: number): number =>
    (speed + Math.sqrt(speed * speed + 2 * gravity * Math.max(depth, 0))) / gravity + 2;

  return {
    ticks(screen, picture, _x, y) {
      const pixels = picture instanceof Surface ? picture.pen.store : undefined;
      pixels?.frame?.flush();
      const source = pixels && !isSolid(pixels) ? pixels : undefined;
      const depth = screen.height - Math.floor(y);
      const slot = recent<number>(ticksName, picture.width, picture.height, source?.version, depth);
      slot.value ??= lastTick(picture, source, depth);
      return slot.value;
    },
    draw(target, picture, x, y, tick) {
      const age = Math.min(tick - delayTicks, 1e9);
      if (!(age > 0)) return target.blit(picture, x, y);
      // Only the columns between those that are gone and those that still wait need to be treated as particles.
      const { top, bottom, cameraY } = target.pen;
      const depth = cameraY + Math.max(top, bottom) - y;
      const gone = Math.floor(age - jitterTicks - longestFlight(depth)) * columnsPerTick;
      if (gone >= picture.width) return;
      const first = 4 * Math.floor(clamp(gone || 0, 0, picture.width) / 4);
      const end = 4 * Math.ceil(Math.min(Math.ceil(age) * columnsPerTick, picture.width) / 4);
      const source = inFormatOf(target, picture);
      const solid = isSolid(source);
      const { table, starts } = tablesFor(picture);
      const kernels = kernelsFor(
        target,
        Math.floor(x),
        Math.floor(y),
        undefined,
        false,
        source,
        table,
        starts,
      );
      kernels?.shatter(
        target.pen.store.address,
        source.address,
        solid,
        table.address,
        starts.address,
        first,
        end,
        age,
        gravity / 2,
      );
    },
  };
}
