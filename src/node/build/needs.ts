import type { AssetRequest } from "../../game/asset.ts";
import type { Game } from "../../game/game.ts";
import type { PageSpec } from "../project.ts";

/** A project's game and those inside it, each with the folder that its requests carry. */
export function gamesOf(game: Game, { innerGames = [] }: PageSpec): { game: Game; folder?: string }[] {
  return [{ game }, ...innerGames];
}

/** Every file that a page may ask for, as far as that is known before any is converted. */
export function requestsOf(outer: Game, spec: PageSpec): AssetRequest[] {
  const declared = gamesOf(outer, spec).flatMap(({ game, folder }) =>
    [game.palette, ...Object.values(game.assets ?? {})].flatMap((asset) => {
      const request = asset && "create" in asset && "request" in asset ? asset.request : undefined;
      if (typeof request !== "object") return [];
      return folder ? { ...request, folder } : request;
    }),
  );
  return [...declared, ...(spec.requests ?? [])];
}
