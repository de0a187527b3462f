import { Session } from "../../game/session.ts";
import { Timeline } from "../../game/timeline.ts";
import type { Part } from "../part.ts";
import type { Player } from "../player.ts";

/** How many frames' times are kept. */
export const TIMED_FRAMES = 120;

/** Holds a running game still, moves it through its past, and times it. It has no looks of its own. */
export class Debugger {
  player: Player | undefined;
  /** Undefined if the state cannot be copied; `obstacle` then says why. */
  timeline: Timeline | undefined;
  obstacle: string | undefined;
  /** The milliseconds of the latest frames, as a ring. */
  readonly frameMs = new Float32Array(TIMED_FRAMES);
  timedFrames = 0;
  /** Called after each frame, and when the game is paused or goes on. */
  onChange = (): void => {};
  #session: Session | undefined;

  readonly part: Part = (player) => {
    let began = 0;
    let drawn = 0;
    this.player = player;
    return {
      start: (session) => {
        if (session === this.#session) return;
        this.#session = session;
        this.#keep(() => {
          this.obstacle = undefined;
          this.timeline = new Timeline(session);
        });
      },
      poll: () => {
        began = performance.now();
      },
      tick: () => this.#keep(this.#record),
      frame: ({ screen }) => {
        if (screen.frames !== drawn)
          this.frameMs[this.timedFrames++ % TIMED_FRAMES] = performance.now() - began;
        drawn = screen.frames;
        this.onChange();
      },
      pause: () => this.onChange(),
    };
  };

  get tick(): number {
    return this.player?.session?.world.tick ?? 0;
  }

  togglePause(): void {
    if (this.player) this.player.paused = !this.player.paused;
  }

  /** Pauses at a tick of the past. Playing on from there drops what came after. */
  seek(tick: number): void {
    const { player, timeline } = this;
    if (!player || !timeline) return;
    player.paused = true;
    timeline.seek(tick);
    player.swap(timeline.session);
  }

  /** Pauses, one tick on: the recorded one if the game is rewound, or else a new one. */
  step(): void {
    const { player, timeline, tick } = this;
    if (!player) return;
    player.paused = true;
    if (timeline && tick < timeline.last) this.seek(tick + 1);
    else player.step(1);
  }

  /** Starts the game again, with the same seed. */
  restart(): void {
    const { player } = this;
    if (!player?.session) return;
    const { game, stock, seed, records } = player.session;
    try {
      player.swap(new Session(game, stock, seed, Object.fromEntries(records)));
    } catch (error) {
      player.fail(error);
    }
  }

  undoFailedTick(): void {
    this.timeline?.seek(this.tick);
  }

  readonly #record = (): void => this.timeline?.record();

  /** A state that cannot be copied costs the rewind, and not the game. */
  #keep(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.timeline = undefined;
      this.obstacle = (error as Error).message;
    }
  }
}
