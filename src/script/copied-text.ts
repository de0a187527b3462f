// Text is written on BS, so a copy from there carries it. The machine lays nothing out: it keeps the words, and
// which part of the screen they are seen through.
import { Fault } from "./fault.ts";
import { type Area, carried, outside, WHOLE_SURFACE, type Window } from "./patches.ts";
import type { PageItem, Stage, SurfaceName } from "./stage.ts";

/**
 * Text that was copied to a surface, and lies over its patches. It is what `page` has after its last cover, laid out
 * as that page was. Only the rectangle shows, and its pixel (x, y) is the page's (sx, sy).
 */
export interface CopiedText extends Window {
  readonly page: readonly PageItem[];
}

/** Each piece holds a page, in a save too. */
export const MAX_COPIED_TEXTS = 256;

/** The text that shows on a surface, from back to front. */
function textOn({ copiedText, page, mode }: Stage, name: SurfaceName): readonly CopiedText[] {
  const copied = copiedText?.[name] ?? [];
  if (name !== "BS" || mode === "nvl") return copied;
  let written: CopiedText[] = [];
  let words = false;
  page.forEach((item, index) => {
    if (item.type === "cover") written = written.flatMap((piece) => outside(piece, item));
    words ||= item.type === "text" && item.text.trim() !== "";
    if (!words || (page[index + 1]?.type ?? "cover") !== "cover") return;
    written.push({ page: page.slice(0, index + 1), ...WHOLE_SURFACE, sx: 0, sy: 0 });
    words = false;
  });
  return [...copied, ...written];
}

/** The text that a copy from `source`, moved by (dx, dy), brings into `area`. */
export function textCarried(
  stage: Stage,
  source: SurfaceName,
  area: Area,
  dx: number,
  dy: number,
): CopiedText[] {
  return textOn(stage, source).flatMap((piece) => carried(piece, area, dx, dy));
}

/** The stage with `pieces` in place of whatever copied text one area of a surface had. */
export function withCopiedText(
  stage: Stage,
  name: SurfaceName,
  area: Area,
  pieces: readonly CopiedText[],
): Stage {
  const old = stage.copiedText?.[name] ?? [];
  if (old.length + pieces.length === 0) return stage;
  const all = [...old.flatMap((piece) => outside(piece, area)), ...pieces];
  if (all.length > MAX_COPIED_TEXTS) {
    const message = `#g_copy has cut the text on ${name} into over ${MAX_COPIED_TEXTS} pieces; clear it with #page or #g_load`;
    throw new Fault("bad-value", message);
  }
  return { ...stage, copiedText: { BS: [], BG: [], PT: [], ...stage.copiedText, [name]: all } };
}
