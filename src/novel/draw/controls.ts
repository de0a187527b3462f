import type { Color } from "../../gfx/color.ts";
import type { Surface } from "../../gfx/surface.ts";
import { drawPage } from "../../text/draw-page.ts";
import { inset, type Look } from "../look.ts";
import { type Caption, type Control, caption } from "../views/view.ts";
import { drawThumbnail, type Easel } from "./pictures.ts";
import { fill, glow, rounded } from "./shapes.ts";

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
  const thick = look.px(6);
  const knob = look.px(focused ? 26 : 22);
  const track = { ...part!, y: part!.y + ((part!.h - thick) >> 1), h: thick };
  const filled = Math.round((track.w * value) / max);
  rounded(target, track, thick, colors.line);
  rounded(target, { ...track, w: filled }, thick, colors.accent);
  const at = { x: track.x + filled - (knob >> 1), y: track.y + ((thick - knob) >> 1), w: knob, h: knob };
  rounded(target, at, knob, colors.text);
}

function drawSwitch(look: Look, target: Surface, { area, on }: Control): void {
  const { colors } = look;
  const h = 2 * look.px(15);
  const w = look.px(56);
  const track = { x: area.x + area.w - look.px(24) - w, y: area.y + ((area.h - h) >> 1), w, h };
  rounded(target, track, h, on ? colors.accent : colors.line);
  const knob = inset({ ...track, x: on ? track.x + w - h : track.x, w: h }, look.px(4));
  rounded(target, knob, h, on ? colors.panel : colors.muted);
}

/** The button that opens the menu where there is no row of them. A mouse finds it by pointing. */
function drawCorner({ look, state }: Easel, target: Surface, { area }: Control, focused: boolean): void {
  if (!focused && !state.device.touch && !state.reading?.arcade) return;
  // In classic text it keeps to the margin, though a press anywhere near it counts.
  const small = { x: area.x + area.w - look.px(50), y: look.px(2), w: look.px(48), h: look.px(27) };
  const face = look.classic ? small : inset(area, look.px(14));
  const bars = inset(face, look.px(14), look.px(look.classic ? 7 : 17));
  const thick = look.px(2);
  rounded(target, face, look.corners, focused ? look.colors.box : look.colors.shadow);
  for (let bar = 0; bar < 3; bar++) {
    fill(target, bars.x, bars.y + ((bar * (bars.h - thick)) >> 1), bars.w, thick, look.colors.text);
  }
}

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
        fill(target, area.x, area.y, look.px(3), area.h, colors.accent);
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
      if (kind === "field")
        drawCaptions(
          look,
          target,
          [caption(look, state.typed, inset(area, look.px(20), 0), { size: 28 })],
          colors.text,
        );
      break;
    case "quick":
      // Rollback is never dimmed here, so that a loaded page looks exactly like the one that was saved.
      if (!focused && !on) ink = colors.muted;
      if (on)
        fill(
          target,
          area.x + (area.w >> 2),
          area.y + area.h - look.px(10),
          area.w >> 1,
          look.px(2),
          colors.accent,
        );
      break;
    case "corner":
      drawCorner(easel, target, control, focused);
  }
  drawCaptions(look, target, control.captions, ink, onPicture && !on);
}
