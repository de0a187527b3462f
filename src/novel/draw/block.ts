import { rgb } from "../../gfx/color.ts";
import type { Surface } from "../../gfx/surface.ts";
import type { CopiedText } from "../../script/copied-text.ts";
import { drawPage } from "../../text/draw-page.ts";
import type { Look } from "../look.ts";
import { type Block, leavesOf } from "../pagination.ts";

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

/** Draws text that `#g_copy` carried along with a picture. */
export function drawCopiedText(look: Look, target: Surface, piece: CopiedText): void {
  const { layers } = leavesOf(look, piece.page)[0]!;
  const uncovered = layers.slice(layers.findLastIndex(({ kind }) => kind === "cover") + 1);
  target.clip(piece, () =>
    target.camera({ x: piece.sx - piece.x, y: piece.sy - piece.y }, () => {
      for (const layer of uncovered)
        if (layer.kind === "classic") drawBlock(look, target, layer, Infinity, false);
    }),
  );
}
