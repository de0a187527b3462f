import type { Game } from "../../game/game.ts";
import { hashValue } from "../../game/hash.ts";
import { Session } from "../../game/session.ts";
import type { Stock } from "../../game/shelf.ts";
import { Snapshot } from "../../game/snapshot.ts";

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
  session.audio.wanted = moved(old.audio.wanted);
  for (const entry of old.log) session.log.push(entry);
  return session;
}
