import type { Rect } from "../../math/geometry.ts";
import { inset } from "../look.ts";
import { openMenu, replaceMenu } from "../menus.ts";
import { load, save } from "../saving.ts";
import { cardsOf, NUMBERED_PAGES, newestSlot, PAGES, type SlotCard } from "../slots.ts";
import { type Player, type Showing, type SlotsMenu, wordsOf } from "../state.ts";
import { exportSaves } from "../transfer.ts";
import { sheet, sheetBody } from "./sheet.ts";
import { button, type Control, caption, columns, row, type View } from "./view.ts";

/** Opens the page that the player last saved on; for loading with no such save, that of the newest. */
export function openSlots(player: Player, kind: SlotsMenu["kind"]): void {
  const key = newestSlot(player, NUMBERED_PAGES) ?? (kind === "load" ? newestSlot(player) : undefined);
  const page = key?.split(".")[1] ?? NUMBERED_PAGES[0]!;
  openMenu(player.state, { kind, page, cards: cardsOf(player, page) });
}

function card(
  showing: Showing,
  menu: SlotsMenu,
  { key, content }: SlotCard,
  index: number,
  area: Rect,
): Control {
  const { look } = showing;
  const { colors, screen } = look;
  const words = wordsOf(showing);
  const room = inset(area, look.px(10));
  const part = { ...room, w: Math.min(Math.round((room.h * screen.w) / screen.h), room.w >> 1) };
  const side = {
    x: part.x + part.w + look.px(16),
    y: room.y,
    w: room.w - part.w - look.px(20),
    h: look.px(30),
  };
  const own = NUMBERED_PAGES.indexOf(menu.page);
  const name =
    own < 0
      ? `${menu.page === "auto" ? words.auto : words.quick} ${index + 1}`
      : words.slot(own * menu.cards.length + index + 1);
  const saved = typeof content === "string" ? undefined : content;
  const text = typeof content === "string" ? words[content] : content.text;
  const body = { ...side, y: side.y + side.h + look.px(2), h: look.px(78) };
  const foot = { ...side, y: room.y + room.h - look.px(26), h: look.px(26) };
  return {
    id: key,
    kind: "card",
    label: [name, text, saved?.time].filter(Boolean).join(" – "),
    area,
    part,
    ...(saved?.stage && { stage: saved.stage }),
    disabled: menu.kind === "load" && content === "empty",
    captions: [
      caption(look, name, side, {
        size: 20,
        bold: true,
        color: content === "empty" ? colors.muted : colors.accent,
      }),
      caption(look, text, body, {
        size: 18,
        top: true,
        color: content === "empty" ? colors.faint : colors.text,
      }),
      caption(look, saved?.time ?? "", foot, { size: 17, color: colors.muted }),
    ],
    run(player) {
      if (menu.kind === "load") load(player, key);
      else if (player.host.saves.get(key) === undefined) save(player, key);
      else openMenu(player.state, { kind: "overwrite", key });
    },
  };
}

export function slotsView(showing: Showing, menu: SlotsMenu): View {
  const { look } = showing;
  const words = wordsOf(showing);
  const body = sheetBody(showing);
  const gap = look.px(12);
  const halves = columns({ ...body, y: body.y + look.px(72), h: look.px(160) }, 2, gap);
  const cards = menu.cards.map((one, index) =>
    card(showing, menu, one, index, row(halves[Math.floor(index / 3)]!, index % 3, gap)),
  );
  const pages = menu.kind === "load" ? PAGES : NUMBERED_PAGES;
  const named = pages.length - NUMBERED_PAGES.length;
  const wide = named * look.px(128);
  const strip = { ...body, h: look.px(60) };
  const areas = [
    ...columns({ ...strip, w: wide - look.px(8) }, named, look.px(8)),
    ...columns({ ...strip, x: body.x + wide, w: body.w - wide }, NUMBERED_PAGES.length, look.px(8)),
  ];
  const tabs = pages.map((page, index) => {
    const name = page === "auto" || page === "quick" ? words[page] : page;
    const turn = (player: Player) =>
      replaceMenu(player.state, { ...menu, page, cards: cardsOf(player, page) });
    const label = name === page ? words.page(+page) : name;
    return button(look, `page.${page}`, name, areas[index]!, turn, { on: page === menu.page, label });
  });
  return sheet(showing, words[menu.kind], { controls: [...cards, ...tabs] }, [
    ["export", words.export, exportSaves],
    ["import", words.import, ({ host }) => host.request({ type: "import-file" })],
  ]);
}
