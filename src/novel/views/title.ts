import { begin } from "../flow.ts";
import { openMenu } from "../menus.ts";
import { load } from "../saving.ts";
import { newestSlot } from "../slots.ts";
import { type Showing, wordsOf } from "../state.ts";
import type { Action } from "./sheet.ts";
import { openSlots } from "./slots.ts";
import { caption, item, row, type View } from "./view.ts";

export function titleView(showing: Showing): View {
  const { story, look, state } = showing;
  const words = wordsOf(showing);
  const actions: Action[] = [
    ["start", words.start, (player) => begin(player)],
    ["continue", words.continue, (player) => load(player, newestSlot(player)!), !state.resumable],
    ["load", words.load, (player) => openSlots(player, "load")],
    ["endings", words.endings, (player) => openMenu(player.state, { kind: "endings" })],
    ["settings", words.settings, (player) => openMenu(player.state, { kind: "settings" })],
  ];
  const area = look.title;
  const foot = area.y + area.h;
  const size = [68, 56, 44].find(
    (size) => look.font.styled({ size: look.px(size) }).layout(story.title)[0]!.width <= area.w,
  );
  const name = caption(look, story.title, area, { size: size ?? 44, color: look.colors.text });
  const { subtitle, titleLogo } = story.theme;
  const captions = titleLogo ? [] : [{ ...name, y: foot - name.page.height }];
  const under = { ...area, y: foot + look.px(20), h: look.px(48) };
  if (subtitle) captions.push(caption(look, subtitle, under, { color: look.colors.muted }));
  const first = { x: area.x - look.px(24), y: foot + look.px(88), w: look.px(340), h: look.px(66) };
  return {
    ground: "title",
    heading: story.title,
    lines: subtitle ? [subtitle] : [],
    captions,
    controls: actions
      .filter(([id]) => id !== "endings" || story.program.endings.length > 0)
      .map(([id, label, run, disabled = false], index) =>
        item(look, id, label, row(first, index), run, { disabled }),
      ),
  };
}
