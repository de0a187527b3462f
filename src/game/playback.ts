import { InputError } from "../formats/input-error.ts";
import { hashState } from "./hash.ts";
import { eventsAt, type Replay, replayOf } from "./replay.ts";
import { Session } from "./session.ts";

const CHECK_DIGITS = 3;

function checkOf<State>(session: Session<State>): string {
  return hashState(session).slice(0, CHECK_DIGITS);
}

/**
 * Runs a session's next tick on a replay's input, in place of live input, and fails if the state then differs from
 * the recorded one. The session must have begun with the replay's seed and records. `name` starts the message.
 */
export function replayTick<State>(session: Session<State>, replay: Replay, name: string): void {
  const { tick } = session.world;
  session.tick(eventsAt(replay.input, tick));
  const recorded = replay.checks?.slice(tick * CHECK_DIGITS, (tick + 1) * CHECK_DIGITS);
  if (recorded && (session.world.tick === tick || recorded !== checkOf(session))) {
    throw new InputError(
      `${name}: the game parts from this replay at tick ${tick + 1}; its rules have changed since the replay was ` +
        "recorded, or they use something other than their state, input and `random`",
    );
  }
}

/** A session's replay with its checks. They are worked out by playing it again, so live play pays nothing. */
export function withChecks<State>(session: Session<State>): Replay {
  const replay = replayOf(session);
  const again = new Session(session.game, session.stock, replay.seed, replay.records);
  let checks = "";
  for (let tick = 0; tick < replay.ticks; tick++) {
    again.tick(eventsAt(replay.input, tick));
    again.audio.events.length = again.requests.length = 0;
    checks += checkOf(again);
  }
  return { ...replay, checks };
}
