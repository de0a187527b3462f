import type { Asset, AssetRequest } from "../../game/asset.ts";
import type { Game } from "../../game/game.ts";
import { isPaletteFile } from "../../game/shelf.ts";
import type { PageSpec } from "../project.ts";

/** A project's game and those inside it, each with the folder that its requests carry. */
export function gamesOf(game: Game, { innerGames = [] }: PageSpec): { game: Game; folder?: string }[] {
  return [{ game }, ...innerGames];
}

/** All of a game's declarations, with those that it takes on demand. */
export function declarationsOf({ palette, assets = {} }: Game): Asset[] {
  const declared = Object.values(assets).flatMap((asset) => [asset, ...(asset.later ?? [])]);
  return palette && isPaletteFile(palette) ? [palette, ...declared] : declared;
}

/** Every file that a page may ask for, as far as that is known before any is converted. */
export function requestsOf(outer: Game, spec: PageSpec): AssetRequest[] {
  const declared = gamesOf(outer, spec).flatMap(({ game, folder }) =>
    declarationsOf(game).flatMap(({ request }) =>
      request && folder ? { ...request, folder } : (request ?? []),
    ),
  );
  return [...declared, ...(spec.requests ?? [])];
}
