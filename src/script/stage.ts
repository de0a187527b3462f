import type { CopiedText } from "./copied-text.ts";
import type { Patch } from "./patches.ts";

/**
 * All that the player sees and hears between events, as a description. It is immutable, and parts that did
 * not change keep their identity. From back to front: `background`, the patches and copied text of `BS`,
 * `figures`, text.
 */
export interface Stage {
  /** A picture file, a colour as "#rrggbb", or null for black. */
  readonly background: string | null;
  /** From back to front. */
  readonly figures: readonly Figure[];
  /** The three classic surfaces. `BS` is shown. */
  readonly surfaces: Readonly<Record<SurfaceName, readonly Patch[]>>;
  /** Text that `#g_copy` took from `BS`, over each surface's patches. It is absent until there is some. */
  readonly copiedText?: Readonly<Record<SurfaceName, readonly CopiedText[]>>;
  /** What stands on the page since it was last cleared, in classic text and in NVL mode. */
  readonly page: readonly PageItem[];
  /** The style of the text to come. */
  readonly style: TextStyle;
  readonly mode: "adv" | "nvl";
  /** Whether the text box is shown. */
  readonly box: boolean;
  /** From −255 to 255. */
  readonly brightness: number;
  readonly music: Track;
  readonly ambient: Track;
  /** The sound effect that `#play_wav file,LOOP` left running. */
  readonly loop: string | null;
  readonly saveMode: "auto" | "manual";
}

/** One of the classic surfaces. */
export type SurfaceName = "BS" | "BG" | "PT";

/** A looping track, or silence, and how long the change to it takes. */
export interface Track {
  readonly file: string | null;
  readonly fadeMs: number;
}

/** A picture that `#show` put on the stage. */
export interface Figure {
  readonly id: string;
  readonly file: string;
  /** A named place, or the position of the picture's top left corner. */
  readonly place: "left" | "center" | "right" | { readonly x: number; readonly y: number };
  readonly z: number;
  readonly flip: boolean;
}

/** How text looks. What is absent is left to the layout's defaults and the theme. Colours are "#rrggbb". */
export interface TextStyle {
  readonly size?: number;
  readonly color?: string;
  /** The time that a character takes to type. */
  readonly waitMs?: number;
  readonly area?: {
    readonly left: number;
    readonly top: number;
    readonly right: number;
    readonly bottom: number;
  };
  readonly italic?: true;
  readonly bold?: true;
  readonly dots?: true;
  /** The colours that each open `#color` goes back to, outermost first. */
  readonly outerColors?: readonly (string | null)[];
}

/** Plain text in one style, in which "\n" breaks the line. With `ruby`, that reading stands over all of it. */
export interface TextSpan {
  readonly type: "text";
  readonly text: string;
  readonly ruby?: string;
  readonly style: TextStyle;
}

/** Who speaks a passage. `name` is as shown. */
export interface Speaker {
  readonly id: string;
  readonly name: string;
  readonly color: string | null;
}

/** Something on the page, in the order that it was put there. */
export type PageItem =
  | TextSpan
  /** An NVL passage starts here. */
  | { readonly type: "paragraph"; readonly speaker: Speaker | null }
  /** A picture was copied over this part of the screen, and hides the text before it there. */
  | {
      readonly type: "cover";
      readonly x: number;
      readonly y: number;
      readonly w: number;
      readonly h: number;
    };

/** The machine cannot tell when a page is full, so it forgets what lies this far back. */
export const MAX_PAGE_ITEMS = 256;

/** The stage before a story's first command. */
export const EMPTY_STAGE: Stage = {
  background: null,
  figures: [],
  surfaces: { BS: [], BG: [], PT: [] },
  page: [],
  style: {},
  mode: "adv",
  box: true,
  brightness: 0,
  music: { file: null, fadeMs: 0 },
  ambient: { file: null, fadeMs: 0 },
  loop: null,
  saveMode: "auto",
};

/** The stage with one more item on its page. */
export function addToPage(stage: Stage, item: PageItem): Stage {
  const page = stage.page.slice(1 - MAX_PAGE_ITEMS);
  page.push(item);
  return { ...stage, page };
}
