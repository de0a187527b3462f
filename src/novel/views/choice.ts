import { clamp, type Rect } from "../../math/geometry.ts";
import type { Choice } from "../../script/events.ts";
import type { TextSpan } from "../../script/stage.ts";
import type { TextPage } from "../../text/types.ts";
import type { Look } from "../look.ts";
import { styledSpan } from "../pagination.ts";
import { type Player, type Showing, wordsOf } from "../state.ts";
import { button, type Control, type View } from "./view.ts";

const OPTION_LINES = 3;
const LINE_HEIGHT = 1.4;

function optionWidth(look: Look): number {
  return Math.min(look.screen.w - look.px(200), look.px(800));
}

/** An option's text on its button. Only the first page shows. */
export function layOutOption(look: Look, spans: readonly TextSpan[]): TextPage[] {
  const font = look.classic ? look.classicFont : look.storyFont;
  const height = Math.ceil((OPTION_LINES * LINE_HEIGHT + 0.5) * font.size);
  const width = optionWidth(look) - look.px(56);
  return font.layout(spans.map(styledSpan), { width, height, align: "center", lineHeight: LINE_HEIGHT });
}

/**
 * A button for each option, in the middle of `room`, or with `from` as near to that row as they fit. If there are
 * too many, they scroll.
 */
export function choiceControls(
  showing: Showing,
  options: Choice["options"],
  room: Rect,
  choose: (player: Player, index: number) => void,
  from?: number,
): Pick<View, "controls" | "list"> {
  const { look, state } = showing;
  const words = wordsOf(showing);
  const pages = options.map(({ spans }) => layOutOption(look, spans)[0]!);
  const tallest = pages.reduce((most, page) => Math.max(most, page.height), 0);
  const roomy = options.length * (tallest + look.px(46)) <= room.h;
  const gap = look.px(roomy ? 10 : 6);
  const h = tallest + look.px(roomy ? 28 : 18);
  const count = clamp(Math.floor((room.h + gap) / (h + gap)), 1, options.length);
  const most = options.length - count;
  const scroll = Math.min(state.scroll, most);
  const height = count * (h + gap) - gap;
  const widest = pages.reduce((most, page) => Math.max(most, page.width), 0);
  const w = Math.min(Math.max(widest + look.px(96), look.px(420)), optionWidth(look));
  const textX = ((look.screen.w - optionWidth(look)) >> 1) + look.px(28);
  const x = (look.screen.w - w) >> 1;
  const y = from === undefined ? room.y + ((room.h - height) >> 1) : Math.min(from, room.y + room.h - height);
  const controls = options.map(({ text }, index): Control => {
    const area = { x, y: y + (index - scroll) * (h + gap), w, h };
    const page = pages[index]!;
    return {
      id: `option.${index + 1}`,
      kind: "option",
      label: text.trim() || `${index + 1}`,
      area,
      captions: [{ page, x: textX, y: area.y + ((h - page.height) >> 1) }],
      unseen: index < scroll || index >= scroll + count,
      scrollTo: clamp(scroll, index - count + 1, index),
      run: (player) => choose(player, index),
    };
  });
  if (most === 0) return { controls };
  const side = look.px(72);
  const arrow = (id: "older" | "newer", sign: string, top: number, to: number) =>
    button(
      look,
      id,
      sign,
      { x: x + w + look.px(12), y: top, w: side, h: side },
      (player) => Object.assign(player.state, { scroll: to, focus: `option.${to + 1}` }),
      {
        kind: "option",
        label: words[id],
        passive: true,
        disabled: to === scroll,
      },
    );
  controls.push(
    arrow("older", "▲", y, Math.max(0, scroll - count)),
    arrow("newer", "▼", y + height - side, Math.min(most, scroll + count)),
  );
  return { controls, list: { most, pitch: h + gap, upward: false } };
}
