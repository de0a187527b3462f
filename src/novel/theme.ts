import * as v from "valibot";
import { InputError } from "../formats/input-error.ts";
import { conform, whole } from "../formats/json-file.ts";
import { didYouMean } from "../formats/nearest-name.ts";

/** The `theme` of utsushi.json. Colours are "#rrggbb" or "#rrggbbaa". */
export interface Theme {
  /** The story's text, and that of menus. */
  readonly text?: string;
  /** Highlights, names with no colour of their own, and the wait cursor. */
  readonly accent?: string;
  /** The text box, and the buttons of a choice. */
  readonly box?: string;
  /** The ground of menus. */
  readonly panel?: string;
  /** The size of the story's text, in pixels. */
  readonly textSize?: number;
  /** How many lines the text box holds. */
  readonly lines?: number;
  /** The radius of corners, in pixels. */
  readonly corners?: number;
  /** A picture to draw in place of the text box. */
  readonly boxImage?: string;
  /** The title screen's picture; by default, the story's first background. */
  readonly titleImage?: string;
  /** A picture to show in place of the title's words. */
  readonly titleLogo?: string;
  readonly titleMusic?: string;
  /** A line under the title. */
  readonly subtitle?: string;
}

function themeSchema() {
  const wanted = 'a colour such as "#ffcc66"';
  const color = v.exactOptional(
    v.pipe(v.string(wanted), v.regex(/^#([\da-f]{3,4}|([\da-f]{2}){3,4})$/i, wanted)),
  );
  const words = v.exactOptional(v.string("text in quotes"));
  return v.object({
    text: color,
    accent: color,
    box: color,
    panel: color,
    textSize: v.exactOptional(whole(6, 200)),
    lines: v.exactOptional(whole(1, 20)),
    corners: v.exactOptional(whole(0, 64)),
    boxImage: words,
    titleImage: words,
    titleLogo: words,
    titleMusic: words,
    subtitle: words,
  });
}

/** Checks the `theme` of utsushi.json. Throws an InputError that names the key at fault. */
export function readTheme(data: Readonly<Record<string, unknown>> = {}): Theme {
  const schema = themeSchema();
  const known = Object.keys(schema.entries);
  const stray = Object.keys(data).find((key) => !known.includes(key));
  if (stray !== undefined) {
    const hint = didYouMean(stray, known) || `; a theme has ${known.join(", ")}`;
    throw new InputError(`utsushi.json: there is no theme setting "${stray}"${hint}`);
  }
  return conform(v.object({ theme: schema }), { theme: data }, "utsushi.json").theme;
}
