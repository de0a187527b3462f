import { add } from "./dom.ts";

/** The buttons of a notice, by their labels. */
export type Actions = Readonly<Record<string, () => void>>;

/** Makes the strip along the top of a game in which notices stack. */
export function addNoticeBoard(root: HTMLElement): HTMLElement {
  const board = add(
    root,
    "div",
    "position:absolute;z-index:9;inset:0 0 auto;max-height:100%;overflow:auto;font:15px/1.4 system-ui,sans-serif",
  );
  board.dataset.controls = "";
  return board;
}

/** Shows `text`, as text, until the returned element is removed. */
export function addNotice(board: HTMLElement, text: string, actions: Actions = {}): HTMLElement {
  const notice = add(
    board,
    "div",
    "display:flex;flex-wrap:wrap;gap:8px;align-items:center;padding:10px 14px;background:#1c2030f2;color:#fff",
  );
  notice.role = "alert";
  add(notice, "span", "flex:1 1 16em;white-space:pre-wrap;overflow-wrap:anywhere;user-select:text", text);
  for (const label in actions) {
    const style = "font:inherit;padding:6px 14px;border:0;border-radius:6px;background:#dfe5ff;color:#111";
    add(notice, "button", style, label).onclick = () => {
      board.parentElement!.focus();
      actions[label]!();
    };
  }
  return notice;
}
