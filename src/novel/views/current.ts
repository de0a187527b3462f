import { topMenu } from "../menus.ts";
import type { PlayerState, Showing } from "../state.ts";
import { exitView, messageView, outcomesView, overwriteView, quickLoadView, systemView } from "./dialogs.ts";
import { backlogView, endingsView } from "./lists.ts";
import { settingsView } from "./settings.ts";
import { slotsView } from "./slots.ts";
import { storyView } from "./story.ts";
import { titleView } from "./title.ts";
import type { Control, View } from "./view.ts";

function build(showing: Showing): View {
  const { reading } = showing.state;
  const menu = topMenu(showing.state);
  switch (menu?.kind) {
    case undefined:
      return reading ? storyView(showing, reading) : titleView(showing);
    case "system":
      return systemView(showing);
    case "save":
    case "load":
      return slotsView(showing, menu);
    case "settings":
      return settingsView(showing);
    case "backlog":
      return backlogView(showing);
    case "endings":
      return endingsView(showing);
    case "outcomes":
      return outcomesView(showing);
    case "exit":
      return exitView(showing);
    case "quickLoad":
      return quickLoadView(showing);
    case "overwrite":
      return overwriteView(showing, menu.key);
    case "message":
      return messageView(showing, menu.text, menu.detail);
  }
}

/** All of the state that a view depends on. */
const INPUTS: readonly ((state: PlayerState) => unknown)[] = [
  (state) => state.reading,
  (state) => state.reading?.asking,
  (state) => state.reading?.leaf,
  (state) => state.reading?.stage,
  (state) => state.reading?.playing,
  (state) => state.menus,
  (state) => state.scroll,
  (state) => state.settings,
  (state) => state.device,
  (state) => state.memory,
  (state) => state.auto,
  (state) => state.skipping,
  (state) => state.hidden,
  (state) => state.resumable,
];

const views = new WeakMap<Showing["look"], { readonly inputs: unknown[]; view?: View }>();

/** The screen that takes input now. It is the same object for as long as nothing in it changes. */
export function currentView(showing: Showing): View {
  if (!views.has(showing.look)) views.set(showing.look, { inputs: [] });
  const known = views.get(showing.look)!;
  for (let at = 0; at < INPUTS.length; at++) {
    const input = INPUTS[at]!(showing.state);
    if (known.inputs[at] !== input) delete known.view;
    known.inputs[at] = input;
  }
  known.view ??= build(showing);
  return known.view;
}

/** The control that Enter operates, if there is one. */
export function focusIn({ controls, first }: View, { focus }: PlayerState): Control | undefined {
  let best: Control | undefined;
  for (const control of controls) {
    if (control.passive || control.disabled) continue;
    if (control.id === focus) return control;
    if (control.id === first || (!best && !control.unseen)) best = control;
  }
  return best;
}
