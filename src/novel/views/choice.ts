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
  const roomy = pages.reduce((sum, page) => sum + page.height + look.px(46), 0) <= room.h;
  const gap = look.px(roomy ? 10 : 6);
  const padding = look.px(roomy ? 28 : 18);
  const tops = [0];
  for (const page of pages) tops.push(tops.at(-1)! + page.height + padding + gap);
  const spanned = (first: number, last: number) => tops[last + 1]! - tops[first]! - gap;
  /** The least scroll at which an option shows. */
  const reveal = (index: number) => {
    let first = index;
    while (first > 0 && spanned(first - 1, index) <= room.h) first--;
    return first;
  };
  const most = reveal(options.length - 1);
  const scroll = Math.min(state.scroll, most);
  const last = options.findLastIndex((_, index) => reveal(index) <= scroll);
  // A list that scrolls keeps one height, so that its arrows stay under the pointer.
  const height = options.reduce((tallest, _, index) => Math.max(tallest, spanned(reveal(index), index)), 0);
  const widest = pages.reduce((most, page) => Math.max(most, page.width), 0);
  const w = Math.min(Math.max(widest + look.px(96), look.px(420)), optionWidth(look));
  const textX = ((look.screen.w - optionWidth(look)) >> 1) + look.px(28);
  const x = (look.screen.w - w) >> 1;
  const y = from === undefined ? room.y + ((room.h - height) >> 1) : Math.min(from, room.y + room.h - height);
  const controls = options.map(({ text }, index): Control => {
    const area = { x, y: y + tops[index]! - tops[scroll]!, w, h: spanned(index, index) };
    const page = pages[index]!;
    return {
      id: `option.${index + 1}`,
      kind: "option",
      label: text.trim() || `${index + 1}`,
      area,
      captions: [{ page, x: textX, y: area.y + (padding >> 1) }],
      unseen: index < scroll || index > last,
      scrollTo: clamp(scroll, reveal(index), index),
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
    arrow("older", "▲", y, scroll && reveal(scroll - 1)),
    arrow("newer", "▼", y + height - side, Math.min(most, last + 1)),
  );
  return { controls, list: { most, pitch: Math.round(tops.at(-1)! / options.length), upward: false } };
}
