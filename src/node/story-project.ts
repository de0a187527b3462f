import { statSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { InputError } from "../formats/input-error.ts";
import { soundDuration } from "../formats/sound.ts";
import { decodeText } from "../formats/text-encoding.ts";
import type { AssetRequest } from "../game/asset.ts";
import type { InnerGame } from "../novel/arcade.ts";
import type { Setting, StoryData } from "../novel/story-data.ts";
import { storyGame } from "../novel/story-game.ts";
import { readTheme, type Theme } from "../novel/theme.ts";
import {
  formatProblem,
  linesOf,
  type Problem,
  preventsPlay,
  type Source,
} from "../script/compiler/problem.ts";
import { filesOf, type StoryFile } from "../script/operands.ts";
import { placeOf } from "../script/program.ts";
import { startStory } from "../script/state.ts";
import type { ProjectFolder } from "./assets/folder.ts";
import type { Project, ProjectOptions } from "./project.ts";
import { assertPlayable, type OpenedStory, openStory } from "./story/open.ts";

const ASSET_KINDS: Partial<Record<StoryFile["kind"], string>> = {
  picture: "image",
  sound: "sound",
  music: "music",
};
const KANA = /[\u3041-\u3096\u30a1-\u30fa]/;

/** What decides a story's layout. Throws an InputError if its theme is wrong. */
export function settingOf({ size, layout, config, program }: OpenedStory): Setting {
  const ruby = program.code.some(
    (one) =>
      one.op === "text" && typeof one.text !== "string" && one.text.some((piece) => "ruby" in Object(piece)),
  );
  return { size, layout, ruby, theme: readTheme(config.theme) };
}

/** The files that a theme names. */
export function themeFiles({ boxImage, titleImage, titleLogo, titleMusic }: Theme): StoryFile[] {
  const pictures = [boxImage, titleImage, titleLogo].flatMap((file) =>
    file ? [{ file, kind: "picture" as const }] : [],
  );
  return titleMusic ? [...pictures, { file: titleMusic, kind: "music" }] : pictures;
}

/** A script's error at each mention of a file that is not there, with the file's name. */
function missingFiles(
  { files, folder }: OpenedStory,
  present: readonly StoryFile[],
): (Problem & { name: string })[] {
  const names = new Set(present.map(({ file }) => file));
  return files.flatMap(({ file, site }) => {
    if (names.has(file)) return [];
    const nearest = folder.nearest(file);
    const hint = nearest === undefined ? "put it in the story's folder" : `did you mean "${nearest}"?`;
    return {
      ...site,
      name: file,
      code: "missing-file",
      severity: "error",
      message: `there is no file "${file}"`,
      hint,
    };
  });
}

const durations = new Map<string, number>();

/** A story may have thousands of voices, so a reload reads only those that changed. */
function durationOf(folder: ProjectFolder, file: string): number {
  const path = join(folder.root, folder.locate(file));
  const { mtimeMs, size } = statSync(path);
  const key = `${mtimeMs} ${size} ${path}`;
  if (!durations.has(key)) durations.set(key, Math.ceil(soundDuration(folder.read(file).bytes, file)));
  return durations.get(key)!;
}

/** The scripts with their comments and plain passages left blank: all that a fault in play can point at. */
function linesThatCanFail({ program, sources }: OpenedStory): Source[] {
  const kept = new Map(sources.map(({ file }) => [file, new Set<number>()]));
  program.code.forEach((one, at) => {
    if (one.op === "say" && typeof one.text === "string") return;
    const { file, line } = placeOf(program, at);
    kept.get(file)?.add(line);
  });
  return sources.map(({ file, text }) => ({
    file,
    text: linesOf(text)
      .map((line, index) => (kept.get(file)!.has(index + 1) ? line : ""))
      .join("\n"),
  }));
}

function storyData(story: OpenedStory, present: readonly StoryFile[], at: string | undefined): StoryData {
  const { root, folder, config, program, sources } = story;
  const setting = settingOf(story);
  const names = new Set(present.map(({ file }) => file));
  const named = (...commands: string[]) =>
    program.code
      .flatMap((one) => (one.op === "do" && commands.includes(one.name) ? filesOf(one).slice(0, 1) : []))
      .map(({ file }) => file)
      .filter((file) => names.has(file));
  const backgrounds = [...new Set(named("scene", "bg"))];
  const [titleImage] = backgrounds;
  const creditsIn = (file: string) =>
    linesOf(decodeText(folder.read(file).bytes, file, config.encoding))
      .join("\n")
      .trim();
  return {
    ...setting,
    theme: { ...(titleImage !== undefined && { titleImage }), ...setting.theme },
    id: config.id ?? basename(root),
    title: config.title ?? basename(root),
    program,
    font: config.font ?? null,
    language: config.language ?? null,
    textLanguage: config.language ?? (sources.some(({ text }) => KANA.test(text)) ? "ja" : "en"),
    files: [...names],
    backgrounds,
    missing: Object.fromEntries(
      missingFiles(story, present)
        .reverse()
        .map((problem) => [problem.name, formatProblem(problem, sources)]),
    ),
    credits: Object.fromEntries(named("credits").map((file) => [file, creditsIn(file)])),
    voices: Object.fromEntries(named("voice").map((file) => [file, durationOf(folder, file)])),
    sources: linesThatCanFail(story),
    at: at ?? null,
  };
}

async function loadGame(
  { folder, sources, files }: OpenedStory,
  file: string,
): Promise<InnerGame & { path: string }> {
  const { loadGameModule } = await import("./game-module.ts");
  const found = folder.read(file).path;
  const path = join(folder.root, found);
  const game = await loadGameModule(path);
  if (!game.outcomes?.length) {
    const { site } = files.find((mention) => mention.file === file)!;
    const message = `${file} declares no outcomes`;
    const hint = 'give it outcomes: ["won", "lost"], and end it with end("won")';
    throw new InputError(
      formatProblem({ ...site, code: "bad-file", severity: "error", message, hint }, sources),
    );
  }
  return { game, folder: posix.dirname(found), path };
}

/** Opens a story as a project. Throws an InputError with every problem that keeps it from starting. */
export async function openStoryProject(path: string, { at }: ProjectOptions = {}): Promise<Project> {
  const story = await openStory(path);
  const { folder, program, sources } = story;

  const themed = themeFiles(readTheme(story.config.theme));
  for (const { file } of themed) {
    if (folder.find(file) === undefined)
      throw new InputError(`utsushi.json: the theme names "${file}", but there is no such file`);
  }
  const mentions = new Map(
    [...story.files, ...themed].map(({ file, kind }) => [`${kind} ${file}`, { file, kind }]),
  );
  const present = [...mentions.values()].filter(({ file }) => folder.find(file) !== undefined);
  const problems = [...story.problems, ...missingFiles(story, present)];
  assertPlayable({ ...story, problems });
  if (at !== undefined) startStory(program, { at });
  const data = storyData(story, present, at);
  const games: [string, InnerGame & { path: string }][] = [];
  for (const { file, kind } of present) if (kind === "game") games.push([file, await loadGame(story, file)]);
  const text = JSON.stringify;
  return {
    folder,
    game: storyGame(data, Object.fromEntries(games)),
    warnings: problems
      .filter((problem) => !preventsPlay(problem))
      .map((problem) => formatProblem(problem, sources)),
    page: async () => ({
      source: [
        'import { storyGame } from "utsushi/story";',
        'export { resumeStory as resume } from "utsushi/story";',
        ...games.map(([, { path }], index) => `import game${index} from ${text(path)};`),
        `export default storyGame(JSON.parse(${text(text(data))}), {`,
        ...games.map(
          ([file, { folder }], index) =>
            `  [${text(file)}]: { game: game${index}, folder: ${text(folder)} },`,
        ),
        "});",
      ].join("\n"),
      requests: present.flatMap(({ file, kind }): AssetRequest[] =>
        ASSET_KINDS[kind] ? [{ kind: ASSET_KINDS[kind], file }] : [],
      ),
      innerGames: games.map(([, game]) => game),
      anyText: program.code.some(({ op }) => op === "input"),
      language: data.textLanguage,
    }),
  };
}
