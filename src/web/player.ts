import type { AssetSource } from "../game/asset.ts";
import type { Game } from "../game/game.ts";
import type { InputEvent } from "../game/input.ts";
import { type Replay, replayOf } from "../game/replay.ts";
import { type Records, Session } from "../game/session.ts";
import { loadStock } from "../game/shelf.ts";
import { carried } from "../gfx/carried.ts";
import { Display } from "./display/display.ts";
import { add, download } from "./dom.ts";
import { anySeed, offerAnotherGame } from "./ending.ts";
import { fetchParcel, type Locate, type Manifest } from "./fetching.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { listenToPointer } from "./input/pointer.ts";
import { Loop } from "./loop.ts";
import { type Actions, addNotice, addNoticeBoard } from "./notice.ts";
import { type Hooks, notify, type Part } from "./part.ts";

/** The events of each tick, in place of the devices'. Undefined says that there are no more, and pauses the game. */
export type InputSource = (tick: number) => readonly InputEvent[] | undefined;

export interface LaunchOptions {
  /** Stands in for the game's own `id`, if it has none. */
  readonly id?: string;
  readonly assets?: Manifest | Locate;
  readonly parts?: readonly Part[];
  /** By chance if absent. */
  readonly seed?: number;
  readonly input?: InputSource;
  /** Replaces what storage holds. */
  readonly records?: Records;
  readonly paused?: boolean;
}

type PageEvents = HTMLElementEventMap & DocumentEventMap & WindowEventMap;

/** A start that takes longer than this says that it is loading. */
const PATIENCE_MS = 700;

const ROOT_STYLE =
  "position:relative;width:100%;height:100%;overflow:hidden;background:#000;outline:0;touch-action:none;" +
  "user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:#0000";

/** A game in a page: its session, its elements, and the parts that serve it. */
export class Player {
  game: Game;
  /** Undefined until the assets have loaded. */
  session: Session | undefined;
  /** While this is set the devices are ignored, and nothing is saved. */
  input: InputSource | undefined;
  /** Set when an error has stopped the game. */
  failed = false;
  /** What keeps this game's records apart from others'. */
  readonly id: string;
  /** Holds everything, and has the focus while the game does. */
  readonly root: HTMLElement;
  readonly display: Display;
  /** A part may wrap this as it is set up, which is before any asset is asked for. */
  source: AssetSource;
  /** Settles when the game has started, failed or been stopped. It never rejects. */
  readonly ready: Promise<void>;
  /** The codes that are down. */
  readonly held = new Set<string>();
  readonly #abort = new AbortController();
  /** Owns every listener, timer and fetch. */
  readonly signal = this.#abort.signal;
  /** @internal */
  hooks: readonly Hooks[] = [];
  readonly #loop = new Loop(this);
  readonly #board: HTMLElement;
  #paused = false;
  /** The notice that the game has failed. */
  #apology: HTMLElement | undefined;

