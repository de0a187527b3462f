import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { InputError } from "../formats/input-error.ts";
import { encodePng } from "../formats/png-writer.ts";
import { ProjectFolder } from "./assets/folder.ts";
import { ENGINE_ROOT, manifest } from "./engine.ts";
import { simulate } from "./simulate.ts";

/** For each template: its npm scripts, and the picture that its test expects after so many ticks. */
export const TEMPLATES = {
  game: {
    scripts: { test: "node --test", typecheck: "tsc" },
    picture: { path: "pictures/start.png", ticks: 1 },
  },
  story: {
    scripts: { play: "utsushi play", check: "utsushi check", test: "utsushi check && node --test" },
    // It is hidden from `check`, to which it would be a picture that the story never shows.
    picture: { path: ".pictures/start.png", ticks: 120 },
  },
};

export type Template = keyof typeof TEMPLATES;

/** Writes a new project that depends on this copy of the engine. It replaces no file. */
export async function scaffold(path: string, template: Template): Promise<void> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError(`${path}: this is a file; name a new folder`);
  }
  const files = filesOf(template, basename(resolve(path)));
  const { picture } = TEMPLATES[template];
  const taken = [...files.keys(), picture.path].find((name) => existsSync(join(path, name)));
  if (taken) throw new InputError(`${join(path, taken)}: this exists already; name a new or empty folder`);
  const write = (name: string, contents: string | Uint8Array): void => {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), contents, { flag: "wx" });
  };
  for (const [name, contents] of files) write(name, contents);
  // The title is in the picture, so it cannot come with the template.
  const run = await simulate(join(path, template === "game" ? "game.ts" : "main.story"));
  run.step(picture.ticks);
  await run.settle();
  write(picture.path, encodePng(run.screen));
}

function filesOf(template: Template, folderName: string): Map<string, string | Uint8Array> {
  const slug = folderName
    .normalize("NFKD")
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join("-");
  const name = slug && slug !== "utsushi" ? slug : `my-${template}`;
  const title =
    folderName
      .replace(/[-_]+/g, " ")
      .trim()
      .replace(/^./u, (first) => first.toUpperCase()) || name;
  // Sites such as itch.io serve everybody's games from one origin, where only the id keeps saves apart.
  const blanks: Record<string, string> = { title, id: `${name}-${randomBytes(3).toString("hex")}` };
  const folder = new ProjectFolder(join(ENGINE_ROOT, "templates", template));
  const files = new Map<string, string | Uint8Array>();
  for (const file of folder.list()) {
    const bytes = readFileSync(join(folder.root, file));
    const fill = (_: string, blank: string): string =>
      file.endsWith(".md") ? blanks[blank]! : JSON.stringify(blanks[blank]).slice(1, -1);
    files.set(file, file.startsWith("assets/") ? bytes : `${bytes}`.replace(/\{\{(\w+)\}\}/g, fill));
  }
  const { typescript } = manifest.devDependencies;
  const project = {
    name,
    private: true,
    type: "module",
    scripts: { dev: "utsushi dev", build: "utsushi build", ...TEMPLATES[template].scripts },
    dependencies: { utsushi: `file:${resolve(ENGINE_ROOT).replaceAll(sep, "/")}` },
    devDependencies: template === "game" ? { typescript } : undefined,
  };
  files.set("package.json", `${JSON.stringify(project, null, 2)}\n`);
  files.set(".gitignore", "node_modules\ndist\n*.actual.png\n");
  return files;
}
