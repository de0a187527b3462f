import type { Assembler } from "./assembler.ts";
import { nameOf } from "./cursor.ts";

/** Up to a colon or an opening corner bracket, with a face in parentheses between. */
const INTRODUCTION =
  /([^:：「(（]{1,80})(?:[(（]([^:：「()（）]{1,80})[)）][ \t\u00a0\u3000]{0,4})?(?:[:：][ \t\u00a0\u3000]*|(?=「))/y;
/** Most narration has neither, which is quicker to see than that it has no introduction. */
const ENDS_NAME = /[:：「]/;
/** Narration such as `ミカは「…」と言った` starts with a name and a particle. */
const PARTICLE = /[はがもにとのをへで、。]$/;
/** A whole line in the manner of other engines: a name, and then its words in quotes. */
const QUOTED_SPEECH = /(\S{1,80}) "[^"]*"\s*$/y;

/** Opens the `.story` passage at the cursor, and moves past the name of its speaker if it has one. */
export function openPassage(out: Assembler): void {
  const { cursor, cast } = out;
  INTRODUCTION.lastIndex = cursor.at;
  const match =
    cast.members.length > 0 && ENDS_NAME.test(cursor.text) ? INTRODUCTION.exec(cursor.text) : null;
  const written = match?.[1]?.trimEnd() ?? "";
  const speaker = match ? (cast.byName.get(written) ?? cast.byName.get(nameOf(written))) : undefined;
  if (speaker === undefined) {
    // An escaped colon is how to say that a name is not a speaker's.
    if (match && !written.endsWith("\\")) warnOfNearMiss(out, written);
    if (cast.members.length > 0) warnOfMissingColon(out);
    out.openPassage();
    return;
  }
  const start = cursor.at;
  const mood = match![2]?.trim();
  const face = mood ? cast.members[speaker]!.sprites?.replace("*", () => mood) : undefined;
  if (face !== undefined) {
    const from = start + match![1]!.length + 1;
    out.symbols.files.push({
      file: face,
      kind: "picture",
      site: cursor.site(from, from + match![2]!.length),
    });
  }
  cursor.at += match![0].length;
  out.openPassage(speaker, face);
}

function warnOfNearMiss({ cursor, cast, symbols }: Assembler, written: string): void {
  const name = nameOf(written.trim());
  const nearest = symbols.nearest(name, cast.byName.keys());
  if (nearest === undefined || PARTICLE.test(name)) return;
  // Any two one-letter names are one edit apart.
  const sameButForCase = nearest.toLowerCase() === name.toLowerCase();
  if (!sameButForCase && Math.min(name.length, nearest.length) < 2) return;
  const site = cursor.site(cursor.at, cursor.at + written.length);
  const hint = name === nearest ? "remove the full-width space before it" : `did you mean "${nearest}"?`;
  symbols.warn("unknown-speaker", `"${written}" is no character, so this line is narration`, site, hint);
}

function warnOfMissingColon({ cursor, cast, symbols }: Assembler): void {
  QUOTED_SPEECH.lastIndex = cursor.at;
  const name = QUOTED_SPEECH.exec(cursor.text)?.[1];
  if (name === undefined || !cast.byName.has(name)) return;
  const site = cursor.site(cursor.at, cursor.at + name.length);
  symbols.warn(
    "unknown-speaker",
    `"${name}" has no colon, so this line is narration`,
    site,
    `write ${name}: and the words`,
  );
}