  constructor(game: Game, element: HTMLElement, options: LaunchOptions) {
    const root = add(element, "div", ROOT_STYLE);
    Object.assign(root, { tabIndex: 0, role: "application", ariaLabel: game.title ?? "Game" });
    this.root = root;
    this.game = game;
    this.id = game.id ?? options.id ?? "game";
    if (carried.driving) {
      this.input = options.input;
      this.#paused = !!options.paused;
    }
    this.source = (request) => fetchParcel(this, options.assets ?? {}, request);
    this.display = new Display(root, this.signal, this.#loop.wake);
    this.display.suit(game);
    this.#board = addNoticeBoard(root);
    this.#listen();
    this.ready = this.#start(options).catch((error) => this.fail(error));
  }

  get hasFocus(): boolean {
    return this.root.matches(":focus-within");
  }

  /** The CSS pixels that would be left under a picture as wide as the game's element. */
  get spareHeight(): number {
    const { root, game } = this;
    return Math.floor(root.clientHeight - (root.clientWidth * game.size[1]) / game.size[0]);
  }

  /** Whether what is sent now will reach the game. */
  get isListening(): boolean {
    return this.session?.world.ended === false && !this.input && !this.failed;
  }

  /** Whether the game waits for an asset that its frame needs. */
  get waiting(): boolean {
    return this.#loop.waiting;
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    notify(this.hooks, "pause", paused || this.failed);
    this.#loop.wake();
  }

  /** Listens until the game is stopped. */
  on<Type extends keyof PageEvents>(
    target: EventTarget,
    type: Type,
    listener: (event: PageEvents[Type]) => void,
  ): void {
    target.addEventListener(type, listener as EventListener, { signal: this.signal });
  }

  /** Calls `listener` whenever the game's element changes size, until the game is stopped. */
  onResize(listener: () => void): void {
    const observer = new ResizeObserver(listener);
    observer.observe(this.root);
    if (carried.driving) this.signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Queues an event for the next tick, and wakes the game. */
  send(event: InputEvent): void {
    if (!this.isListening) return;
    this.session!.queue.push(event);
    this.#loop.wake();
  }

  /** Presses or releases a code, unless it is so already. */
  hold(code: string, down: boolean): void {
    if (down === this.held.has(code)) return;
    this.held[down ? "add" : "delete"](code);
    this.send([down ? "down" : "up", code]);
  }

  /** Runs ticks and shows a frame, at once, paused or not. With 0 it only draws again. */
  step(ticks = 1): void {
    this.#loop.steps += ticks;
    this.#loop.undrawn = true;
    this.#loop.flush();
  }

  /** Goes on with another session, or with the same one after its world was replaced. It clears a failure. */
  swap(session: Session): void {
    const loop = this.#loop;
    this.session = session;
    this.game = session.game;
    this.failed = loop.waiting = loop.ticking = false;
    this.#apology = void this.#apology?.remove();
    loop.undrawn = true;
    loop.steps = session.runner.idleTicks = 0;
    loop.clock.reset();
    this.display.suit(session.game);
    const { down } = session.world.input;
    for (const code of down) if (!this.held.has(code)) this.send(["up", code]);
    for (const code of this.held) if (!down.includes(code)) this.send(["down", code]);
    notify(this.hooks, "start", session);
    notify(this.hooks, "pause", this.#paused);
  }

  /** Shows a notice over the game, until the returned element is removed. */
  tell(text: string, actions?: Actions): HTMLElement {
    return addNotice(this.#board, text, actions);
  }

  /** Shows a notice that the player can close. */
  warn(text: string, actions?: Actions): HTMLElement {
    const notice = this.tell(text, { ...actions, Close: () => notice.remove() });
    return notice;
  }

  /** Stops the game with a message. */
  fail(error: unknown): void {
    if (this.failed || this.signal.aborted) return;
    this.failed = true;
    console.error(error);
    notify(this.hooks, "pause", true);
    if (this.hooks.some((part) => part.fail?.(error))) return;
    const text = `The game has stopped.\n${(error as Error | undefined)?.message ?? error}`;
    const save = () => download(`${this.id}.replay.json`, JSON.stringify(this.replay()));
    this.#apology = this.tell(text, this.session && { "Save a replay of this": save });
  }

  /** The replay of the session so far, with the tick that failed, if one did. */
  replay(): Replay {
    const replay = replayOf(this.session!);
    return { ...replay, ticks: replay.ticks + +this.#loop.ticking };
  }

  /** Ends everything that the game started, and takes it out of the page. */
  stop(): void {
    this.#abort.abort();
    this.root.remove();
  }

  async #start({ parts = [], seed, records }: LaunchOptions): Promise<void> {
    const setUp = Promise.all(parts.map((part) => part(this))).then((hooks) => {
      this.hooks = [...hooks, carried.ending && offerAnotherGame(this)].filter((part) => !!part);
    });
    const loading = loadStock(this.game, this.source);
    let notice: HTMLElement | undefined;
    const timer = setTimeout(() => {
      notice = this.tell("Loading…");
    }, PATIENCE_MS);
    // The parts must be there to hear of an asset's failure.
    await Promise.allSettled([setUp, loading]);
    clearTimeout(timer);
    notice?.remove();
    await setUp;
    const stock = await loading;
    const kept = carried.records ? (records ?? this.hooks.find((part) => part.records)?.records) : undefined;
    if (!this.signal.aborted && !this.session)
      this.swap(new Session(this.game, stock, seed ?? anySeed(), kept));
  }

  #listen(): void {
    const { root } = this;
    const blur = () => {
      this.held.clear();
      this.send(["blur"]);
    };
    listenToKeyboard(this);
    if (carried.pointer) listenToPointer(this);
    this.on(root, "focusout", ({ relatedTarget }) => root.contains(relatedTarget as Node) || blur());
    this.on(document, "visibilitychange", () => {
      if (document.hidden) blur();
      this.#loop.clock.reset();
      this.#loop.wake();
    });
    if (root.offsetWidth >= innerWidth - 1 && root.offsetHeight >= innerHeight - 1)
      root.focus({ preventScroll: true });
  }
}

/** Starts a game in `element`, with only the given parts. A built page calls this; authors call `play`. */
export function launch(game: Game, element: HTMLElement, options: LaunchOptions = {}): Player {
  return new Player(game, element, options);
}
