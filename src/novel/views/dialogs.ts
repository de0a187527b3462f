// The system menu, and the small panels that ask or tell one thing.
import { answer, toTitle } from "../flow.ts";
import { inset } from "../look.ts";
import { closeMenu, openMenu } from "../menus.ts";
import { changeSettings } from "../records.ts";
import { load, save, saveAutomatically } from "../saving.ts";
import { shortcuts } from "../shortcuts.ts";
import { newestSlot } from "../slots.ts";
import { type Player, type Showing, wordsOf } from "../state.ts";
import { choiceControls } from "./choice.ts";
import type { Action } from "./sheet.ts";
import { button, type Control, caption, columns, item, row, type View } from "./view.ts";

const close = ({ state }: Player): void => closeMenu(state);

export function systemView(showing: Showing): View {
  const { look, state } = showing;
  const words = wordsOf(showing);
  const panel = look.centered(760, 528);
  const [left, right] = columns({ ...inset(panel, look.px(26)), h: look.px(68) }, 2, look.px(40));
  const controls: Control[] = [];
  const add = (id: string, label: string, run: Control["run"], more: Partial<Control> = {}) => {
    const index = controls.length;
    controls.push(item(look, id, label, index < 7 ? row(left!, index) : row(right!, index - 7), run, more));
  };
  const all = shortcuts(showing);
  for (const id of ["save", "load", "backlog", "settings"] as const) add(id, words[id], all[id].run);
  const { frameRate } = state.settings;
  const toggle = (player: Player) => changeSettings(player, { frameRate: !frameRate });
  add("frameRate", words.frameRate, toggle, { kind: "switch", on: frameRate });
  add("exit", words.exit, (player) => openMenu(player.state, { kind: "exit" }));
  add("close", words.close, close);
  for (const id of ["rollback", "auto", "skip", "hide", "quickSave", "quickLoad"] as const) {
    const { run, ...more } = all[id];
    const closeAndRun = (player: Player) => {
      close(player);
      run(player);
    };
    add(id, words[id], closeAndRun, more);
  }
  if (state.reading?.event.type === "game") {
    add("skipGame", words.skipGame, (player) => openMenu(player.state, { kind: "outcomes" }));
  }
  const rule = { x: look.screen.w >> 1, y: left!.y + look.px(12), w: 1, h: panel.h - look.px(76) };
  return { ground: "veil", heading: words.menu, panels: [panel], rules: [rule], controls };
}

function dialog(showing: Showing, text: string, detail: string, actions: readonly Action[]): View {
  const { look } = showing;
  const panel = look.centered(720, detail ? 340 : 260);
  const room = inset(panel, look.px(36), look.px(28));
  const head = { ...room, h: look.px(120) };
  const foot = { ...room, y: room.y + room.h - look.px(68), h: look.px(68) };
  const areas = columns(
    inset(foot, (foot.w - actions.length * look.px(240)) >> 1, 0),
    actions.length,
    look.px(16),
  );
  const under = { ...room, y: head.y + look.px(108), h: look.px(96) };
  return {
    ground: "veil",
    panels: [panel],
    text: `${text} ${detail}`.trim(),
    captions: [
      caption(look, text, head, { size: 26, align: "center", color: look.colors.text }),
      caption(look, detail, under, { size: 20, align: "center", top: true, color: look.colors.muted }),
    ],
    controls: actions.map(([id, label, run], index) => button(look, id, label, areas[index]!, run)),
  };
}

function confirmation(showing: Showing, question: string, act: (player: Player) => void): View {
  const words = wordsOf(showing);
  const confirm = (player: Player) => {
    close(player);
    act(player);
  };
  return dialog(showing, question, "", [
    ["yes", words.yes, confirm],
    ["no", words.no, close],
  ]);
}

export function messageView(showing: Showing, text: string, detail: string): View {
  return dialog(showing, text, detail, [["ok", wordsOf(showing).ok, close]]);
}

export function exitView(showing: Showing): View {
  return confirmation(showing, wordsOf(showing).askExit, (player) => {
    saveAutomatically(player);
    toTitle(player);
  });
}

export function overwriteView(showing: Showing, key: string): View {
  return confirmation(showing, wordsOf(showing).askOverwrite, (player) => save(player, key));
}

export function quickLoadView(showing: Showing): View {
  return confirmation(showing, wordsOf(showing).askQuickLoad, (player) =>
    load(player, newestSlot(player, ["quick"]) ?? ""),
  );
}

/** For those who cannot play the game in hand: its outcomes, as a choice. */
export function outcomesView(showing: Showing): View {
  const { look, state, cabinets } = showing;
  const words = wordsOf(showing);
  const { event } = state.reading!;
  const outcomes = (event.type === "game" && cabinets.get(event.file)?.game.outcomes) || [];
  const options = [...outcomes.map(words.outcome), words.close].map((text) => ({
    text,
    spans: [{ type: "text", text, style: {} } as const],
  }));
  const head = { ...look.areas.nvl, h: look.px(80) };
  const room = { ...look.areas.nvl, y: head.y + head.h, h: look.areas.nvl.h - head.h };
  const choose = (player: Player, index: number) => {
    if (index === outcomes.length) return close(player);
    closeMenu(player.state, 0);
    answer(player, outcomes[index]!);
  };
  return {
    ground: "sheet",
    text: words.whichOutcome,
    captions: [
      caption(look, words.whichOutcome, head, { size: 30, align: "center", color: look.colors.text }),
    ],
    ...choiceControls(showing, options, room, choose),
  };
}
