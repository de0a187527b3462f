import type { Passage } from "../script/events.ts";
import type { TextSpan } from "../script/stage.ts";
import type { Typeface } from "../text/typeface.ts";
import { Look } from "./look.ts";
import { leavesOf } from "./pagination.ts";
import type { Setting } from "./story-data.ts";
import { layOutOption } from "./views/choice.ts";

/** Asks the player's own layout what fits, without playing. */
export interface Fitting {
  /**
   * How many screenfuls a passage takes on an empty page; with more than one, the player waits between them.
   * In classic text that is ordinary.
   */
  screenfuls(passage: Pick<Passage, "classic" | "speaker" | "stage" | "spans">): number;
  /** Whether all of an option's text shows on its button. */
  optionFits(spans: readonly TextSpan[]): boolean;
}

/** The fitting of a story. `font` is the story's font, at any size. */
export function fittingOf(setting: Setting, font: Typeface): Fitting {
  const look = new Look(setting, font);
  return {
    screenfuls({ classic, speaker, stage, spans }) {
      const words = spans.filter((span) => span.type === "text");
      const alone = { classic, speaker, stage: { ...stage, page: [] }, spans: words, wait: false };
      return leavesOf(look, { ...alone, type: "passage", at: 0, text: "", blank: false, voice: null }).length;
    },
    optionFits: (spans) => layOutOption(look, spans).length === 1,
  };
}
