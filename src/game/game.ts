import { carried } from "../gfx/carried.ts";
import type { Palette, PaletteColors } from "../gfx/palette.ts";
import type { Screen } from "../gfx/screen.ts";
import type { Surface } from "../gfx/surface.ts";
import type { Random } from "../math/random.ts";
import type { Asset, AssetTable, Loaded } from "./asset.ts";
import type { Audio } from "./audio.ts";
import type { Host } from "./host.ts";
import type { Bindings, Input } from "./input.ts";

export const DEFAULT_TICK_RATE = 60;

/** A game's ticks a second. */
export function tickRateOf({ tickRate = DEFAULT_TICK_RATE }: Pick<Game, "tickRate">): number {
  return tickRate;
}

/** A value as `draw` sees it: nothing in it can be assigned to. */
export type Frozen<Value> = Value extends Surface | Random | ((...args: never[]) => unknown)
  ? Value
  : Value extends ArrayBufferView
    ? Readonly<Value>
    : Value extends ReadonlyMap<infer Key, infer Item>
      ? ReadonlyMap<Key, Frozen<Item>>
      : Value extends ReadonlySet<infer Item>
        ? ReadonlySet<Frozen<Item>>
        : Value extends readonly (infer Item)[]
          ? Item[] extends Value
            ? readonly Frozen<Item>[]
            : { readonly [Key in keyof Value]: Frozen<Value[Key]> }
          : { readonly [Key in keyof Value]: Frozen<Value[Key]> };

/** A game's palette: its colours, or `paletteFrom(file)`. */
export type GamePalette = PaletteColors | Palette | Asset<Palette>;

/** The names of a palette's colours; any string if it has none. */
export type ColorName<Colors> = Colors extends
  | readonly unknown[]
  | Uint8Array
  | Palette
  | Asset<Palette>
  | undefined
  ? string
  : keyof Colors & string;

/** What `start` is given. */
export interface StartContext<Assets extends AssetTable = AssetTable, Stored = object> {
  readonly assets: Loaded<Assets>;
  readonly random: Random;
  /** The game's `stored` values. What is written here outlives the page. */
  readonly stored: Stored;
  readonly host: Host;
}

/** What `update` is given: all that `start` is, and this tick's input. */
export interface UpdateContext<
  Button extends string = string,
  Assets extends AssetTable = AssetTable,
  Stored = object,
  Outcome extends string = string,
> extends StartContext<Assets, Stored> {
  readonly input: Input<Button>;
  readonly audio: Audio;
  /** How many ticks came before this one. */
  readonly tick: number;
  /**
   * Says that nothing will change until there is input, so the page can stop running ticks. With `ticks`, it
   * wakes after that many at the latest, and the ticks that it slept through are then run.
   */
  idle(ticks?: number): void;
  /** Ends the game, with one of its `outcomes` if it has any. No tick follows. */
  end(outcome?: Outcome): void;
}

/** What `draw` is given besides the state, the screen and the assets. */
export interface DrawContext<Stored = object> {
  /** How many ticks have been run. */
  readonly tick: number;
  readonly stored: Frozen<Stored>;
  /** A number from 0 up to 1 that depends only on its whole-number arguments. */
  noise(a: number, b?: number, c?: number): number;
}

/** The buttons that a touch screen shows over the game. */
export interface TouchPad<Button extends string = string> {
  readonly left?: Button;
  readonly right?: Button;
  readonly up?: Button;
  readonly down?: Button;
  readonly a?: Button;
  readonly b?: Button;
  readonly start?: Button;
}

// biome-ignore lint/suspicious/noExplicitAny: only `any` lets a bare `Game` stand for every game.
type Open = any;

/** A game is a value: the same seed and input give the same state and pixels everywhere. */
export interface Game<
  State = Open,
  Colors extends GamePalette | undefined = GamePalette | undefined,
  Button extends string = string,
  Assets extends AssetTable = AssetTable,
  Stored extends object = Open,
  Outcome extends string = string,
> {
  /** Keeps this game's saves apart from others on the same site. The folder's name by default. */
  readonly id?: string;
  readonly title?: string;
  /** The screen's width and height in pixels. */
  readonly size: readonly [width: number, height: number];
  /** Makes the screen indexed. Without one it is true colour. */
  readonly palette?: Colors;
  /** Ticks a second; 60 by default. */
  readonly tickRate?: number;
  /** For each button, the codes that press it: `KeyboardEvent.code` names, "PadA", "Pointer" and so on. */
  readonly buttons?: Bindings<Button>;
  /** By default a touch screen shows the buttons that are bound to the pad. False shows none. */
  readonly touchPad?: TouchPad<NoInfer<Button>> | false;
  /** Hides the system pointer over the game. */
  readonly hidePointer?: boolean;
  /** "whole" enlarges only by whole numbers; "fit", the default, fills the space. */
  readonly scaling?: "fit" | "whole";
  /** Declarations, such as `image(file)`. They are loaded before `start`. */
  readonly assets?: Assets;
  /** Defaults of values that outlive the page. They must be JSON. */
  readonly stored?: Stored;
  /** The ways in which the game can `end`, for a story that runs it. */
  readonly outcomes?: readonly Outcome[];
  /** The optional services that it asks of a page through `host`. A built game carries only these. */
  readonly services?: readonly string[];
  /** Makes the first state: plain data and surfaces. */
  start(context: StartContext<NoInfer<Assets>, NoInfer<Stored>>): State;
  /** Advances the state by one tick, in place. */
  update(
    state: NoInfer<State>,
    context: UpdateContext<NoInfer<Button>, NoInfer<Assets>, NoInfer<Stored>, NoInfer<Outcome>>,
  ): void;
  /** Draws the whole picture. It may be called any number of times for a tick, or not at all. */
  draw(
    state: Frozen<NoInfer<State>>,
    screen: NoInfer<Screen<ColorName<Colors>>>,
    assets: Loaded<NoInfer<Assets>>,
    context: DrawContext<NoInfer<Stored>>,
  ): void;
}

/** Checks a game's definition and infers the names of its colours, buttons and assets. */
export function defineGame<
  State,
  Colors extends GamePalette | undefined = undefined,
  Button extends string = never,
  Assets extends AssetTable = Record<never, never>,
  Stored extends object = Record<never, never>,
  Outcome extends string = never,
>(
  game: Game<State, Colors, Button, Assets, Stored, Outcome>,
): Game<State, Colors, Button, Assets, Stored, Outcome> {
  if (carried.vetting) checkDefinition(game as Game);
  return game;
}

function checkDefinition(game: Game): void {
  const tickRate = tickRateOf(game);
  if (game.size?.length !== 2) throw new TypeError("defineGame needs size: [width, height]");
  if (!(tickRate >= 1 && tickRate <= 1000))
    throw new RangeError(`tickRate must be 1 to 1000, not ${tickRate}`);
  for (const name of ["start", "update", "draw"] as const) {
    if (typeof game[name] !== "function") throw new TypeError(`defineGame needs a function named ${name}`);
  }
}
