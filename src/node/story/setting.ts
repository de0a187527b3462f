import type { Setting } from "../../novel/story-data.ts";
import { readTheme, type Theme } from "../../novel/theme.ts";
import type { FileKind } from "../../script/commands/command.ts";
import type { Mention } from "../../script/compiler/symbols.ts";
import { settingSite } from "./mentions.ts";
import type { OpenedStory } from "./open.ts";

/** What decides a story's layout. Throws an InputError if its theme is wrong. */
export function settingOf({ size, layout, config, program }: OpenedStory): Setting {
  const ruby = program.code.some(
    (one) =>
      one.op === "text" && typeof one.text !== "string" && one.text.some((piece) => "ruby" in Object(piece)),
  );
  return { size, layout, ruby, theme: readTheme(config.theme) };
}

/** Every mention of a file, in the scripts and in the theme. */
export function mentionsIn({ files, folder }: OpenedStory, theme: Theme): Mention[] {
  const named = (kind: FileKind, ...names: (string | undefined)[]) =>
    names.flatMap((file) => (file ? { file, kind, site: settingSite(folder, file) } : []));
  const { boxImage, titleImage, titleLogo, titleMusic } = theme;
  return [...files, ...named("picture", boxImage, titleImage, titleLogo), ...named("music", titleMusic)];
}
