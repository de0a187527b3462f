import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { lackOfGlyphs } from "../../check/text/glyphs.ts";
import { InputError } from "../../formats/input-error.ts";
import { readSound } from "../../formats/sound.ts";
import { decodeText } from "../../formats/text-encoding.ts";
import type { InnerGame } from "../../novel/arcade.ts";
import type { Problem, Site } from "../../script/compiler/problem.ts";
import { problemAt } from "../../script/compiler/problem.ts";
import type { Mention } from "../../script/compiler/symbols.ts";
import type { Typeface } from "../../text/typeface.ts";
import { foldName, type ProjectFolder } from "../assets/folder.ts";
import { LEDGER } from "../build/output.ts";
import { decodePicture } from "../decode-image.ts";
import { badFile, findFiles, orInputError } from "../story/mentions.ts";
import type { OpenedStory } from "../story/open.ts";

const MEDIA = /\.(png|bmp|gif|jpe?g|webp|wav|mp3|ogg|midi?|ttf|otf|woff2?)$|^txt\/.*\.txt$/i;
/** Files of the author's that may name a picture which the story itself does not use. */
const NOTES_AND_CODE = /\.(md|html?|[cm]?[jt]s)$/i;

/** Reads each file as the player would. A missing one is reported at every mention, a bad one at its first. */
export function fileProblems(
  { folder, config }: OpenedStory,
  mentions: readonly Mention[],
  font: Typeface,
): Problem[] {
  const { present, missing } = findFiles(folder, mentions);
  const spellings = new Map(present.toReversed().map((one) => [`${one.kind} ${one.path}`, one]));
  const faults = [...spellings.values()].flatMap(({ path, kind, site }) => {
    try {
      const { bytes } = folder.readPath(path);
      if (kind === "picture") decodePicture(bytes, path);
      else if (kind === "sound" || kind === "music") readSound(bytes, path);
      if (kind !== "text") return [];
      const lacking = font.missing(decodeText(bytes, path, config.encoding).replace(/\p{Cc}/gu, " "));
      return lacking.length > 0 ? lackOfGlyphs(site, lacking, `, which ${path} uses`) : [];
    } catch (error) {
      return badFile(site, error);
    }
  });
  return [...missing, ...faults];
}

/** Converts the assets of each game, as a build would. */
export async function assetProblems(
  folder: ProjectFolder,
  games: readonly (InnerGame & { site: Site })[],
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { game, folder: home, site } of games) {
    const convert = (await import("../assets/convert.ts")).assetSource(folder.inner(home));
    try {
      for (const asset of [game.palette, ...Object.values(game.assets ?? {})]) {
        if (asset && "request" in asset && typeof asset.request === "object") await convert(asset.request);
      }
    } catch (error) {
      problems.push(badFile(site, error));
    }
  }
  return problems;
}

/** A warning for each picture, sound, font or classic script that nothing has read or names. Builds are left out. */
export function unusedFiles({ folder }: OpenedStory, others: readonly Problem[]): Problem[] {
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
  const missing = others.filter(({ code }) => code === "missing-file");
  const cureFor = (path: string) => {
    const name = posix.basename(path);
    const slip = missing.find(({ hint }) => hint?.endsWith(`"${name}"?`) || hint?.endsWith(`/${name}"?`));
    return slip
      ? `${slip.file}:${slip.line} may have misspelt its name`
      : "use it, or move it out of the story's folder";
  };
  return unread
    .filter((path) => !words.includes(foldName(posix.basename(path))))
    .map((file) =>
      problemAt({ file, line: 1, column: 1 }, "unused-file", `nothing uses "${file}"`, cureFor(file)),
    );
}
