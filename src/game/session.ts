import type { Json } from "../formats/parcel.ts";
import { carried } from "../gfx/carried.ts";
import type { Screen } from "../gfx/screen.ts";
import { AudioLog } from "./audio.ts";
import type { Game } from "./game.ts";
import type { Host, HostMessage, HostRequest } from "./host.ts";
import { type InputEvent, InputQueue } from "./input.ts";
import { InputLog } from "./input-log.ts";
import { Runner, type World } from "./runner.ts";
import { sameData } from "./same-data.ts";
import type { Stock } from "./shelf.ts";

/** What a host keeps for a game, by key. Each of the game's `stored` values is the record "stored.NAME". */
export type Records = Readonly<Record<string, Json>>;

export const STORED = "stored.";
const NO_MESSAGES: readonly HostMessage[] = [];

/** JSON keeps Infinity as null. Where that was the default, as for a best time that nobody has set, it comes back. */
function revived(value: Json, byDefault: unknown): Json {
  if (value === null) return byDefault === Infinity || byDefault === -Infinity ? byDefault : null;
  if (typeof value !== "object" || !byDefault) return value;
  const parts = Object.entries(value).map(([key, part]) => [key, revived(part!, byDefault[key as never])]);
  return Array.isArray(value) ? parts.map(([, part]) => part!) : Object.fromEntries(parts);
}

/** One run of a game: what both hosts drive. Events go in; frames, sound, requests and records come out. */
export class Session<State = unknown> {
  world: World<State>;
  /** All records as they are now. */
  records: Map<string, Json>;
  /** Events that no tick has taken yet. */
  readonly queue = new InputQueue();
  log = new InputLog();
  readonly audio = new AudioLog();
  /** The host empties this. */
  readonly requests: HostRequest[] = [];
  /** The keys of the records that the game has changed. The host empties this, after `noteStored`. */
  readonly unsaved = new Set<string>();
  readonly runner: Runner<State>;
  #host!: Host & { messages: Host["messages"] };
  /** Each stored value as it was when last saved, or when the game began. */
  #noted: Record<string, unknown> = {};

  constructor(
    readonly game: Game<State>,
    readonly stock: Stock,
    readonly seed: number,
    /** What the host's storage held at the start. */
    readonly firstRecords: Records = {},
  ) {
    this.records = new Map(Object.entries(firstRecords));
    const saved = carried.records ? this.#openRecords() : {};
    this.runner = new Runner(game, stock, this.audio, this.#host);
    this.world = this.runner.start(seed, saved);
  }

  get screen(): Screen {
    return this.runner.screen;
  }

  /** Runs one tick, on the queue's events or, as in a replay, on the given ones. */
  tick(events = this.queue.take()): void {
    const { world } = this;
    if (carried.records) this.#host.messages = NO_MESSAGES;
    if (events.length > 0 && !world.ended) {
      for (const event of events) this.log.add(world.tick, event);
      if (carried.records) this.#hear(events);
    }
    this.runner.update(world, events);
  }

  /** Draws a frame. If it lacks an asset it must not be shown: wait for the promise, then draw again. */
  draw(): Promise<unknown> | undefined {
    const { shelf } = this.stock;
    if (carried.waiting) shelf.startFrame();
    this.runner.draw(this.world);
    return carried.waiting && shelf.missing.length > 0 ? Promise.all(shelf.missing) : undefined;
  }

  /** Turns changes to `stored` into unsaved records. */
  noteStored(): void {
    const { stored } = this.world;
    for (const name in this.#noted) {
      if (sameData(stored[name], this.#noted[name])) continue;
      this.#noted[name] = structuredClone(stored[name]);
      this.#host.saves.set(STORED + name, this.#noted[name] as Json);
    }
  }

  /** Readies the host, and gives the stored values that storage held. */
  #openRecords(): Records {
    this.#host = {
      messages: NO_MESSAGES,
      request: (request) => void this.requests.push(request),
      saves: {
        get: (key) => this.records.get(key),
        keys: () => [...this.records.keys()].sort(),
        set: (key, value) => {
          this.#put(key, value);
          this.unsaved.add(key);
        },
      },
    };
    const { stored = {} } = this.game;
    const names = Object.keys(stored).filter((name) => this.records.has(STORED + name));
    const saved = Object.fromEntries(
      names.map((name) => [name, revived(this.records.get(STORED + name)!, stored[name])]),
    );
    this.#noted = structuredClone({ ...stored, ...saved });
    return saved;
  }

  #hear(events: readonly InputEvent[]): void {
    this.#host.messages = events.flatMap((event) => (event[0] === "message" ? [event[1]] : []));
    for (const event of events) if (event[0] === "record") this.#receive(event[1], event[2]);
  }

  #put(key: string, value: Json | undefined): void {
    if (value === undefined) this.records.delete(key);
    else this.records.set(key, value);
  }

  #receive(key: string, value: Json | undefined): void {
    this.#put(key, value);
    const name = key.slice(STORED.length);
    if (!key.startsWith(STORED) || !Object.hasOwn(this.#noted, name) || value === undefined) return;
    this.#noted[name] = revived(value, this.game.stored[name]);
    this.world.stored[name] = structuredClone(this.#noted[name]);
  }
}
