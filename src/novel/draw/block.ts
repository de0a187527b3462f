import { rgb } from "../../gfx/color.ts";
import type { Surface } from "../../gfx/surface.ts";
import type { CopiedText } from "../../script/copied-text.ts";
import { drawPage } from "../../text/draw-page.ts";
import type { Look } from "../look.ts";
import { latest } from "../memo.ts";
import { ALL, type Block, leavesOf } from "../pagination.ts";

export const CLASSIC_SHADOW = { color: rgb(10, 10, 10) };
const classic = { color: 0, count: 0, shadow: CLASSIC_SHADOW };
const boxed = { color: 0, count: 0 };
const bare = { color: 0, count: 0, outline: { color: 0, width: 2 } };

/** Draws as much of a block as is typed. With no box behind it, `.story` text gets an outline. */
export function drawBlock(
  { colors }: Look,
  target: Surface,
  { kind, page, area, first }: Block,
  shown: number,
  box: boolean,
): void {
  const options = kind === "classic" ? classic : box ? boxed : bare;
  options.color = kind === "classic" ? colors.classic : colors.text;
  options.count = Math.max(0, shown - first);
  bare.outline.color = colors.panel;
  drawPage(target, page, area.x, area.y, options);
}

/** What draws a piece of text on a surface, once the clip is set. */
const copierOf = latest((piece: CopiedText, look: Look, target: Surface) => {
  const { layers } = leavesOf(look, piece.page)[0]!;
  const blocks = layers
    .slice(layers.findLastIndex(({ kind }) => kind === "cover") + 1)
    .filter((layer): layer is Block => layer.kind === "classic");
  const origin = { x: piece.sx - piece.x, y: piece.sy - piece.y };
  const draw = () => {
    for (const block of blocks) drawBlock(look, target, block, ALL, false);
  };
  return () => target.camera(origin, draw);
});

/** Draws text that `#g_copy` carried along with a picture. */
export function drawCopiedText(look: Look, target: Surface, piece: CopiedText): void {
  target.clip(piece, copierOf(piece, look, target));
}
