import { TRANSITION_NAMES } from "../../effects/transition-names.ts";

/** The transitions that the story player has: every effect, and its own, which slides figures. */
export const TRANSITIONS: readonly string[] = [...TRANSITION_NAMES, "move"];
