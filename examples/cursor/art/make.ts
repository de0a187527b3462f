// Writes the game's pictures into assets/. Run it with `npx tsx examples/cursor/art/make.ts`.
import { writer } from "../../art/files.ts";
import { pngOf } from "../../art/pixels.ts";
import { GLOW, LANTERNS } from "../lanterns.ts";
import { glows, hex, lake, type Paint, stack } from "./lake.ts";

/** A match, 32 pixels square, and beside it the same one struck. Its head is at (10, 18). Black is the key. */
function matches(column: number, y: number): Paint {
  const [x, struck] = [column % 32, column >= 32];
  const along = Math.max(0, Math.min(1, ((x - 10) * 19 + (y - 18) * 11) / (19 * 19 + 11 * 11)));
  const aside = y - 18 - along * 11;
  const fromStick = Math.hypot(x - 10 - along * 19, aside);
  const fromHead = Math.hypot(x - 10, y - 18);
  // A drop: round below, and drawn up to a point that leans a little.
  const rise = Math.max(0, 16 - y) / 16;
  const flame = Math.hypot((x - 10 - 2 * rise * rise) / (1 - rise * 0.8), (y - 16) * (y < 16 ? 0.5 : 1));
  const where = (covered: boolean, rgb: number) => hex(rgb, Number(covered));
  return stack(
    hex(0x000000),
    where(fromStick < 2.8 || fromHead < 5.2, 0x1a1030),
    where(fromStick < 1.8, aside < 0.3 ? 0xffe9bd : 0xd19a5b),
    where(fromHead < 4.2, x + y > 29 ? 0xb02840 : 0xf04a50),
    where(Math.hypot(x - 8.5, y - 16.5) < 1.3, 0xffc4b8),
    where(struck && flame < 8, 0xf0602c),
    where(struck && flame < 6.2, 0xffb83c),
    where(struck && flame < 3.8, 0xfff8d8),
  );
}

const opaque = ([r, g, b]: Paint) => [r, g, b];
const translucent = ([r, g, b, alpha]: Paint) => (alpha > 0 ? [r, g, b, alpha * 255] : [0, 0, 0, 0]);

const write = writer(new URL("../assets/", import.meta.url));
await write("lake.png", () => pngOf(600, 600, (x, y) => opaque(lake(x, y))));
await write("glows.png", () => pngOf(GLOW.w * LANTERNS.length, GLOW.h, (x, y) => translucent(glows(x, y))));
await write("match.png", () => pngOf(64, 32, (x, y) => opaque(matches(x, y))));
