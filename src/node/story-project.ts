import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../formats/input-error.ts";
import { soundDuration } from "../formats/sound.ts";
import { decodeText } from "../formats/text-encoding.ts";
import type { AssetRequest } from "../game/asset.ts";
import type { InnerGame } from "../novel/arcade.ts";
import type { Setting, StoryData } from "../novel/story-data.ts";
import { storyGame } from "../novel/story-game.ts";
import { formatProblem, linesOf, preventsPlay, type Source } from "../script/compiler/problem.ts";
import { filesOf, type StoryFile } from "../script/operands.ts";
import { placeOf } from "../script/program.ts";
import { startStory } from "../script/state.ts";
import type { ProjectFolder } from "./assets/folder.ts";
import type { Project, ProjectOptions } from "./project.ts";
import { loadInnerGame } from "./story/games.ts";
import { findFiles } from "./story/mentions.ts";
import { assertPlayable, type OpenedStory, openStory } from "./story/open.ts";
import { mentionsIn, settingOf } from "./story/setting.ts";

const ASSET_KINDS: Partial<Record<StoryFile["kind"], string>> = {
  picture: "image",
  sound: "sound",
  music: "music",
};
const KANA = /[\u3041-\u3096\u30a1-\u30fa]/;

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

function storyData(
  story: OpenedStory,
  setting: Setting,
  { present, missing }: ReturnType<typeof findFiles>,
  at: string | undefined,
): StoryData {
  const { root, folder, config, program, sources } = story;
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
      missing.toReversed().map((problem) => [problem.name, formatProblem(problem, sources)]),
    ),
    credits: Object.fromEntries(named("credits").map((file) => [file, creditsIn(file)])),
    voices: Object.fromEntries(named("voice").map((file) => [file, durationOf(folder, file)])),
    sources: linesThatCanFail(story),
    at: at ?? null,
  };
}

/** Opens a story as a project. Throws an InputError with every problem that keeps it from starting. */
export async function openStoryProject(path: string, { at }: ProjectOptions = {}): Promise<Project> {
  const story = await openStory(path);
  const { folder, program, sources } = story;

  const setting = settingOf(story);
  const found = findFiles(folder, mentionsIn(story, setting.theme));
  const { present } = found;
  const problems = [...story.problems, ...found.missing];
  assertPlayable({ ...story, problems });
  if (at !== undefined) startStory(program, { at });
  const data = storyData(story, setting, found, at);
  const games: [string, InnerGame & { path: string }][] = [];
  for (const mention of present.filter(({ kind }) => kind === "game")) {
    const { problem, ...inner } = await loadInnerGame(folder, mention);
    if (problem) throw new InputError(formatProblem(problem, sources));
    games.push([mention.file, inner]);
  }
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
