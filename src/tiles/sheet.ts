import type { Animation, Tag } from "../formats/animation.ts";
import { InputError } from "../formats/input-error.ts";
import type { Json } from "../formats/parcel.ts";
import type { Asset, AssetContext } from "../game/asset.ts";
import { type ImageOptions, settleKey, surfaceFromPicture } from "../game/image.ts";
import type { Surface } from "../gfx/surface.ts";
import type { Rect } from "../math/geometry.ts";
import { Timeline } from "./timeline.ts";
import { unknownName } from "./unknown-name.ts";

/** A run of frames, counted from 0, with both its ends. */
export interface TagOptions {
  readonly from: number;
  readonly to: number;
  /** "forward" by default. */
  readonly direction?: Tag["direction"];
  /** How many passes it makes before it rests on its last frame. By default it never does. */
  readonly repeat?: number;
  /** A time for each of its frames, in place of their own. */
  readonly frameMs?: number;
}

/** Choices for `sheet`. */
export interface SheetOptions extends ImageOptions {
  /** The size of a frame in a plain picture. Without it, the picture is taken as a strip of squares. */
  readonly cell?: number | readonly [width: number, height: number];
  /** Pixels round the grid. */
  readonly margin?: number;
  /** Pixels between cells. */
  readonly spacing?: number;
  /** A time for every frame, in place of the file's. A plain picture's frames last 100 ms. */
  readonly frameMs?: number;
  /** Tags to add to the file's own. */
  readonly tags?: Readonly<Record<string, readonly [from: number, to: number] | TagOptions>>;
}

/** Choices for playing a tag. */
export interface PlaybackOptions {
  /** True goes round for ever and false rests on the last frame, whatever the tag itself says. */
  readonly loop?: boolean;
}

interface Playback {
  /** The frames of one round. */
  readonly order: readonly number[];
  readonly timeline: Timeline;
  readonly loops: boolean;
  readonly duration: number;
  readonly lastFrame: number;
}

function playbackOf(
  { from, to, direction, repeat, frameMs }: Tag,
  { frames }: Animation,
  tickRate: number,
): Playback {
  const pass = Array.from({ length: to - from + 1 }, (_, step) =>
    direction.endsWith("reverse") ? to - step : from + step,
  );
  const bounces = direction.startsWith("pingpong") && pass.length > 1;
  const order = bounces ? [...pass, ...pass.slice(1, -1).reverse()] : pass;
  const timeline = new Timeline(
    order.map((frame) => frameMs ?? frames[frame]!.ms),
    tickRate,
  );
  // Passes that bounce share the frame on which they turn.
  const steps = repeat === 0 ? order.length : bounces ? repeat * (pass.length - 1) + 1 : repeat * pass.length;
  const lastFrame = order[(steps - 1) % order.length]!;
  return { order, timeline, loops: repeat === 0, duration: timeline.ticks(steps), lastFrame };
}

/** Frames, and the tags that animate them. It keeps no playhead: a frame is a function of a tag and a time. */
export class Sheet {
  /** Every frame, at its full size, as a read-only surface. */
  readonly frames: readonly Surface[];
  /** The names of the tags. */
  readonly tags: readonly string[];
  readonly #file: string;
  readonly #animation: Animation;
  readonly #tickRate: number;
  readonly #playbacks = new Map<string | null, Playback>();

  /** @internal */
  constructor(
    file: string,
    animation: Animation,
    { palette, tickRate }: AssetContext,
    options: ImageOptions,
  ) {
    const key = settleKey(
      animation.frames.map(({ picture }) => picture),
      options.key,
      file,
      palette,
    );
    this.frames = animation.frames.map(({ picture }, index) =>
      surfaceFromPicture(picture, { palette, key, name: `${file}, frame ${index}` }),
    );
    this.tags = [...new Set(animation.tags.map(({ name }) => name))];
    this.#file = file;
    this.#animation = animation;
    this.#tickRate = tickRate;
  }

  /** What shows `ticks` after a tag began, ready for `blit`. A null tag is all the frames; a number is that frame. */
  frame(tag: string | number | null, ticks = 0, options?: PlaybackOptions): Surface {
    return this.frames[this.frameIndex(tag, ticks, options)]!;
  }

  /** The place in `frames` of what `frame` gives. */
  frameIndex(tag: string | number | null, ticks = 0, options?: PlaybackOptions): number {
    if (typeof tag === "number") {
      if (this.frames[tag]) return tag;
      throw new InputError(
        `${this.#file}: there is no frame ${tag}; the frames are 0 to ${this.frames.length - 1}`,
      );
    }
    const { order, timeline, loops, duration, lastFrame } = this.#playbacks.get(tag) ?? this.#prepare(tag);
    if (options?.loop ?? loops) return order[timeline.stepAt(ticks)]!;
    return ticks >= duration ? lastFrame : order[timeline.stepAt(Math.max(0, ticks))]!;
  }

  /** How many ticks a tag takes to play, rounded up: one round, or all its passes if it has a repeat count. */
  duration(tag: string | null): number {
    return (this.#playbacks.get(tag) ?? this.#prepare(tag)).duration;
  }

  /** A slice's rectangle in a frame, or undefined if it has none there. */
  slice(name: string, frame = 0): Rect | undefined {
    const { slices } = this.#animation;
    const slice = slices.find((slice) => slice.name === name);
    if (!slice) throw unknownName(this.#file, "slice", name, slices);
    const bounds = slice.keys.findLast((key) => key.frame <= frame)?.bounds;
    return bounds && bounds.w > 0 && bounds.h > 0 ? { ...bounds } : undefined;
  }

  #prepare(name: string | null): Playback {
    const { tags } = this.#animation;
    const whole: Tag = { name: "", from: 0, to: this.frames.length - 1, direction: "forward", repeat: 0 };
    const tag = name === null ? whole : tags.find((tag) => tag.name === name);
    if (!tag) throw unknownName(this.#file, "tag", name!, tags);
    const playback = playbackOf(tag, this.#animation, this.#tickRate);
    this.#playbacks.set(name, playback);
    return playback;
  }
}

/** Declares animation frames from an .aseprite file, from the JSON that Aseprite exports, or from a plain grid. */
export function sheet(file: string, { key, ...options }: SheetOptions = {}): Asset<Sheet> {
  return {
    request: { kind: "sheet", file, options: options as Json },
    variant: `${key}`,
    create: (parcel, context) => new Sheet(file, parcel as Animation, context, { key }),
  };
}
