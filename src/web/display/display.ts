import type { Game } from "../../game/game.ts";
import { carried } from "../../gfx/carried.ts";
import type { Screen } from "../../gfx/screen.ts";
import { add } from "../dom.ts";
import { canvasPresenter } from "./canvas.ts";
import { fitPicture } from "./fit.ts";
import type { Presenter } from "./presenter.ts";
import { webglPresenter } from "./webgl.ts";

/** Places a game's picture in the page, and keeps a working presenter behind it. */
export class Display {
  /** The space that the picture is fitted into. A part that needs room beside the picture insets it. */
  readonly stage: HTMLElement;
  /** Exactly covers the picture, so what is laid over the game can be placed in per cent of it. */
  readonly picture: HTMLElement;
  #presenter!: Presenter;
  #game!: Game;
  #space: [number, number] = [0, 0];
  #width = 0;
  #height = 0;
  /** What is on the canvas. */
  #screen: Screen | undefined;
  #lookVersion = 0;
  #frames = 0;
  #version = 0;
  readonly #onStale: () => void;

  /** `onStale` is called when the frame must be presented again. */
  constructor(root: HTMLElement, signal: AbortSignal, onStale: () => void) {
    this.#onStale = onStale;
    this.stage = add(root, "div", "position:absolute;inset:0");
    this.picture = add(this.stage, "div", "position:absolute");
    // At a whole scale, Canvas 2D is sent no more pixels than WebGL would be.
    if (carried.fitting) this.#preferWebgl(signal);
    else this.#use(canvasPresenter());

    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      this.#space = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
      this.#arrange();
    });
    // Moving to another monitor changes the pixel ratio and no size.
    const watch = () => {
      observer.disconnect();
      observer.observe(this.stage);
      matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener("change", watch, {
        signal,
        once: true,
      });
    };
    watch();
    if (carried.driving) signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Takes on a game's size, scaling and pointer. */
  suit(game: Game): void {
    this.#game = game;
    this.stage.parentElement!.style.aspectRatio = game.size.join("/");
    this.picture.style.cursor = game.hidePointer ? "none" : "";
    this.#arrange();
  }

  /** Shows the screen's finished frame, sending as little as it can. */
  present(screen: Screen): void {
    const { frames, look } = screen;
    const { version } = screen.pen.store;
    const isSame = screen === this.#screen;
    if (!isSame || version !== this.#version || look.version !== this.#lookVersion) {
      const width = Math.max(this.#width, screen.width);
      const height = Math.max(this.#height, screen.height);
      this.#presenter.present(screen, width, height, !isSame || frames !== this.#frames + 1);
    }
    this.#screen = screen;
    this.#lookVersion = look.version;
    this.#frames = frames;
    this.#version = version;
  }

  #arrange(): void {
    const { x, y, w, h } = fitPicture(this.#game.size, this.#space, this.#game.scaling === "whole");
    const [left, top, width, height] = [x, y, w, h].map((length) => `${length / devicePixelRatio}px`);
    Object.assign(this.picture.style, { left, top, width, height });
    this.#width = w;
    this.#height = h;
    this.#screen = undefined;
    this.#onStale();
  }

  #preferWebgl(signal: AbortSignal): void {
    const canvas = document.createElement("canvas");
    const choose = () => this.#use(webglPresenter(canvas) ?? canvasPresenter());
    // A lost context may never come back, so Canvas 2D stands in until it does.
    const standIn = (event: Event) => {
      event.preventDefault();
      this.#use(canvasPresenter());
    };
    canvas.addEventListener("webglcontextlost", standIn, { signal });
    canvas.addEventListener("webglcontextrestored", choose, { signal });
    choose();
    if (carried.driving) {
      signal.addEventListener("abort", () => {
        // A page may hold only a few contexts, and would otherwise keep this one until it is collected.
        if (this.#presenter.canvas === canvas)
          canvas.getContext("webgl2")!.getExtension("WEBGL_lose_context")?.loseContext();
      });
    }
  }

  #use(presenter: Presenter): void {
    const { canvas } = presenter;
    const old = this.#presenter;
    canvas.style.cssText = "all:unset;display:block;width:100%;height:100%";
    this.#presenter = presenter;
    this.#screen = undefined;
    old?.canvas.remove();
    this.picture.prepend(canvas);
    if (old) this.#onStale();
  }
}
