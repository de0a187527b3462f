import type { Json } from "../../formats/parcel.ts";
import type { Records, Session } from "../../game/session.ts";
import type { Hooks, Part } from "../part.ts";
import type { Player } from "../player.ts";
import { type Database, openDatabase, type Texts } from "./database.ts";
import { warnOfLoss } from "./warning.ts";

/** A record that cannot be read moves to a key that starts so, when the game needs its place. */
const SET_ASIDE = "unreadable:";
/** Storage that has not answered by now never will. */
const OPENING_MS = 10_000;
const RETRY_MS = 3000;

/** Undefined if the record cannot be read. */
function parse(text: unknown): Json | undefined {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a game's records and the browser's storage in agreement. */
class Keeper implements Hooks {
  records: Records = {};
  readonly #player: Player;
  /** Undefined if it could not be read: then it is never written, for that could replace saves unseen. */
  #database: Database | undefined;
  #tabs: BroadcastChannel | undefined;
  /** What storage holds, as far as this tab knows. */
  #kept: Texts = new Map();
  /** What storage should hold and may not yet. */
  readonly #pending: Texts = new Map();
  #isBusy = false;
  #isStale = false;
  #warning: { remove(): void } | undefined;

  constructor(player: Player) {
    this.#player = player;
  }

  async open(): Promise<this> {
    const player = this.#player;
    try {
      const database = openDatabase(player.id);
      this.#tabs = new BroadcastChannel(`utsushi:${player.id}`);
      this.#tabs.onmessage = () => this.#refresh();
      const timeout = new Promise<never>((_, reject) => setTimeout(reject, OPENING_MS));
      this.#kept = await Promise.race([database.read(), timeout]);
      this.#database = database;
    } catch {
      this.#warn("This browser is not letting the game save");
    }
    const entries = [...this.#kept].flatMap(([key, text]) =>
      key.startsWith(SET_ASIDE) ? [] : [[key, parse(text)]],
    );
    this.records = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    const unreadable = entries.length - Object.keys(this.records).length;
    if (unreadable)
      player.warn(
        `Some saved data could not be read (${unreadable} of ${entries.length} records). It has been kept.`,
      );

    // These may be the page's last moments, so the write does not wait its turn.
    const hurry = () => void this.#write();
    player.on(window, "pagehide", hurry);
    player.on(document, "visibilitychange", () => (document.hidden ? hurry() : this.#refresh()));
    const close = () => this.#write().then(() => this.#tabs?.close());
    if (player.signal.aborted) close();
    player.signal.addEventListener("abort", close);
    return this;
  }

  start(): void {
    if (this.#isStale) this.#work();
  }

  frame(session: Session): void {
    session.noteStored();
    if (session.unsaved.size === 0) return;
    if (!this.#player.input) for (const key of session.unsaved) this.#change(key, session.records.get(key));
    session.unsaved.clear();
    this.#work();
  }

  /** What was saved in the frame that failed, before it did, is still saved. */
  pause(): void {
    const { failed, session } = this.#player;
    if (failed && session?.unsaved.size) this.frame(session);
  }

  #change(key: string, value: Json | undefined): void {
    const old = this.#kept.get(key);
    if (old !== undefined && !this.#pending.has(key) && parse(old) === undefined)
      this.#pending.set(`${SET_ASIDE}${Date.now()}:${key}`, old);
    this.#pending.set(key, JSON.stringify(value));
  }

  #refresh(): void {
    this.#isStale = true;
    this.#work();
  }

  /** One transaction at a time, so that a value which changes on every tick does not pile them up. */
  async #work(): Promise<void> {
    const player = this.#player;
    if (this.#isBusy || !this.#database) return;
    this.#isBusy = true;
    while (!player.signal.aborted) {
      const reads = this.#isStale && player.isListening && !document.hidden;
      if (!reads && this.#pending.size === 0) break;
      if (reads) await this.#read(this.#database);
      if (!(await this.#write())) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    this.#isBusy = false;
  }

  /** Tells the game what other tabs have written. */
  async #read(database: Database): Promise<void> {
    this.#isStale = false;
    const old = this.#kept;
    this.#kept = await database.read().catch(() => old);
    for (const key of new Set([...old.keys(), ...this.#kept.keys()])) {
      const text = this.#kept.get(key);
      if (text === old.get(key) || this.#pending.has(key) || key.startsWith(SET_ASIDE)) continue;
      const value = parse(text);
      if (value !== undefined) this.#player.send(["record", key, value]);
      else if (text === undefined) this.#player.send(["record", key]);
    }
  }

  /** False if it failed, in which case the changes are still pending. */
  async #write(): Promise<boolean> {
    const changes = new Map(this.#pending);
    if (changes.size === 0 || !this.#database) return true;
    try {
      await this.#database.write(changes);
      for (const [key, text] of changes) {
        this.#kept.set(key, text);
        if (this.#pending.get(key) === text) this.#pending.delete(key);
      }
      this.#warning = void this.#warning?.remove();
      this.#tabs?.postMessage(0);
      return true;
    } catch {
      this.#warn("The browser's storage is full or has failed");
      return false;
    }
  }

  #warn(cause: string): void {
    this.#warning ??= warnOfLoss(this.#player, cause, (records) => {
      for (const [key, value] of Object.entries(records)) {
        this.#change(key, value);
        this.#player.send(["record", key, value]);
      }
      this.#work();
    });
  }
}

/** Makes `stored` and `host.saves` outlive the page. */
export const storage: Part = (player) => new Keeper(player).open();
