import { basename, join } from "node:path";
import { writeFolder, writeSealedFile } from "../node/build/output.ts";
import { buildSite, type Form, type Site } from "../node/build/site.ts";
import { locateProject, openProject } from "../node/project.ts";
import { showProgress } from "./progress.ts";
import { sizeReport } from "./size-report.ts";

/** The form that a file's name asks for, if any. */
export function formOfName(path: string): "single" | "zip" | undefined {
  return /\.html?$/i.test(path) ? "single" : /\.zip$/i.test(path) ? "zip" : undefined;
}

/** Builds the project at `path` in one of the forms, writes it, and reports its size. */
export async function ship(
  path: string,
  form: Form,
  output = join(locateProject(path).root, "dist"),
): Promise<void> {
  if (locateProject(path).entry === undefined) await vetStory(path);
  const project = await openProject(path);
  const progress = showProgress("Converting assets", 0);
  const site = await buildSite(project, form, progress.update).finally(progress.finish);
  const written = await write(site, form, output, basename(project.folder.root));
  console.log(sizeReport(site, written));
  for (const warning of site.warnings) console.error(warning);
}

/** Prints a story's warnings, or refuses it with all of its errors at once. */
async function vetStory(path: string): Promise<void> {
  const { reviewStory } = await import("../node/check/reporting.ts");
  const { openStory } = await import("../node/story/open.ts");
  for (const warning of await reviewStory(await openStory(path), { strict: true })) console.error(warning);
}

/** Writes a site at `output`, or, if one file is wanted and that names a folder, in it as `name`. */
async function write(
  { files }: Site,
  form: Form,
  output: string,
  name: string,
): Promise<{ path: string; bytes: number }> {
  if (form !== "single" && form !== "zip") {
    writeFolder(output, files);
    return { path: output, bytes: [...files.values()].reduce((sum, file) => sum + file.length, 0) };
  }
  const path = formOfName(output) ? output : join(output, `${name}.${form === "zip" ? "zip" : "html"}`);
  const bytes =
    form === "zip" ? (await import("../node/build/zip.ts")).zipOf(files) : files.get("index.html")!;
  writeSealedFile(path, bytes);
  return { path, bytes: bytes.length };
}
