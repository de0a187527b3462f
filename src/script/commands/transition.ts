import type { Cue } from "../events.ts";
import type { Stage } from "../stage.ts";
import { file, milliseconds, named, optional } from "./command.ts";

/** The arguments of every command that can change the picture by a transition. */
export const transitionParameters = {
  with: optional<string>({ type: "transition" }),
  ms: optional(milliseconds),
  rule: named(file("picture")),
};

interface TransitionArguments {
  readonly with: string | undefined;
  readonly ms: number | undefined;
  readonly rule: string | undefined;
}

/** A length alone asks for a crossfade, and a rule picture alone for `rule`. */
export function transitionCue(args: TransitionArguments, from: Stage, usual?: string): Cue | undefined {
  const { ms = null, rule = null } = args;
  const effect = args.with ?? (rule === null ? (usual ?? (ms === null ? "none" : "crossfade")) : "rule");
  return effect === "none" ? undefined : { type: "transition", effect, ms, rule, from };
}

export function transitionMistake(args: TransitionArguments): string | undefined {
  if (args.with === "rule" && args.rule === undefined) {
    return "the rule transition needs a grey picture; add rule=FILE";
  }
}
