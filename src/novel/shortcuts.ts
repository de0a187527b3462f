// What the player can do at any time in a story, by a key, a small button or the system menu alike.
import { canRollBack, rollBack } from "./flow.ts";
import { notify, openMenu } from "./menus.ts";
import { storeMarks } from "./records.ts";
import { save } from "./saving.ts";
import { newestSlot, nextSlot } from "./slots.ts";
import { type Player, type Showing, wordsOf } from "./state.ts";
import { openSlots } from "./views/slots.ts";

export const ACTIONS = {
  menu(player) {
    storeMarks(player);
    openMenu(player.state, { kind: "system" });
  },
  save: (player) => openSlots(player, "save"),
  load: (player) => openSlots(player, "load"),
  backlog: ({ state }) => openMenu(state, { kind: "backlog" }),
  settings: ({ state }) => openMenu(state, { kind: "settings" }),
  rollback: (player) => rollBack(player),
  auto({ state }) {
    state.auto = !state.auto;
    state.skipping = null;
    if (state.reading?.playing?.type === "wait") state.reading.ticks = 0;
  },
  skip({ state }) {
    state.skipping = state.skipping ? null : "on";
    state.skipTicks = 0;
  },
  hide({ state }) {
    state.hidden = true;
    state.skipping = null;
  },
  quickSave: (player) => save(player, nextSlot(player, "quick")),
  quickLoad(player) {
    if (newestSlot(player, ["quick"])) openMenu(player.state, { kind: "quickLoad" });
    else notify(player.state, wordsOf(player).noQuickSave);
  },
} satisfies Record<string, (player: Player) => void>;

type Shortcut = { run(player: Player): void; on?: boolean; disabled?: boolean };

/** Each action as a control shows it now. */
export function shortcuts(showing: Showing): Record<keyof typeof ACTIONS, Shortcut> {
  const { auto, skipping, reading } = showing.state;
  const playing = reading?.event.type === "game";
  const plain = Object.fromEntries(Object.entries(ACTIONS).map(([name, run]) => [name, { run }]));
  return {
    ...(plain as Record<keyof typeof ACTIONS, Shortcut>),
    rollback: { run: ACTIONS.rollback, disabled: !canRollBack(showing) },
    auto: { run: ACTIONS.auto, on: auto, disabled: playing },
    skip: { run: ACTIONS.skip, on: skipping !== null, disabled: playing },
  };
}
