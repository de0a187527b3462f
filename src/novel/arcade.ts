// A game inside a story. Its world is part of the story's state; this holds the rest.

import type { Json } from "../formats/parcel.ts";
import type { Asset } from "../game/asset.ts";
import type { Audio, MusicOptions } from "../game/audio.ts";
import { type Game, tickRateOf } from "../game/game.ts";
import type { Host } from "../game/host.ts";
import type { InputEvent } from "../game/input.ts";
import { Runner, type World } from "../game/runner.ts";
import { loadStock, type Shelf, type Stock } from "../game/shelf.ts";
import { carried } from "../gfx/carried.ts";
import type { Surface } from "../gfx/surface.ts";
import type { Rect } from "../math/geometry.ts";
import { memoized } from "./memo.ts";
import type { Player } from "./state.ts";

/** A game that `#game` runs, and the folder of its module, relative to the story's. */
export interface InnerGame {
  readonly game: Game;
  readonly folder: string;
}

/** Starts the names of an inner game's buttons and tracks, where they must not meet the story's. */
export const INNER = "game.";

/** Where a game shows: as large as fits, by a whole number unless that would waste much of the screen. */
export const areaOf = memoized(({ size: [width, height], scaling }: Game, screen: Rect): Rect => {
  const fit = Math.min(screen.w / width, screen.h / height);
  const scale = fit >= 1 && (scaling === "whole" || Math.floor(fit) / fit >= 0.8) ? Math.floor(fit) : fit;
  const [w, h] = [Math.round(width * scale), Math.round(height * scale)];
  return { x: (screen.w - w) >> 1, y: (screen.h - h) >> 1, w, h };
});

/** Runs one game, and passes its sound and records on to the story's host. */
export class Cabinet {
  readonly #runner: Runner;
  readonly #outerShelf: Shelf;
  readonly #record: string;
  /** The channels on which the game has a track. */
  readonly #tracks = new Map<string, MusicOptions>();
  #player!: Player;

  constructor(
    file: string,
    readonly game: Game,
    stock: Stock,
    outerShelf: Shelf,
  ) {
    this.#outerShelf = outerShelf;
    this.#record = INNER + file;
    const audio: Audio = {
      play: (sound, options) => this.#player.audio.play(sound, options),
      stop: (channel) => this.#player.audio.stop(channel),
      volume: (channel, volume) => this.#player.audio.volume(channel, volume),
      prefetch: (sound) => this.#player.audio.prefetch(sound),
      music: (track, options) => {
        const channel = INNER + (options?.channel ?? "music");
        if (track) this.#tracks.set(channel, { channel });
        else this.#tracks.delete(channel);
        this.#player.audio.music(track, { ...options, channel });
      },
    };
    const prefix = `${this.#record}/`;
    const saves = () => this.#player.host.saves;
    const host: Host = {
      messages: [],
      request: (request) => this.#player.host.request(request),
      saves: {
        get: (key) => saves().get(prefix + key),
        set: (key, value) => saves().set(prefix + key, value),
        keys: () =>
          saves()
            .keys()
            .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
      },
    };
    this.#runner = new Runner(game, stock, audio, host);
  }

  get hasMusic(): boolean {
    return this.#tracks.size > 0;
  }

  get tickRate(): number {
    return tickRateOf(this.game);
  }

  start(player: Player, seed: number): World {
    this.#player = player;
    const stored = player.host.saves.get(this.#record);
    return this.#runner.start(seed, typeof stored === "object" && stored ? stored : {});
  }

  /** Runs one of the game's ticks on the story's events. */
  update(player: Player, world: World, events: readonly InputEvent[]): void {
    this.#player = player;
    const running = !world.ended;
    this.#runner.update(world, events.length === 0 ? events : events.flatMap(this.#own, this));
    if (running && world.ended && this.game.stored)
      player.host.saves.set(this.#record, structuredClone(world.stored) as Json);
  }

  setVolume(audio: Audio, volume: number): void {
    for (const channel of this.#tracks.keys()) audio.volume(channel, volume);
  }

  silence(audio: Audio): void {
    if (!this.hasMusic) return;
    for (const options of this.#tracks.values()) audio.music(null, options);
    this.#tracks.clear();
  }

  /** The game's frame, in true colour. */
  picture(world: World): Surface {
    const { shelf } = this.#runner.stock;
    shelf.startFrame();
    this.#runner.draw(world);
    if (shelf.missing.length > 0) this.#outerShelf.missing.push(...shelf.missing);
    return this.#runner.screen.composed();
  }

  #own(event: InputEvent): InputEvent[] {
    if (event[0] === "down" || event[0] === "up") return [[event[0], event[1].replace(`@${INNER}`, "@")]];
    if (event[0] !== "point") return event[0] === "blur" ? [event] : [];
    const { x, y, w, h } = areaOf(this.game, this.#player.look.screen);
    const [width, height] = this.game.size;
    return [["point", Math.floor(((event[1] - x) * width) / w), Math.floor(((event[2] - y) * height) / h)]];
  }
}

async function load(games: Readonly<Record<string, InnerGame>>, shelf: Shelf): Promise<Map<string, Cabinet>> {
  const loading = Object.entries(games).map(async ([file, { game, folder }]) => {
    const stock = await loadStock(game, shelf.source, folder);
    return [file, new Cabinet(file, game, stock, shelf)] as const;
  });
  return new Map(await Promise.all(loading));
}

/** Declares the games of a story. Each one's own assets load with the story's. */
export function cabinets(games: Readonly<Record<string, InnerGame>>): Asset<ReadonlyMap<string, Cabinet>> {
  // A shelf awaits what `create` returns.
  return {
    create: (_, { shelf }) =>
      carried.innerGames && Object.keys(games).length > 0
        ? (load(games, shelf as Shelf) as never)
        : new Map(),
  };
}
