import type { Color } from "../gfx/color.ts";
import type { Surface } from "../gfx/surface.ts";
import { clamp, type Rect } from "../math/geometry.ts";
import type { PageOptions, TextPage } from "./types.ts";

const MAX_OUTLINE = 16;
/** No flourish or reading lies this many ems above or below its character. */
const REACH_EMS = 4;
/** A field that starts as undefined keeps a fraction boxed, so it is boxed once for a page and not for each glyph. */
const stampOptions = new (class {
  alpha: number | undefined;
})();

/** One layer of a page: each glyph grown by `border`, in `color`, or in its span's own if `tinted`. */
function drawLayer(
  target: Surface,
  page: TextPage,
  count: number,
  x: number,
  y: number,
  border: number,
  color: Color,
  tinted: boolean,
): boolean {
  const { characters } = page;
  const { pen } = target;
  let whole = true;
  for (let at = 0; at < count; at++) {
    const character = characters[at]!;
    const top = y + character.y - pen.cameraY;
    const reach = REACH_EMS * character.h + border;
    if (top - reach > pen.bottom || top + character.h + reach < pen.top) continue;
    const ink = tinted ? (character.color ?? color) : color;
    for (let each = 0; each < character.figures.length; each++) {
      const figure = character.figures[each]!;
      const mask = figure.masks.mask(figure, border);
      if (mask === undefined) whole = false;
      if (!mask) continue;
      const left = x + Math.floor(figure.x) + mask.left;
      target.stamp(mask.surface, left, y + figure.y + mask.top, ink, stampOptions);
    }
  }
  return whole;
}

/**
 * Draws a page with the top left of its box at (x, y). Each glyph is a drawing call of its own, so raising `count`
 * by one makes the screen redraw only that character.
 *
 * Returns false if a built game is still fetching a glyph. On the screen that needs no care, as the frame is
 * drawn again before it is shown; on a surface that you keep, draw again.
 */
export function drawPage(
  target: Surface,
  page: TextPage,
  x: number,
  y: number,
  options: PageOptions,
): boolean {
  const { color, shadow, outline } = options;
  const count = Math.floor(Math.min(options.count ?? page.characters.length, page.characters.length));
  const border = outline ? clamp(Math.round(outline.width ?? 1) || 0, 0, MAX_OUTLINE) : 0;
  const left = Math.floor(x);
  const top = Math.floor(y);
  stampOptions.alpha = options.alpha;
  // Layer by layer, so that no glyph's border or shadow falls on its neighbour.
  if (shadow) {
    drawLayer(
      target,
      page,
      count,
      left + (shadow.x ?? 1),
      top + (shadow.y ?? 1),
      border,
      shadow.color,
      false,
    );
  }
  if (outline && border) drawLayer(target, page, count, left, top, border, outline.color, false);
  return drawLayer(target, page, count, left, top, 0, color, true);
}

/**
 * The em box after the first `count` characters of a page, with no width: the place for a caret or a wait cursor.
 * After a "\n" it is at the start of the next line. It may be at the very edge of the box.
 */
export function caretAt(page: TextPage, count = page.characters.length): Rect {
  const shown = clamp(Math.floor(count), 0, page.characters.length);
  const before = page.characters[shown - 1];
  const after = page.characters[shown];
  if (before && !/^[\n\r]/.test(before.text))
    return { x: before.x + before.w, y: before.y, w: 0, h: before.h };
  if (after) return { x: after.x, y: after.y, w: 0, h: after.h };
  return { x: page.end.x, y: page.end.y, w: 0, h: before?.h ?? page.end.height };
}
