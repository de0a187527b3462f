import type { Color } from "../../gfx/color.ts";
import type { Surface } from "../../gfx/surface.ts";
import type { Rect } from "../../math/geometry.ts";
import { drawPage } from "../../text/draw-page.ts";
import { inset, type Look } from "../look.ts";
import { latest, memoized } from "../memo.ts";
import { type Caption, type Control, caption } from "../views/view.ts";
import { drawThumbnail, type Easel } from "./pictures.ts";
import { glow, rect, rounded } from "./shapes.ts";

const plain: { color: Color } = { color: 0 };
const shaded = { color: 0 as Color, shadow: { color: 0 } };

/** With `shadow`, for text that stands on the story's picture. */
export function drawCaptions(
  look: Look,
  target: Surface,
  captions: readonly Caption[],
  ink: Color,
  shadow = false,
): void {
  const options = shadow ? shaded : plain;
  shaded.shadow.color = look.colors.shadow;
  for (const { page, x, y, color } of captions) {
    options.color = color ?? ink;
    drawPage(target, page, x, y, options);
  }
}

function drawSlider(
  look: Look,
  target: Surface,
  { part, value = 0, max = 1 }: Control,
  focused: boolean,
): void {
  const { colors } = look;
  const { x, y, w, h } = part!;
  const thick = look.px(6);
  const knob = look.px(focused ? 26 : 22);
  const top = y + ((h - thick) >> 1);
  const filled = Math.round((w * value) / max);
  rounded(target, rect(x, top, w, thick), thick, colors.line);
  rounded(target, rect(x, top, filled, thick), thick, colors.accent);
  rounded(target, rect(x + filled - (knob >> 1), top + ((thick - knob) >> 1), knob, knob), knob, colors.text);
}

function drawSwitch(look: Look, target: Surface, { area, on }: Control): void {
  const { colors } = look;
  const h = 2 * look.px(15);
  const w = look.px(56);
  const x = area.x + area.w - look.px(24) - w;
  const y = area.y + ((area.h - h) >> 1);
  const gap = look.px(4);
  rounded(target, rect(x, y, w, h), h, on ? colors.accent : colors.line);
  const knob = rect(x + (on ? w - h : 0) + gap, y + gap, h - 2 * gap, h - 2 * gap);
  rounded(target, knob, h, on ? colors.panel : colors.muted);
}

const cornerOf = memoized((look: Look, area: Rect) => {
  // In classic text it keeps to the margin, though a press anywhere near it counts.
  const small = { x: area.x + area.w - look.px(50), y: look.px(2), w: look.px(48), h: look.px(27) };
  const face = look.classic ? small : inset(area, look.px(14));
  const { x, y, w, h } = inset(face, look.px(14), look.px(look.classic ? 7 : 17));
  const thick = look.px(2);
  return { face, bars: [0, 1, 2].map((bar) => ({ x, y: y + ((bar * (h - thick)) >> 1), w, h: thick })) };
});

/** The button that opens the menu where there is no row of them. A mouse finds it by pointing. */
function drawCorner({ look, state }: Easel, target: Surface, { area }: Control, focused: boolean): void {
  if (!focused && !state.device.touch && !state.reading?.arcade) return;
  const { face, bars } = cornerOf(look, area);
  rounded(target, face, look.corners, focused ? look.colors.box : look.colors.shadow);
  for (const bar of bars) target.fillRect(bar, look.colors.text);
}

const typedOf = latest((look: Look, typed: string, area: Rect) => [
  caption(look, typed, inset(area, look.px(20), 0), { size: 28 }),
]);

export function drawControl(
  easel: Easel,
  target: Surface,
  control: Control,
  focused: boolean,
  onPicture: boolean,
): void {
  const { look, state } = easel;
  const { colors, corners } = look;
  const { kind, area, disabled, on } = control;
  let ink = disabled ? colors.faint : focused || (on && kind !== "switch") ? colors.accent : colors.text;
  switch (kind) {
    case "item":
    case "slider":
    case "switch":
      if (focused) {
        glow(target, area, colors.highlight, "left");
        target.fillRect(rect(area.x, area.y, look.px(3), area.h), colors.accent);
      }
      if (kind === "slider") drawSlider(look, target, control, focused);
      if (kind === "switch") drawSwitch(look, target, control);
      break;
    case "button":
    case "card":
    case "option":
    case "field":
      rounded(target, area, corners, kind === "option" ? colors.box : on ? colors.accent : colors.well);
      if (focused && !on) rounded(target, area, corners, colors.wash);
      if (focused) rounded(target, area, corners, on ? colors.text : colors.accent, Math.min(8, look.px(2)));
      else if (!on) rounded(target, area, corners, disabled ? colors.well : colors.line, 1);
      if (on) ink = colors.panel;
      if (control.stage) drawThumbnail(easel, target, control.stage, control.part!);
      else if (kind === "card") target.fillRect(control.part!, colors.well);
      if (kind === "field") drawCaptions(look, target, typedOf(look, state.typed, area), colors.text);
      break;
    case "quick":
      // Rollback is never dimmed here, so that a loaded page looks exactly like the one that was saved.
      if (!focused && !on) ink = colors.muted;
      if (on) {
        const line = rect(area.x + (area.w >> 2), area.y + area.h - look.px(10), area.w >> 1, look.px(2));
        target.fillRect(line, colors.accent);
      }
      break;
    case "corner":
      drawCorner(easel, target, control, focused);
  }
  drawCaptions(look, target, control.captions, ink, onPicture && !on);
}
