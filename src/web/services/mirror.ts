// The screen's words and controls as real elements. They lie unseen over the picture, for screen readers. On a phone
// held upright, where the picture is too small to read, they show in the room under it.
import type { Mirror } from "../../game/services.ts";
import { add } from "../dom.ts";
import type { Part } from "../part.ts";
import { MirrorControls, UNSEEN } from "./mirror-controls.ts";

/** The panel shows if the page is no wider than this, and has this much height to spare. */
const NARROW = 700;
const LEAST_ROOM = 260;
const PANEL =
  "position:absolute;inset:auto 0 0;box-sizing:border-box;display:flex;flex-direction:column;gap:10px;" +
  "padding:16px 14px max(12px,env(safe-area-inset-bottom));font:18px/1.55 system-ui,sans-serif;" +
  "color:var(--text);background:var(--ground);overflow:auto;touch-action:pan-y;overflow-wrap:anywhere";

let mirrors = 0;

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const mirror: Part = (player) => {
  const { root, display } = player;
  const panel = add(root, "div", UNSEEN);
  panel.dataset.controls = "";
  const words = add(panel, "div", "flex:1 1 auto;touch-action:pan-y");
  const heading = add(words, "h1", "margin:0 0 6px;font:inherit;font-size:24px;color:var(--accent)");
  const lines = add(words, "div", "white-space:pre-line");
  const live = add(words, "p", "");
  const speaker = add(live, "b", "color:var(--accent)");
  const text = add(live, "span", "");
  const status = add(panel, "div", "color:var(--accent)");
  Object.assign(live, { ariaLive: "polite", ariaAtomic: "true" });
  Object.assign(status, { role: "status" });

  const controls = new MirrorControls(player, `utsushi-${++mirrors}-`);
  let latest: Mirror | undefined;
  let hasTouchPad = false;
  let room = -1;

  function arrange(): void {
    const spare = player.spareHeight;
    // A phone's keyboard takes the room, but the text box must stay where it is.
    const typing = controls.isTyping && room > 0 && root.clientWidth <= NARROW;
    const wanted =
      typing || (!hasTouchPad && root.clientWidth <= NARROW && spare >= LEAST_ROOM)
        ? Math.max(spare, 160)
        : 0;
    if (wanted === room) return;
    if (room < 0 || wanted > 0 !== room > 0) controls.moveTo(wanted ? panel : display.picture, wanted > 0);
    room = wanted;
    words.tabIndex = room ? 0 : -1;
    words.style.overflow = room ? "auto" : "";
    panel.style.cssText = room ? `${PANEL};height:${room}px` : UNSEEN;
    display.stage.style.bottom = `${room}px`;
  }

  function show(next: Mirror): void {
    root.lang = next.language;
    words.lang = next.heading === null ? next.textLanguage : next.language;
    for (const [name, color] of Object.entries(next.colors)) root.style.setProperty(`--${name}`, color);
    heading.hidden = next.heading === null;
    setText(heading, next.heading ?? "");
    const isNew =
      next.text !== latest?.text || next.heading !== latest.heading || next.passage !== latest.passage;
    if (next.lines.join("\n") !== latest?.lines.join("\n")) {
      lines.replaceChildren();
      for (const line of next.lines) add(lines, "p", "margin:0 0 8px", line);
    }
    setText(speaker, next.speaker ? `${next.speaker}: ` : "");
    if (isNew) text.replaceChildren(next.text);
    setText(status, next.status);
    words.style.minHeight = next.text || next.lines.length > 0 ? "5em" : "2.4em";
    // A text box stands high, clear of the keyboard.
    words.style.flexGrow = next.controls.some(({ role }) => role === "textbox") ? "0" : "1";
    live.style.cssText =
      next.heading !== null && next.lines.includes(next.text) ? UNSEEN : "margin:0;white-space:pre-line";
    controls.show(next);
    if (isNew && room > 0) words.scrollTop = next.lines.length > 0 ? words.scrollHeight : 0;
    latest = next;
  }

  player.onResize(arrange);
  player.on(words, "click", () => {
    root.focus({ preventScroll: true });
    controls.press("next");
  });
  arrange();
  return {
    request(request) {
      if (request.type === "mirror") show(request as Mirror);
      if (request.type !== "touch-pad") return;
      hasTouchPad = !!request.pad;
      arrange();
    },
  };
};
