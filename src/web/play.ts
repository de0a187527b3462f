import { requestKey } from "../game/asset.ts";
import type { Game } from "../game/game.ts";
import { startSpeaker } from "./audio/index.ts";
import { fetchPatiently, type Locate, type Manifest } from "./fetching.ts";
import { gamepads } from "./input/gamepads.ts";
import { touchPad } from "./input/touch-pad.ts";
import type { Part } from "./part.ts";
import { launch } from "./player.ts";
import { services } from "./services/index.ts";
import { packedPictures } from "./services/packed-pictures.ts";
import { soundThrough } from "./sound.ts";
import { storage } from "./storage/storage.ts";

/** How `play` runs a game. */
export interface PlayOptions {
  /** The address of the folder that `utsushi assets` wrote, for a game that has files. The page's own by default. */
  readonly assets?: string | URL;
  /** By chance if absent. */
  readonly seed?: number;
}

/** A game that is playing in a page. */
export interface Playing {
  /** Settles when the game has started, or has shown why it cannot. It never rejects. */
  readonly ready: Promise<void>;
  /** Ends the game, with its sound, listeners and timers, and takes it out of the page. */
  stop(): void;
}

/** Finds files through the manifest in a built folder, which is fetched when the first is needed. */
function locateIn(folder: string | URL): Locate {
  let manifest: Promise<Manifest> | undefined;
  return async (request, player) => {
    const base = new URL(`${folder}`.replace(/\/?$/, "/"), document.baseURI);
    const { href } = new URL("assets.json", base);
    manifest ??= fetchPatiently(player, href, `${href}, which "utsushi assets" writes`, (response) =>
      response.json(),
    );
    const path = (await manifest)[requestKey(request)];
    return path && new URL(path, base).href;
  };
}

/** Every part that a game can use. */
export function allParts(game: Game): Part[] {
  const saves = game.stored || game.services?.includes("saves");
  const asked = (game.services ?? []).flatMap((name) => services[name] ?? []);
  return [
    packedPictures,
    soundThrough(startSpeaker),
    gamepads,
    touchPad,
    ...(saves ? [storage] : []),
    ...asked,
  ];
}

/**
 * Plays a game inside `element`, which it fills; an element with no height takes the game's proportions. The
 * game has the keyboard while it has focus. A page can hold any number of games.
 */
export function play(game: Game, element: HTMLElement, { assets, seed }: PlayOptions = {}): Playing {
  if (!element?.appendChild) throw new TypeError(`play needs an element to put the game in, not ${element}`);
  if (element.matches("canvas, img, iframe")) {
    throw new TypeError(`play makes its own canvas, so give it a <div> and not this <${element.localName}>`);
  }
  const heightBefore = element.offsetHeight;
  // With no id and no folder name, this is all that tells one game from another, and lasts through edits.
  const id = [location.pathname, assets, game.title, element.id].filter(Boolean).join(" ");
  const player = launch(game, element, { id, seed, assets: locateIn(assets || "."), parts: allParts(game) });
  // A page with no doctype takes "100%" of an element with no height to mean the window's.
  if (document.compatMode === "BackCompat" && element.offsetHeight !== heightBefore)
    player.root.style.height = "auto";
  return { ready: player.ready, stop: () => player.stop() };
}
