// The two sheets that are only read: the backlog and the endings.
import { clamp } from "../../math/geometry.ts";
import { linesOf } from "../flow.ts";
import { inset, type Look } from "../look.ts";
import { latest } from "../memo.ts";
import type { Line } from "../slots.ts";
import { type Showing, wordsOf } from "../state.ts";
import { type Action, sheet, sheetBody } from "./sheet.ts";
import { type Caption, caption, columns, row, type View } from "./view.ts";

const BACKLOG_ROWS = 15;
const ENDING_ROWS = 6;
const NAME_WIDTH = 190;

function pageButtons(showing: Showing, list: NonNullable<View["list"]>, rows: number): Action[] {
  const words = wordsOf(showing);
  const { scroll } = showing.state;
  const turn = (id: "older" | "newer", by: number): Action => {
    const to = clamp(scroll + (list.upward ? -by : by), 0, list.most);
    return [id, words[id], ({ state }) => Object.assign(state, { scroll: to }), to === scroll];
  };
  return list.most > 0 ? [turn("older", -rows), turn("newer", rows)] : [];
}

/** A line of the backlog, as a page for each row that it fills. */
const rowsOf = latest(({ answer, text }: Line, look: Look, width: number) =>
  look.font.styled({ size: look.px(24) }).layout(answer ? `› ${text}` : text, { width, height: 1 }),
);

export function backlogView(showing: Showing): View {
  const { look, state } = showing;
  const { colors } = look;
  const words = wordsOf(showing);
  const body = inset(sheetBody(showing), look.px(8));
  const lines = [...state.history.flatMap((one) => one.lines), ...linesOf(state.reading!.event)];
  const indent = lines.some(({ speaker }) => speaker) ? look.px(NAME_WIDTH) : 0;
  const rows = lines.flatMap((line) =>
    rowsOf(line, look, body.w - indent).map((page, at) => ({ line, page, at })),
  );
  const pitch = look.px(36);
  const gap = look.px(14);
  /** How many rows fit, counting from one in a direction. */
  const fitting = (from: number, step: number): number => {
    let count = 0;
    for (let height = -gap; rows[from + step * count] && count < BACKLOG_ROWS; count++) {
      height += pitch + (count === 0 || rows[from + step * count + +(step < 0)]!.at === 0 ? gap : 0);
      if (height > body.h) break;
    }
    return count;
  };
  const list = { most: rows.length - fitting(0, 1), pitch, upward: true };
  const end = rows.length - Math.min(state.scroll, list.most);
  const shown = rows.slice(end - fitting(end - 1, -1), end);
  const captions: Caption[] =
    lines.length > 0 ? [] : [caption(look, words.noBacklog, body, { align: "center" })];
  let y = body.y;
  for (const { line, page, at } of shown) {
    if (at === 0 && y > body.y) y += gap;
    if (at === 0 && line.speaker) {
      const area = { x: body.x, y, w: indent - look.px(24), h: page.height };
      const color = line.color ?? colors.accent;
      captions.push(caption(look, line.speaker, area, { size: 22, bold: true, align: "right", color }));
    }
    captions.push({ page, x: body.x + indent, y, color: line.answer ? colors.accent : colors.text });
    y += pitch;
  }
  const said = ({ speaker, text }: Line) => (speaker ? `${speaker}: ${text}` : text);
  const text = said(
    shown.at(-1)?.line ?? { speaker: null, color: null, text: words.noBacklog, answer: false },
  );
  const view = { captions, list, lines: lines.map(said), text, controls: [], first: "close" };
  return sheet(showing, words.backlog, view, pageButtons(showing, list, Math.max(1, shown.length - 1)));
}

export function endingsView(showing: Showing): View {
  const { story, look, state } = showing;
  const { colors } = look;
  const words = wordsOf(showing);
  const body = sheetBody(showing);
  const endings = story.program.endings.map(({ name, title }) =>
    state.memory.endings.includes(name) ? (title ?? name) : null,
  );
  const text = words.reached(endings.filter((title) => title !== null).length, endings.length);
  const gap = look.px(12);
  const across = endings.length > ENDING_ROWS ? 2 : 1;
  const firsts = columns({ ...body, y: body.y + look.px(60), h: look.px(74) }, across, gap);
  const list = {
    most: Math.max(0, Math.ceil(endings.length / across) - ENDING_ROWS),
    pitch: look.px(86),
    upward: false,
  };
  const start = state.scroll * across;
  const shown = endings.slice(start, start + ENDING_ROWS * across);
  const panels = shown.map((_, index) => row(firsts[index % across]!, Math.floor(index / across), gap));
  const captions = shown.flatMap((title, index) => {
    const room = inset(panels[index]!, look.px(24), 0);
    const number = `${start + index + 1}`.padStart(2, "0");
    const rest = { ...room, x: room.x + look.px(64), w: room.w - look.px(64) };
    return [
      caption(look, number, room, {
        size: 22,
        bold: true,
        color: title === null ? colors.faint : colors.accent,
      }),
      caption(look, title ?? words.notReached, rest, {
        size: 26,
        color: title === null ? colors.faint : colors.text,
      }),
    ];
  });
  captions.push(caption(look, text, { ...body, h: look.px(48) }, { size: 22, color: colors.muted }));
  const lines = endings.map((title, index) => `${index + 1}. ${title ?? words.notReached}`);
  const view = { panels, captions, list, lines, text, controls: [], first: "close" };
  return sheet(showing, words.endings, view, pageButtons(showing, list, ENDING_ROWS));
}
