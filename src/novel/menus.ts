import type { Menu, PlayerState } from "./state.ts";

const NOTICE_TICKS = 100;
const TICKS_A_CHARACTER = 3;

/** The menu that takes input now. */
export function topMenu({ menus }: PlayerState): Menu | undefined {
  return menus[menus.length - 1]?.menu;
}

export function openMenu(state: PlayerState, menu: Menu): void {
  state.menus = [...state.menus, { menu, focus: state.focus, scroll: state.scroll }];
  state.focus = state.hover = state.grip = state.skipping = null;
  state.scroll = 0;
  state.hidden = false;
}

/** Changes the top menu, and keeps the focus. */
export function replaceMenu(state: PlayerState, menu: Menu): void {
  state.menus = state.menus.with(-1, { ...state.menus.at(-1)!, menu });
}

/** Closes the top menu, or with `left` 0 all of them. */
export function closeMenu(state: PlayerState, left = state.menus.length - 1): void {
  const lowest = state.menus[left];
  if (!lowest) return;
  state.menus = state.menus.slice(0, left);
  state.focus = lowest.focus;
  state.scroll = lowest.scroll;
}

/** Says something in a corner for a moment. */
export function notify(state: PlayerState, text: string, drawn = true): void {
  state.notice = { text, drawn, ticks: NOTICE_TICKS + TICKS_A_CHARACTER * Math.min(text.length, 200) };
}

/** Says something that the player must acknowledge. */
export function tell(state: PlayerState, text: string, detail = ""): void {
  openMenu(state, { kind: "message", text, detail });
}
