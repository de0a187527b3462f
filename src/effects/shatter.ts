import { loadAll, type Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";
import { effectKernels } from "../kernels/effects.ts";
import { clamp, type Size } from "../math/geometry.ts";
import { type Effect, firstWhere } from "./effect.ts";
import { inFormatOf, isSolid, runKernel, tableOf } from "./kernel-access.ts";
import { particlesFor, type ShatterOptions, shatterSettings } from "./particles.ts";
import { recent } from "./recent.ts";

/**
 * Every visible pixel flies off as a particle, from left to right. It ends when all are below the screen and
 * falling. A tick between two whole ones gives slow motion.
 */
export function shatter(options: ShatterOptions = {}): Effect {
  const settings = shatterSettings(options);
  const { delayTicks, columnsPerTick, jitterTicks, speed, gravity } = settings;
  const name = Object.values(settings).join();
  const tablesFor = (size: Size): [table: Store, starts: Store] =>
    recent(`particles ${size.width} ${size.height} ${name}`, () => {
      const { planes, starts } = particlesFor(size, settings);
      return [tableOf(planes, 4), tableOf(starts)];
    });
  /** No particle takes more moves than this to fall `depth` for good. */
  const longestFlight = (depth: number): number =>
    (speed + Math.sqrt(speed * speed + 2 * gravity * Math.max(depth, 0))) / gravity + 2;

  return {
    ticks(screen, picture, _x, y) {
      const pixels = picture instanceof Surface ? picture.pen.store : undefined;
      pixels?.frame?.flush();
      const source = pixels && !isSolid(pixels) ? pixels : undefined;
      const depth = screen.height - Math.floor(y);
      return recent(`shatter ${picture.width} ${picture.height} ${source?.version} ${depth} ${name}`, () => {
        const [table, starts] = tablesFor(picture);
        loadAll(source ? [source, table, starts] : [table, starts]);
        const kernels = effectKernels();
        const at = source?.address ?? 0;
        return firstWhere(
          (tick) =>
            !kernels.anyAloft(
              at,
              picture.width,
              table.address,
              starts.address,
              depth,
              tick - delayTicks,
              gravity / 2,
            ),
        );
      });
    },
    draw(target, picture, x, y, tick) {
      const age = Math.min(tick - delayTicks, 1e9);
      if (!(age > 0)) return target.blit(picture, x, y);
      // Only the columns between those that are gone and those that still wait need to be treated as particles.
      const { visible } = target;
      const gone = Math.floor(age - jitterTicks - longestFlight(visible.y + visible.h - y)) * columnsPerTick;
      if (gone >= picture.width) return;
      const first = 4 * Math.floor(clamp(gone || 0, 0, picture.width) / 4);
      const end = 4 * Math.ceil(Math.min(Math.ceil(age) * columnsPerTick, picture.width) / 4);
      const source = inFormatOf(target, picture);
      const solid = isSolid(source);
      const [table, starts] = tablesFor(picture);
      runKernel(
        target,
        visible,
        Math.floor(x),
        Math.floor(y),
        [source, table, starts],
        false,
        (kernels, to) =>
          kernels.shatter(
            to,
            source.address,
            solid,
            table.address,
            starts.address,
            first,
            end,
            age,
            gravity / 2,
          ),
      );
    },
  };
}
