import { readFileSync, statSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import {
  brightnessSweep,
  drip,
  type Effect,
  melt,
  pour,
  type ShakeAxis,
  shake,
  shatter,
  TRANSITION_NAMES,
  type TransitionName,
  transitions,
} from "../effects/index.ts";
import { InputError } from "../formats/input-error.ts";
import { didYouMean } from "../formats/nearest-name.ts";
import { checkPictureSize } from "../formats/picture.ts";
import { DEFAULT_TICK_RATE } from "../game/game.ts";
import { surfaceFromPicture } from "../game/image.ts";
import type { Color } from "../gfx/color.ts";
import { Screen } from "../gfx/screen.ts";
import { Surface } from "../gfx/surface.ts";
import type { Size } from "../math/geometry.ts";
import { readPicture } from "../node/decode-image.ts";
import { anyNumber, wholeNumber } from "./arguments.ts";
import { pictureOutput, writeFrames } from "./write-frames.ts";

interface Options {
  output: string;
  size?: Size;
  tick: number;
  length?: number;
  seed: number;
  key?: Color;
  axis: ShakeAxis;
  rule?: string;
}

/** What is shown: how long it lasts, and how to draw one moment of it. */
interface Show {
  readonly ticks: number;
  draw(tick: number): void;
}

const USUAL_SIZE: Size = { width: 640, height: 480 };

function centre(screen: Size, picture: Size): [x: number, y: number] {
  return [Math.floor((screen.width - picture.width) / 2), Math.floor((screen.height - picture.height) / 2)];
}

function onPicture(effect: Effect, screen: Screen, picture: Surface): Show {
  const [x, y] = centre(screen, picture);
  return {
    ticks: effect.ticks(screen, picture, x, y),
    draw: (tick) => effect.draw(screen, picture, x, y, tick),
  };
}

function onScreen(screen: Screen, picture: Surface, ticks: number, change: (tick: number) => void): Show {
  return {
    ticks,
    draw(tick) {
      screen.blit(picture, ...centre(screen, picture));
      change(tick);
    },
  };
}

const EFFECTS: Record<string, (screen: Screen, picture: Surface, options: Options) => Show> = {
  melt: (screen, picture) => onPicture(melt(), screen, picture),
  drip: (screen, picture, { seed }) => onPicture(drip({ seed }), screen, picture),
  shatter: (screen, picture, { seed }) => onPicture(shatter({ seed }), screen, picture),
  pour: (screen, picture) => onPicture(pour(), screen, picture),
  brightness(screen, picture) {
    const sweep = brightnessSweep();
    return onScreen(screen, picture, sweep.ticks, (tick) => screen.brightness(sweep.at(tick)));
  },
  shake(screen, picture, { axis }) {
    const jolt = shake({ axis });
    return onScreen(screen, picture, jolt.ticks, (tick) => screen.offset(jolt.at(tick)));
  },
};

function between(name: TransitionName, screen: Screen, pictures: Surface[], options: Options): Show {
  const [from, to] = pictures.map((picture) => {
    const whole = Surface.rgba(screen.width, screen.height);
    whole.clear(0);
    whole.blit(picture, ...centre(screen, picture));
    return whole;
  });
  const rule = options.rule === undefined ? undefined : readSurface(options.rule);
  const transition = transitions[name]({ rule, seed: options.seed, ticks: options.length });
  return { ticks: transition.ticks(screen), draw: (tick) => transition.draw(screen, from!, to!, tick) };
}

function readSurface(path: string, key?: Color): Surface {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || found.isDirectory())
    throw new InputError(
      `${path}: ${found ? "this is a folder" : "there is no such file"}; give the path of a picture`,
    );
  const picture = readPicture({ path, bytes: readFileSync(path) });
  if (typeof key === "number" && !picture.indices)
    throw new InputError(
      `${path}: it has no palette, so the key cannot be an index; give a colour, such as "#ff00ff"`,
    );
  return surfaceFromPicture(picture, { palette: undefined, key, name: path });
}

function parseSize(text: string): Size {
  const [, width, height] = /^(\d+) ?[x×*] ?(\d+)$/i.exec(text.normalize("NFKC").trim()) ?? [];
  if (!(Number(width) > 0 && Number(height) > 0))
    throw new InvalidArgumentError("Give a width and a height, such as 640x480.");
  return { width: Number(width), height: Number(height) };
}

