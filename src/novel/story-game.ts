import * as v from "valibot";
import { type Loaded, onDemand } from "../game/asset.ts";
import { defineGame, type Game } from "../game/game.ts";
import type { Shelf } from "../game/shelf.ts";
import { EMPTY_MEMORY } from "../script/state.ts";
import { font } from "../text/declarations.ts";
import { cabinets, type InnerGame } from "./arcade.ts";
import { buttonsWith } from "./buttons.ts";
import { drawFrame } from "./draw/frame.ts";
import type { Easel } from "./draw/pictures.ts";
import { Look } from "./look.ts";
import { memoized } from "./memo.ts";
import { keepMirror } from "./mirror.ts";
import { readRecord } from "./records.ts";
import { carryOn } from "./resume.ts";
import { settingsSchema } from "./settings.ts";
import { newestSlot } from "./slots.ts";
import type { Player, PlayerState } from "./state.ts";
import type { StoryData } from "./story-data.ts";
import { tick } from "./tick.ts";

/** A story as a game. */
export type StoryGame = Game<PlayerState> & { readonly story: StoryData };

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** Pictures are kept up to the size of this many screens: the stage, those fetched ahead, and a few to roll back to. */
const KEPT_SCREENS = 10;
const LEAST_KEPT_BYTES = 40 << 20;

function blankState(): PlayerState {
  return {
    reading: null,
    history: [],
    memory: EMPTY_MEMORY,
    read: [],
    settings: v.parse(settingsSchema, {}),
    device: { language: "en", reducedMotion: false, touch: false },
    menus: [],
    focus: null,
    hover: null,
    scroll: 0,
    grip: null,
    heldTicks: 0,
    typed: "",
    auto: false,
    skipping: null,
    skipTicks: 0,
    hidden: false,
    voiceTicks: 0,
    notice: null,
    fps: null,
    touchPad: false,
    resumable: false,
    handover: null,
    saving: { due: false, slot: null, marksTicks: 0, time: null, undated: [] },
  };
}

/** The player for a story. `games` are those that its `#game` commands name, by file. */
export function storyGame(story: StoryData, games: Readonly<Record<string, InnerGame>> = {}): StoryGame {
  const assets = { font: font(story.font ?? undefined), shelf: onDemand([]), cabinets: cabinets(games) };
  type Assets = Loaded<typeof assets>;
  const playerWith = memoized((_: StoryData, { font, shelf, cabinets }: Assets) => {
    (shelf as Shelf).budget = Math.max(LEAST_KEPT_BYTES, KEPT_SCREENS * 4 * story.size[0] * story.size[1]);
    return { story, look: new Look(story, font), cabinets, shelf, lacking: 0 } as Player & Easel;
  });
  /** One object serves every call, so that none is made in a tick. Drawing has no `context`, and needs none. */
  const playerOf = (state: PlayerState, loaded: Assets, context?: Partial<Player>) => {
    const player: Writable<Player & Easel> = playerWith(story, loaded);
    player.state = state;
    player.host = context?.host ?? player.host;
    player.audio = context?.audio ?? player.audio;
    player.random = context?.random ?? player.random;
    return player;
  };
  const game = defineGame({
    id: story.id,
    title: story.title,
    size: story.size,
    buttons: buttonsWith(Object.values(games)),
    touchPad: false,
    services: ["saves", "mirror", "device", "files"],
    assets,
    start(context): PlayerState {
      const player = playerOf(blankState(), context.assets, context);
      const { state } = player;
      for (const key of ["settings", "memory", "read"]) readRecord(player, key);
      state.resumable = newestSlot(player) !== undefined;
      // `start` can make no sound, so the first tick begins the story.
      if (story.at !== null || story.layout === "classic") state.handover = { type: "begin" };
      else keepMirror(player);
      return state;
    },
    update(state, context) {
      const player = playerOf(state, context.assets, context);
      if (state.handover) carryOn(player, state.handover);
      const sleep = tick(player, context.input);
      if (sleep > 0) context.idle(sleep);
    },
    draw(state, screen, loaded) {
      if (!state.handover) drawFrame(playerOf(state as PlayerState, loaded), screen);
    },
  });
  return { ...(game as Game<PlayerState>), story };
}
