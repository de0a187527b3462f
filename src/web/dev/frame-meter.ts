import { tickRateOf } from "../../game/game.ts";
import { type Debugger, TIMED_FRAMES } from "./debugger.ts";
import { styled } from "./elements.ts";

const BAR = 5;
const HEIGHT = 88;

/** The time that frames take, as figures and as a chart, and how much of the screen the last one redrew. */
export class FrameMeter {
  readonly #figures: HTMLElement[];
  readonly #chart: CanvasRenderingContext2D;

  constructor(parent: HTMLElement) {
    const row = styled(parent, "div", "figures");
    this.#figures = ["a frame", "slowest", "redrawn"].map((label) => {
      const cell = styled(row, "div", "");
      const figure = styled(cell, "b", "");
      styled(cell, "small", "", label);
      return figure;
    });
    const canvas = Object.assign(styled(parent, "canvas", "chart"), {
      width: TIMED_FRAMES * BAR,
      height: HEIGHT,
    });
    this.#chart = canvas.getContext("2d")!;
  }

  show({ frameMs, timedFrames, player }: Debugger): void {
    if (!player?.session) return;
    const { screen, game } = player.session;
    const count = Math.min(timedFrames, TIMED_FRAMES);
    const times = Array.from(
      { length: count },
      (_, at) => frameMs[(timedFrames - count + at) % TIMED_FRAMES]!,
    );
    const slowest = Math.max(0, ...times);
    const mean = times.reduce((sum, ms) => sum + ms, 0) / (count || 1);
    const share = screen.changed.reduce((sum, { w, h }) => sum + w * h, 0) / (screen.width * screen.height);
    const texts = [`${mean.toFixed(2)} ms`, `${slowest.toFixed(1)} ms`, `${+(share * 100).toFixed(1)}%`];
    for (const [at, text] of texts.entries()) this.#figures[at]!.textContent = text;

    const budget = 1000 / tickRateOf(game);
    const chart = this.#chart;
    chart.reset();
    for (const [at, ms] of times.entries()) {
      const height = Math.max(2, (ms / Math.max(slowest, 2)) * HEIGHT);
      chart.fillStyle = ms > budget ? "#ff7a90" : ms > budget / 2 ? "#ffc861" : "#6fe3c1";
      chart.fillRect((TIMED_FRAMES - count + at) * BAR, HEIGHT - height, BAR - 1, height);
    }
  }
}
