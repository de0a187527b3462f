// The lesson: three ways to put a moving cursor on a still picture.
import { type Asset, image, type Loaded, type Point, type Redraw, Screen } from "utsushi";
import { GLOW, LANTERNS } from "./lanterns.ts";
import { SIZE } from "./rules.ts";

export const WAYS = [
  {
    redraw: "everything",
    name: "EVERYTHING",
    moral: "Right, but it paints the whole lake to move one match.",
  },
  { redraw: "over", name: "CURSOR ALONE", moral: "Cheap, but nothing rubs out the old match." },
  { redraw: "changed", name: "WHAT CHANGED", moral: "Right and cheap: only where it was, and where it is." },
] as const satisfies readonly { redraw: Redraw; name: string; moral: string }[];

/**
 * A game would draw straight on its screen. This one draws on a screen of its own and then shows that, because
 * the tint and the counter are changes too, and would otherwise count themselves.
 */
const bench: Asset<Screen> = { create: () => new Screen(SIZE, SIZE) };

export const sceneAssets = {
  bench,
  lake: image("lake.png"),
  glows: image("glows.png"),
  match: image("match.png", { key: "#000000" }),
};

export interface Scene {
  readonly cursor: Point;
  readonly burning: boolean;
  readonly lit: readonly number[];
}

const CURSOR = { size: 32, headX: 10, headY: 18 };

export function drawCursor(
  { cursor, burning }: Scene,
  screen: Screen,
  assets: Loaded<typeof sceneAssets>,
): void {
  const from = { x: burning ? CURSOR.size : 0, y: 0, w: CURSOR.size, h: CURSOR.size };
  screen.blit(assets.match, cursor.x - CURSOR.headX, cursor.y - CURSOR.headY, { from });
}

/** "everything" and "changed" make the very same calls. Only the engine's work differs. */
export function drawScene(
  scene: Scene,
  redraw: Redraw,
  screen: Screen,
  assets: Loaded<typeof sceneAssets>,
): void {
  screen.redraw = redraw;
  if (redraw !== "over") {
    screen.blit(assets.lake, 0, 0);
    for (const number of scene.lit) {
      const { x, y } = LANTERNS[number]!;
      screen.blit(assets.glows, x - GLOW.x, y - GLOW.y, {
        from: { x: number * GLOW.w, y: 0, w: GLOW.w, h: GLOW.h },
      });
    }
  }
  drawCursor(scene, screen, assets);
}
