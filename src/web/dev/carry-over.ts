import type { Game } from "../../game/game.ts";
import { hashValue } from "../../game/hash.ts";
import { Session } from "../../game/session.ts";
import type { Stock } from "../../game/shelf.ts";
import { Snapshot } from "../../game/snapshot.ts";
import { Palette } from "../../gfx/palette.ts";
import { Surface } from "../../gfx/surface.ts";

/** A project's page module. A story has `resume`, which finds its place again in the edited script. */
export interface GameModule {
  readonly default: Game;
  resume?(oldState: unknown, oldGame: Game, newState: unknown): unknown;
}

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/**
 * Applies an edit of `start` to a state that has moved on since. A new field appears, and one that play has not
 * touched takes its new value. All else stays as play left it.
 */
function merge(played: unknown, oldStart: unknown, newStart: unknown, seen: Set<unknown>): unknown {
  const before = hashValue(oldStart);
  if (before === hashValue(newStart)) return played;
  if (!isFields(played) || !isFields(oldStart) || !isFields(newStart)) {
    return hashValue(played) === before ? newStart : played;
  }
  if (seen.size === seen.add(played).size) return played;
  for (const [key, value] of Object.entries(newStart)) {
    const [has, had] = [played, oldStart].map((fields) => Object.hasOwn(fields, key));
    if (has && had) played[key] = merge(played[key], oldStart[key], value, seen);
    else if (!has && !had) played[key] = value;
  }
  return played;
}

/**
 * Gives the surfaces in a state each colour that was edited in the game's palette, found by its name or else its
 * index. With the old one they could no longer be drawn, and no further edit would mend that.
 */
function recolor(state: unknown, before: Palette, after: Palette): void {
  const names = [...before.names.keys()];
  const edits = new Map<number, number>();
  for (const [index, color] of before.colors.entries()) {
    const edited = after.colors[after.names.get(names[index]!) ?? index];
    if (edited !== undefined && !after.colors.includes(color)) edits.set(color, edited);
  }
  if (edits.size === 0) return;
  const parts = new Set([state]);
  for (const part of parts) {
    if (part instanceof Surface) {
      const { palette } = part;
      if (part.asset !== undefined || !palette) continue;
      part.palette = new Palette(
        palette.colors.map((color) => edits.get(color) ?? color),
        palette.names,
      );
    } else if (isFields(part) || Array.isArray(part)) for (const item of Object.values(part)) parts.add(item);
    else if (part instanceof Map || part instanceof Set) for (const item of part.values()) parts.add(item);
  }
}

/** A session of an edited game that goes on from where `old` is. Its log goes on too. */
export function carryOver(old: Session, module: GameModule, game: Game, stock: Stock): Session {
  const session = new Session(game, stock, old.seed, old.firstRecords);
  const moved = <Value>(value: Value): Value => new Snapshot(value, old.stock.assets).restore(stock.assets);
  const start = (one: Session): unknown => one.runner.start(old.seed, old.world.stored).state;
  session.records = new Map(old.records);
  const { state, stored, ...rest } = old.world;
  session.world = {
    ...moved(rest),
    stored: { ...session.world.stored, ...stored },
    state: module.resume
      ? module.resume(state, old.game, start(session))
      : merge(moved(state), moved(start(old)), start(session), new Set()),
  };
  if (old.stock.palette && stock.palette) recolor(session.world.state, old.stock.palette, stock.palette);
  session.audio.wanted = moved(old.audio.wanted);
  session.log = old.log.before(old.world.tick);
  return session;
}
