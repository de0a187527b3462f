import { tickRateOf } from "../../game/game.ts";
import { saveGif, saveReplay, saveScreenshot } from "./captures.ts";
import type { Debugger } from "./debugger.ts";
import { iconButton, setIcon, styled } from "./elements.ts";
import { FrameMeter } from "./frame-meter.ts";
import { Problems } from "./problems.ts";
import { RedrawTint } from "./redraw-tint.ts";
import { StateView } from "./state-view.ts";
import { STYLE } from "./style.ts";

/** Figures that changed on every frame could not be read, and would cost more than most games. */
const REFRESH_MS = 100;
const HINT_MS = 1500;
const TOAST_MS = 5000;

/** The development page: the game, its problems, and the debugger's panels, which are shut at first. */
export class Overlay {
  /** The game goes in here. */
  readonly stage: HTMLElement;
  readonly problems: Problems;
  readonly #tools: Debugger;
  readonly #page = styled(document.body, "div", "dev");
  readonly #tint = new RedrawTint();
  readonly #meter: FrameMeter;
  readonly #state: StateView;
  readonly #seed: HTMLElement;
  readonly #toast: HTMLElement;
  readonly #pause: HTMLElement;
  readonly #slider: HTMLInputElement;
  readonly #clock: HTMLElement;
  #isOpen = false;
  #isSaving = false;
  #refreshTimer: ReturnType<typeof setTimeout> | undefined;
  #toastTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(tools: Debugger) {
    this.#tools = tools;
    styled(document.head, "style", "", STYLE);
    const main = styled(this.#page, "main", "view");
    this.stage = styled(main, "div", "stage");
    this.problems = new Problems(main);
    this.#toast = Object.assign(styled(main, "div", "toast"), { role: "status" });
    this.#addOpener(main);

    const side = styled(this.#page, "aside", "side");
    styled(side, "h2", "", "Frame time");
    this.#meter = new FrameMeter(side);
    this.#seed = styled(styled(side, "h2", "", "State"), "span", "note");
    this.#state = new StateView(side);

    const bar = styled(this.#page, "nav", "bar");
    iconButton(bar, "restart", "Start again", () => tools.restart());
    iconButton(bar, "back", "One tick back (F7)", () => tools.seek(tools.tick - 1));
    this.#pause = iconButton(bar, "pause", "Pause or play (F8)", () => tools.togglePause());
    this.#pause.classList.add("main");
    iconButton(bar, "step", "One tick on (F9)", () => tools.step());
    this.#slider = Object.assign(styled(bar, "input", "timeline"), { type: "range", ariaLabel: "Timeline" });
    this.#slider.oninput = () => tools.seek(this.#slider.valueAsNumber);
    this.#slider.onpointerup = () => tools.player?.root.focus();
    this.#clock = styled(bar, "span", "clock");
    this.#addSwitches(bar);

    // A click on a control must not take the keyboard from the game, which would release every key.
    for (const panel of [side, bar]) {
      panel.onmousedown = (event) => void (event.target === this.#slider || event.preventDefault());
    }
    addEventListener("keydown", (event) => this.#onKey(event));
    tools.onChange = () => this.#onChange();
  }

  /** Says something in passing. */
  toast(text: string, ms = TOAST_MS): void {
    this.#toast.textContent = text;
    clearTimeout(this.#toastTimer);
    if (ms < Infinity) this.#toastTimer = setTimeout(() => this.#toast.replaceChildren(), ms);
  }

  setConnected(connected: boolean): void {
    if (connected) this.toast("", 0);
    else this.toast("utsushi dev has stopped, so nothing reloads", Infinity);
  }

  /** A tab that shows only while the pointer moves, so that the page is otherwise just the game. */
  #addOpener(parent: HTMLElement): void {
    const opener = styled(parent, "button", "opener", "Debug · F2");
    let timer: ReturnType<typeof setTimeout> | undefined;
    opener.onclick = () => this.#toggle();
    addEventListener("pointermove", () => {
      opener.classList.add("near");
      clearTimeout(timer);
      timer = setTimeout(() => opener.classList.remove("near"), HINT_MS);
    });
  }

  #addSwitches(bar: HTMLElement): void {
    const tools = this.#tools;
    const toggleTint = (): void => {
      this.#tint.enabled = !this.#tint.enabled;
      tint.ariaPressed = `${this.#tint.enabled}`;
      this.#onChange();
    };
    const tint = iconButton(bar, "redrawn", "Tint what is redrawn", toggleTint, "Redrawn");
    tint.ariaPressed = "false";
    const showShare = (share: number): void => this.toast(`Writing the GIF… ${Math.floor(share * 100)}%`);
    iconButton(bar, "camera", "Save a screenshot", () => this.#save(() => saveScreenshot(tools)), "PNG");
    iconButton(
      bar,
      "film",
      "Save the last ten seconds as a GIF",
      () => this.#save(() => saveGif(tools, showShare)),
      "GIF",
    );
    iconButton(bar, "save", "Save a replay", () => this.#save(() => saveReplay(tools)), "Replay");
    iconButton(bar, "close", "Close the debugger (F2)", () => this.#toggle());
  }

  /** The controls are shut meanwhile, since a GIF moves the game through time. */
  async #save(work: () => Promise<void>): Promise<void> {
    const bar = this.#slider.parentElement!;
    bar.inert = this.#isSaving = true;
    await work().then(
      () => this.toast("Saved to your downloads", HINT_MS),
      (error: Error) => this.toast(`Not saved: ${error.message}`),
    );
    bar.inert = this.#isSaving = false;
  }

  #onKey(event: KeyboardEvent): void {
    const tools = this.#tools;
    const actions: Record<string, () => void> = {
      F2: () => this.#toggle(),
      F7: () => tools.seek(tools.tick - 1),
      F8: () => tools.togglePause(),
      F9: () => tools.step(),
    };
    // The game has first call on its keys.
    if (event.defaultPrevented || this.#isSaving || !Object.hasOwn(actions, event.code)) return;
    event.preventDefault();
    if (!this.#isOpen && event.code !== "F2") this.#toggle();
    actions[event.code]!();
  }

  #toggle(): void {
    const { player } = this.#tools;
    this.#isOpen = this.#page.classList.toggle("open");
    if (player && !this.#isOpen) player.paused = false;
    player?.root.focus();
    this.#onChange();
  }

  #onChange(): void {
    const { player, timeline, tick, obstacle } = this.#tools;
    if (!player?.session) return;
    this.#tint.show(player);
    if (!this.#isOpen) return;
    const [first, last] = [timeline?.first ?? tick, timeline?.last ?? tick];
    Object.assign(this.#slider, {
      min: first,
      max: last,
      value: tick,
      disabled: !timeline,
      title: obstacle ?? "",
    });
    this.#slider.style.setProperty(
      "--played",
      `${last > first ? ((tick - first) * 100) / (last - first) : 0}%`,
    );
    const seconds = tick / tickRateOf(player.game);
    this.#clock.textContent = `tick ${tick} · ${seconds.toFixed(1)} s`;
    setIcon(this.#pause, player.paused ? "play" : "pause");
    this.#refreshTimer ??= setTimeout(() => this.#refresh(), REFRESH_MS);
  }

  #refresh(): void {
    const { session } = this.#tools.player!;
    this.#refreshTimer = undefined;
    if (!session) return;
    this.#meter.show(this.#tools);
    this.#seed.textContent = `seed ${session.seed}`;
    this.#state.show(session.world.state);
  }
}
