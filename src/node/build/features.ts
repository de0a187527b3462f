import type { Game } from "../../game/game.ts";
import type { Feature } from "../../gfx/carried.ts";
import { declarationsOf } from "./needs.ts";

/** Ways in which an author gets a surface that is not in the screen's own colours. */
const OWN_SURFACES = ["@Surface", "@Screen", "@clone", "@toRGBA", "?remap"];

/**
 * What makes a game need each part of `carried`, as keys of the walk in reach.ts. Every optional entry point of the
 * engine needs all that have any. A `?name` is seen only if the core takes it in a parameter called `options`.
 */
export const FEATURE_NEEDS: Record<Feature, readonly string[]> = {
  palettes: ["@Surface", "@Screen"],
  recoloring: OWN_SURFACES,
  sampling: [...OWN_SURFACES, "@stretch", "?scale", "@row", "?flipX", "?flipY", "?rotate"],
  parts: ["?from", "(stamp"],
  keys: ["?key"],
  dither: ["?dither", "?alpha"],
  looks: ["@offset", "@brightness"],
  textLayout: ["?align", "?width"],
  textRims: ["?outline", "?shadow"],
  ownSurfaces: OWN_SURFACES,
  morePalettes: [...OWN_SURFACES, "@palette"],
  changes: [...OWN_SURFACES, "@transition"],
  redrawModes: ["@redraw"],
  innerGames: [],
  records: ["@host", "@stored"],
  fitting: [],
  pointer: ["@pointer", "@events"],
  idling: ["@idle"],
  ending: ["@end"],
  waiting: ["@get"],
  driving: ["(step"],
  music: ["@music"],
  mixing: ["@stop", "@prefetch", "@volume", "?pan"],
  soundFiles: ["@request"],
  latePictures: ["@get", "@row"],
  vetting: [],
  tunes: ["?notes"],
};

/** The parts that a game's definition asks for. */
export function declaredFeatures(games: readonly Game[]): Feature[] {
  return games.flatMap((game): Feature[] => [
    ...(games.length > 1 ? (["innerGames"] as const) : []),
    ...(game.palette ? (["palettes"] as const) : []),
    ...(game.stored || game.services?.length ? (["records"] as const) : []),
    ...(game.scaling === "whole" ? [] : (["fitting"] as const)),
    ...(/\b(Pointer|Wheel)/.test(`${Object.values(game.buttons ?? {})}`) ? (["pointer"] as const) : []),
    ...(declarationsOf(game).some(({ lazy }) => lazy) ? (["soundFiles"] as const) : []),
  ]);
}

/** The cut-down core kernel that serves a game, if one does. `has` says whether a key was met. */
export function kernelVariant(games: readonly Game[], has: (key: string) => boolean): string | undefined {
  if (has("+recoloring")) return undefined;
  if (games.every((game) => game.palette)) return "indexed";
  return has("+palettes") || has("(stamp") ? undefined : "true-color";
}

/**
 * Methods that the core never calls, though it uses their names for other things, such as a Map's `get`. Only a
 * mention from outside the core keeps them.
 */
export const FOR_OUTSIDERS: Readonly<Record<string, readonly string[]>> = {
  Surface: ["get", "set", "key", "text"],
  Screen: ["brightness"],
  Shelf: ["get", "prefetch"],
  AudioLog: ["play", "music", "stop", "volume", "prefetch"],
};
