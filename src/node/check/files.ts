import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { problemAt } from "../../check/problems.ts";
import { lackOfGlyphs } from "../../check/text/glyphs.ts";
import { InputError } from "../../formats/input-error.ts";
import { readSound } from "../../formats/sound.ts";
import { decodeText } from "../../formats/text-encoding.ts";
import type { Problem, Site } from "../../script/compiler/problem.ts";
import type { StoryFile } from "../../script/operands.ts";
import type { Typeface } from "../../text/typeface.ts";
import { foldName, type ProjectFolder } from "../assets/folder.ts";
import { LEDGER } from "../build/output.ts";
import { decodePicture } from "../decode-image.ts";
import type { OpenedStory } from "../story/open.ts";

/** A file, and where it is named. */
export type Mention = StoryFile & { readonly site: Site };

const MEDIA = /\.(png|bmp|gif|jpe?g|webp|wav|mp3|ogg|midi?|ttf|otf|woff2?)$|^txt\/.*\.txt$/i;
/** Files of the author's that may name a picture which the story itself does not use. */
const NOTES_AND_CODE = /\.(md|html?|[cm]?[jt]s)$/i;

/** What `work` gives, or the InputError that it throws. */
export function orInputError<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The path of a file, or why there is none. */
export function lookUp(folder: ProjectFolder, file: string): string | InputError {
  return orInputError(() => folder.locate(file));
}

/** Reads each file as the player would, once. A missing one is reported at every mention, a bad one at its first. */
export function fileProblems(
  { folder, config }: OpenedStory,
  mentions: readonly Mention[],
  font?: Typeface,
): Problem[] {
  const paths = new Map<string, string | InputError>();
  const read = new Set<string>();
  return mentions.flatMap(({ file, kind, site }) => {
    if (!paths.has(file)) paths.set(file, lookUp(folder, file));
    const path = paths.get(file)!;
    if (path instanceof InputError) {
      const [message, hint = "put it in the story's folder, or in assets/"] =
        path.message.split(/; (?=[^;]*$)/);
      return problemAt(site, "missing-file", message!, hint);
    }
    if (read.size === read.add(`${kind} ${path}`).size) return [];
    const outcome = orInputError(() => {
      const { bytes } = folder.readPath(path);
      if (kind === "picture") decodePicture(bytes, path);
      else if (kind === "sound" || kind === "music") readSound(bytes, path);
      return kind === "text"
        ? (font?.missing(decodeText(bytes, path, config.encoding).replace(/\p{Cc}/gu, " ")) ?? [])
        : [];
    });
    if (outcome instanceof InputError) return problemAt(site, "bad-file", outcome.message);
    return outcome.length > 0 ? lackOfGlyphs(site, outcome, `, which ${path} uses`) : [];
  });
}

/** A warning for each picture, sound, font or classic script that nothing has read or names. Builds are left out. */
export function unusedFiles({ folder }: OpenedStory): Problem[] {
  const builds = new Map<string, boolean>([[".", false]]);
  const isBuild = (directory: string): boolean => {
    if (!builds.has(directory))
      builds.set(
        directory,
        existsSync(join(folder.root, directory, LEDGER)) || isBuild(posix.dirname(directory)),
      );
    return builds.get(directory)!;
  };
  const paths = folder.list().filter((path) => !isBuild(posix.dirname(path)));
  const unread = paths.filter(
    (path) => MEDIA.test(path) && !folder.used.has(path) && !path.endsWith(".actual.png"),
  );
  if (unread.length === 0) return [];
  const notes = paths
    .filter((path) => NOTES_AND_CODE.test(path))
    .map((path) => orInputError(() => folder.readPath(path).bytes));
  const words = foldName(
    notes.map((bytes) => (bytes instanceof InputError ? "" : Buffer.from(bytes).toString())).join("\n"),
  );
  return unread
    .filter((path) => !words.includes(foldName(posix.basename(path))))
    .map((file) =>
      problemAt(
        { file, line: 1, column: 1 },
        "unused-file",
        `nothing uses "${file}"`,
        "use it, or move it out of the story's folder",
      ),
    );
}
