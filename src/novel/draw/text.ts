// The story's text: the page, the box with its name plate, and the wait cursor.
import type { Surface } from "../../gfx/surface.ts";
import type { Rect } from "../../math/geometry.ts";
import type { Speaker, Stage } from "../../script/stage.ts";
import { caretAt, drawPage } from "../../text/draw-page.ts";
import type { TextPage } from "../../text/types.ts";
import { faded, type Look } from "../look.ts";
import { latest, memoized } from "../memo.ts";
import type { Block, Leaf } from "../pagination.ts";
import { CLASSIC_SHADOW, drawBlock } from "./block.ts";
import { drawStage, type Easel, pictureOf } from "./pictures.ts";
import { arrow, plate, rect } from "./shapes.ts";

const name = { color: 0 };

const boxOf = memoized((look: Look, area: Rect) => look.boxAround(area));

const nameplateOf = latest((look: Look, speaker: Speaker, area: Rect) => {
  const size = Math.round(look.storyFont.size * 0.92);
  const span = { text: speaker.name, bold: true, size, color: speaker.color ?? undefined };
  const page = look.storyFont.layout([span], { width: area.w, height: 1 })[0]!;
  const pad = look.px(22);
  const h = page.height + look.px(12);
  const y = Math.max(0, boxOf(look, area).y - h + look.px(14));
  const rim = faded(speaker.color ?? look.colors.accent, 0.55);
  return { page, rim, face: { x: area.x - pad, y, w: page.width + 2 * pad, h } };
});

function drawBox(easel: Easel, target: Surface, area: Rect, speaker: Speaker | null, visible: boolean): void {
  const { look, story } = easel;
  const { colors, corners } = look;
  const picture = visible ? pictureOf(easel, story.theme.boxImage) : undefined;
  if (picture) target.stretch(picture, boxOf(look, area));
  else if (visible) plate(target, boxOf(look, area), corners, colors.box, colors.line);
  if (!speaker?.name) return;
  const { page, rim, face } = nameplateOf(look, speaker, area);
  plate(target, face, corners, colors.panel, rim);
  name.color = colors.accent;
  drawPage(target, page, area.x, face.y + look.px(6), name);
}

/** What draws a stage again, over text that a picture has covered. */
const covererOf = latest((stage: Stage, easel: Easel, target: Surface) => () => {
  target.clear(0);
  drawStage(easel, target, stage);
});

const caretOf = latest((_: Look, page: TextPage, count: number) => caretAt(page, count));

/** Draws a screenful with `shown` of its characters typed and `cues` of its cues run. */
export function drawLeaf(
  easel: Easel,
  target: Surface,
  { layers }: Leaf,
  stage: Stage,
  speaker: Speaker | null,
  shown: number,
  cues: number,
): void {
  const { look } = easel;
  let ground: Block["kind"] | undefined;
  for (const layer of layers) {
    if (layer.kind === "cover") {
      if (cues >= layer.cues) target.clip(layer.area, covererOf(stage, easel, target));
      continue;
    }
    if (layer.kind === "adv" && ground !== "adv") drawBox(easel, target, layer.area, speaker, stage.box);
    else if (layer.kind === "nvl" && !ground && stage.box) target.fillRect(look.screen, look.colors.page);
    if (layer.kind !== "classic") ground = layer.kind;
    drawBlock(look, target, layer, shown, stage.box);
  }
}

/** The mark that says that the story waits: in the corner of the box, or else where the next letter would go. */
export function drawCursor(
  { look }: Easel,
  target: Surface,
  { layers }: Leaf,
  shown: number,
  isClassic: boolean,
): void {
  let block: Block | undefined;
  for (const layer of layers) if (layer.kind !== "cover" && (layer.first < shown || !block)) block = layer;
  const { colors, screen, areas } = look;
  const font = isClassic ? look.classicFont : look.storyFont;
  const size = Math.max(4, Math.round(font.size * 0.56));
  const area = block?.area ?? (isClassic ? areas.classic : areas.adv);
  let x = area.x + area.w + look.px(4);
  let y = area.y + area.h - size - look.px(4);
  if (isClassic || (block && block.kind !== "adv")) {
    const caret = block ? caretOf(look, block.page, shown - block.first) : rect(0, 0, 0, 0);
    x = area.x + Math.ceil(caret.x) + (size >> 2) + 1;
    y = area.y + caret.y + (((caret.h || font.size) - size) >> 1) + 1;
  }
  x = Math.min(x, screen.w - size - 1);
  y = Math.min(y, screen.h - size - 1);
  if (isClassic) arrow(target, x + 1, y + 1, size, CLASSIC_SHADOW.color);
  arrow(target, x, y, size, isClassic ? colors.classic : colors.accent);
}
