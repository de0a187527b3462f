import type { Json } from "../formats/parcel.ts";
import type { WantedAudio } from "./audio.ts";
import type { InputLog } from "./input-log.ts";
import type { World } from "./runner.ts";
import type { Session } from "./session.ts";
import { Snapshot } from "./snapshot.ts";

interface Moment {
  readonly tick: number;
  readonly snapshot: Snapshot<readonly [World, WantedAudio]>;
  readonly records: ReadonlyMap<string, Json>;
}

const SPACING_TICKS = 60;
/** Beyond this, every other snapshot of the older half is dropped, so memory stays flat however long a run is. */
const MOST_MOMENTS = 128;

/** Rewinds a session. It keeps a snapshot each second, and reaches the ticks between by replaying their input. */
export class Timeline {
  /** The latest tick that can be sought. */
  last: number;
  #moments: Moment[] = [];
  /** The whole log, while the session is rewound. */
  #log: InputLog | undefined;

  constructor(readonly session: Session) {
    this.last = session.world.tick;
    this.#keep();
  }

  /** The earliest tick that can be sought. */
  get first(): number {
    return this.#moments[0]!.tick;
  }

  /** Call this after each tick of the session. A tick after a rewind drops what had come later. */
  record(): void {
    const { tick } = this.session.world;
    this.last = tick;
    if (this.#log) this.#moments = this.#moments.filter((moment, index) => index === 0 || moment.tick < tick);
    this.#log = undefined;
    if (tick - this.#moments.at(-1)!.tick >= SPACING_TICKS) this.#keep();
  }

  /** Puts the session as it was after `tick` ticks, silently. Until it ticks again, later ones can be sought too. */
  seek(tick: number): void {
    const { session } = this;
    const wanted = Math.max(this.first, Math.min(Math.floor(tick), this.last));
    const moment = this.#moments.findLast((candidate) => candidate.tick <= wanted)!;
    this.#log ??= session.log;
    session.log = this.#log.before(moment.tick);
    [session.world, session.audio.wanted] = moment.snapshot.restore(session.stock.assets);
    session.records = new Map(moment.records);
    for (let at = moment.tick; at < wanted; at++) session.tick(this.#log.eventsAt(at));
    session.audio.events.length = session.requests.length = 0;
    session.unsaved.clear();
  }

  #keep(): void {
    const { world, audio, records, stock } = this.session;
    const snapshot = new Snapshot([world, audio.wanted] as const, stock.assets);
    this.#moments.push({ tick: world.tick, snapshot, records: new Map(records) });
    if (this.#moments.length > MOST_MOMENTS) {
      this.#moments = this.#moments.filter((_, index) => index % 2 === 0 || index > MOST_MOMENTS / 2);
    }
  }
}