const KEY_NAMES = new Map(Object.entries({ black: "#000000", white: "#ffffff", magenta: "#ff00ff" }));

function parseKey(typed: string): Color {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  const [, digits] = /^(?:#|0x)?([\da-f]{6})$/.exec(text) ?? /^#([\da-f]{3})$/.exec(text) ?? [];
  const key = digits ? `#${digits}` : /^\d{1,3}$/.test(text) && +text < 256 ? +text : KEY_NAMES.get(text);
  if (key === undefined)
    throw new InvalidArgumentError('Give a colour, such as "#ff00ff" or ff00ff, or an index from 0 to 255.');
  return key;
}

function parseAxis(text: string): ShakeAxis {
  const axis = text.toUpperCase();
  if (axis === "X" || axis === "Y" || axis === "XY") return axis;
  throw new InvalidArgumentError("Give X, Y or XY.");
}

/** What is wrong with asking for this name with these arguments, if anything. */
function misuse(name: string, pair: boolean, { rule, length }: Options): string | undefined {
  const isEffect = Object.hasOwn(EFFECTS, name);
  const isTransition = TRANSITION_NAMES.includes(name as TransitionName);
  if (!isEffect && !isTransition) {
    const names = pair ? TRANSITION_NAMES : Object.keys(EFFECTS);
    const hint = didYouMean(name, [...names, ...TRANSITION_NAMES]) || `; choose from ${names.join(", ")}`;
    return `there is no ${pair ? "transition" : "effect"} "${name}"${hint}`;
  }
  if (pair && !isTransition)
    return `${name} takes one picture; with two, choose from ${TRANSITION_NAMES.join(", ")}`;
  if (!pair && !isEffect) return `${name} is a transition; give a second picture`;
  if (name === "rule" && rule === undefined) return "rule needs a grey-scale picture; add --rule FILE";
  if (!pair && length !== undefined) return "--length is for transitions; give a second picture";
}

/** `utsushi fx`: an effect on a picture, or a transition between two, as a PNG or a GIF. */
export function define(command: Command): void {
  command
    .argument(
      "<name>",
      `${Object.keys(EFFECTS).join(", ")}; or, with two pictures, ${TRANSITION_NAMES.join(", ")}`,
    )
    .argument("<image>", "a PNG, BMP, GIF, JPEG, WebP or Aseprite picture")
    .argument("[second]", "the picture that a transition ends on")
    .requiredOption("-o, --output <file>", "a .gif for all of it, or a .png for one tick", pictureOutput)
    .option("--size <WxH>", "the screen (default: 640x480, or as large as the picture needs)", parseSize)
    .option("--tick <number>", "the tick that a .png shows, at 60 a second", wholeNumber, 0)
    .option(
      "--length <ticks>",
      "how long a transition lasts (default: 30, or as its effect does)",
      wholeNumber,
    )
    .option("--seed <number>", "the seed of drip and shatter", anyNumber, 1)
    .option("--key <color>", 'a colour to make transparent, such as "#ff00ff", or an index', parseKey)
    .option("--axis <X|Y|XY>", "the direction of a shake", parseAxis, "XY")
    .option("--rule <file>", "the grey-scale picture that orders the rule transition")
    .action(async (typed: string, first: string, second: string | undefined, options: Options) => {
      const name = typed.toLowerCase().replace("-", "_");
      const mistake = misuse(name, second !== undefined, options);
      if (mistake) command.error(`error: ${mistake}`, { exitCode: 2 });
      await fx(name, second === undefined ? [first] : [first, second], options);
    });
}

async function fx(name: string, paths: string[], options: Options): Promise<void> {
  if (options.size) checkPictureSize("--size", options.size.width, options.size.height);
  const pictures = paths.map((path) => readSurface(path, options.key));
  const sizes = options.size ? [options.size] : [USUAL_SIZE, ...pictures];
  const screen = new Screen(
    Math.max(...sizes.map((size) => size.width)),
    Math.max(...sizes.map((size) => size.height)),
  );
  const show =
    pictures.length > 1
      ? between(name as TransitionName, screen, pictures, options)
      : EFFECTS[name]!(screen, pictures[0]!, options);
  await writeFrames(options.output, {
    ticks: /\.gif$/i.test(options.output) ? show.ticks : Math.min(options.tick, show.ticks),
    tickRate: DEFAULT_TICK_RATE,
    frameAt(tick) {
      screen.frame(() => show.draw(tick));
      return screen;
    },
  });
}
