// The story's text: the page, the box with its name plate, and the wait cursor.
import type { Surface } from "../../gfx/surface.ts";
import type { Rect } from "../../math/geometry.ts";
import type { Speaker, Stage } from "../../script/stage.ts";
import { caretAt, drawPage } from "../../text/draw-page.ts";
import type { TextPage } from "../../text/types.ts";
import { faded, type Look } from "../look.ts";
import type { Block, Leaf } from "../pagination.ts";
import { CLASSIC_SHADOW, drawBlock } from "./block.ts";
import { drawStage, type Easel, pictureOf } from "./pictures.ts";
import { arrow, fill, rounded } from "./shapes.ts";

const plates = new WeakMap<Speaker, { page: TextPage; rim: number }>();
const boxes = new WeakMap<Rect, Rect>();
const plate = { x: 0, y: 0, w: 0, h: 0 };
const name = { color: 0 };

function drawPlate(look: Look, target: Surface, speaker: Speaker, box: Rect, area: Rect): void {
  const { colors } = look;
  if (!plates.has(speaker)) {
    const span = {
      text: speaker.name,
      bold: true,
      size: Math.round(look.storyFont.size * 0.92),
      color: speaker.color ?? undefined,
    };
    const [page] = look.storyFont.layout([span], { width: area.w, height: 1 });
    plates.set(speaker, { page: page!, rim: faded(speaker.color ?? colors.accent, 0.55) });
  }
  const { page, rim } = plates.get(speaker)!;
  const pad = look.px(22);
  plate.w = page.width + 2 * pad;
  plate.h = page.height + look.px(12);
  plate.x = area.x - pad;
  plate.y = Math.max(0, box.y - plate.h + look.px(14));
  rounded(target, plate, look.corners, colors.panel);
  rounded(target, plate, look.corners, rim, 1);
  name.color = colors.accent;
  drawPage(target, page, area.x, plate.y + look.px(6), name);
}

function drawBox(easel: Easel, target: Surface, area: Rect, speaker: Speaker | null, visible: boolean): void {
  const { look, story } = easel;
  if (!boxes.has(area)) boxes.set(area, look.boxAround(area));
  const box = boxes.get(area)!;
  const picture = visible ? pictureOf(easel, story.theme.boxImage) : undefined;
  if (picture) target.stretch(picture, box);
  else if (visible) {
    rounded(target, box, look.corners, look.colors.box);
    rounded(target, box, look.corners, look.colors.line, 1);
  }
  if (speaker?.name) drawPlate(look, target, speaker, box, area);
}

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
  const { screen } = look;
  let ground: Block["kind"] | undefined;
  for (const layer of layers) {
    if (layer.kind === "cover") {
      if (cues < layer.cues) continue;
      target.clip(layer.area, () => {
        target.clear(0);
        drawStage(easel, target, stage);
      });
      continue;
    }
    if (layer.kind === "adv" && ground !== "adv") drawBox(easel, target, layer.area, speaker, stage.box);
    else if (layer.kind === "nvl" && !ground && stage.box)
      fill(target, 0, 0, screen.w, screen.h, look.colors.page);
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
    const caret = block ? caretAt(block.page, shown - block.first) : { x: 0, y: 0, h: font.size };
    x = area.x + Math.ceil(caret.x) + (size >> 2) + 1;
    y = area.y + caret.y + (((caret.h || font.size) - size) >> 1) + 1;
  }
  x = Math.min(x, screen.w - size - 1);
  y = Math.min(y, screen.h - size - 1);
  if (isClassic) arrow(target, x + 1, y + 1, size, CLASSIC_SHADOW.color);
  arrow(target, x, y, size, isClassic ? colors.classic : colors.accent);
}
