import type { Mirror, MirroredControl } from "../game/services.ts";
import { toHex, toPixel } from "../gfx/color.ts";
import { languageOf, type Player, type PlayerState, passageOf } from "./state.ts";
import { leafOf } from "./typewriter.ts";
import { currentView, focusIn } from "./views/current.ts";
import type { Control, View } from "./views/view.ts";

const ROLES: Partial<Record<Control["kind"], MirroredControl["role"]>> = {
  slider: "slider",
  switch: "switch",
  field: "textbox",
};

const LESSER = ["export", "import", "older", "newer"];

function mirrored(control: Control, typed: string): MirroredControl {
  const { id, kind, label, area, part, unseen, disabled, on, value, max, valueText } = control;
  return {
    id,
    role: ROLES[kind] ?? "button",
    label: valueText && kind !== "slider" ? `${label}: ${valueText}` : label,
    area: unseen ? null : kind === "slider" || kind === "field" ? part! : area,
    disabled,
    on,
    value,
    max,
    valueText: kind === "field" ? typed : valueText,
    minor: kind === "quick" || kind === "corner" || id.startsWith("page.") || LESSER.includes(id),
    pinned: id === "close",
  };
}

function mirrorOf(player: Player, view: View, focus: string | null, status: string): Mirror {
  const { story, look, state } = player;
  const { reading } = state;
  const reads = reading && view.text === undefined && view.ground === "none";
  const passage = reads ? (passageOf(reading.event) ?? reading.lingering) : null;
  const css = (color: number) => toHex(toPixel(color));
  return {
    type: "mirror",
    language: languageOf(player),
    textLanguage: story.textLanguage,
    heading: view.heading ?? null,
    lines: view.lines ?? [],
    speaker: passage?.speaker?.name ?? null,
    text: view.text ?? (passage ? leafOf(look, reading!).characters.join("").trim() : ""),
    passage: passage?.at ?? null,
    status,
    controls: view.controls.map((control) => mirrored(control, state.typed)),
    focus,
    colors: { text: css(look.colors.text), ground: css(look.colors.panel), accent: css(look.colors.accent) },
  };
}

/** What was last sent is no part of the state, so a restored state sends it again. */
const sent = new WeakMap<PlayerState, { view: View; focus: string | null; status: string; json: string }>();

/** Tells the host what the screen says, whenever that changes. */
export function keepMirror(player: Player): void {
  const { state } = player;
  const view = currentView(player);
  const focus = focusIn(view, state)?.id ?? null;
  const status = state.notice?.text ?? "";
  const last = sent.get(state);
  if (last?.view === view && last.focus === focus && last.status === status) return;
  const mirror = mirrorOf(player, view, focus, status);
  const json = JSON.stringify(mirror);
  if (json !== last?.json) player.host.request(mirror);
  sent.set(state, { view, focus, status, json });
}
