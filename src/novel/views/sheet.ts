import type { Rect } from "../../math/geometry.ts";
import { closeMenu } from "../menus.ts";
import { type Showing, wordsOf } from "../state.ts";
import { button, type Control, caption, type View } from "./view.ts";

/** A button at the head of a sheet. */
export type Action = readonly [id: string, label: string, run: Control["run"], disabled?: boolean];

/** The room under a sheet's heading. */
export function sheetBody({ look }: Showing): Rect {
  const w = Math.min(look.screen.w - look.px(80), look.px(1120));
  return { x: (look.screen.w - w) >> 1, y: look.centered(0, 720).y + look.px(120), w, h: look.px(572) };
}

/** A menu that fills the screen: a heading, a row of buttons that ends with Return, and a body. */
export function sheet(
  showing: Showing,
  heading: string,
  body: Omit<View, "ground">,
  actions: readonly Action[] = [],
): View {
  const { look } = showing;
  const { x, y, w } = sheetBody(showing);
  const head = { x, y: y - look.px(96), w, h: look.px(64) };
  const all: Action[] = [...actions, ["close", wordsOf(showing).close, ({ state }) => closeMenu(state)]];
  const buttons = all.map(([id, label, run, disabled = false], index) => {
    const area = { ...head, x: x + w + look.px(12) - (all.length - index) * look.px(152), w: look.px(140) };
    return button(look, id, label, area, run, { disabled });
  });
  return {
    ...body,
    ground: "sheet",
    heading,
    rules: [{ x, y: y - look.px(16), w, h: 1 }, ...(body.rules ?? [])],
    captions: [
      caption(look, heading, head, { size: 38, color: look.colors.accent }),
      ...(body.captions ?? []),
    ],
    controls: [...body.controls, ...buttons],
  };
}
