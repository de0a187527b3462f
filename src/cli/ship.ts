import { basename, join } from "node:path";
import { writeFolder, writeSealedFile } from "../node/build/output.ts";
import { buildSite, type Form } from "../node/build/site.ts";
import { locateProject, openProject } from "../node/project.ts";
import { showProgress } from "./progress.ts";
import { sizeReport } from "./size-report.ts";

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
  const name = basename(project.folder.root);
  let written: { path: string; bytes: number };
  if (form === "single") {
    written = writeOne(
      /\.html?$/i.test(output) ? output : join(output, `${name}.html`),
      site.files.get("index.html")!,
    );
  } else if (form === "zip") {
    const { zipOf } = await import("../node/build/zip.ts");
    written = writeOne(/\.zip$/i.test(output) ? output : join(output, `${name}.zip`), zipOf(site.files));
  } else {
    writeFolder(output, site.files);
    written = { path: output, bytes: [...site.files.values()].reduce((sum, file) => sum + file.length, 0) };
  }
  console.log(sizeReport(site, written));
  for (const warning of site.warnings) console.error(warning);
}

/** Prints a story's warnings, or refuses it with all of its errors at once. */
async function vetStory(path: string): Promise<void> {
  const { reviewStory } = await import("../node/check/reporting.ts");
  const { openStory } = await import("../node/story/open.ts");
  for (const warning of await reviewStory(await openStory(path), { strict: true })) console.error(warning);
}

function writeOne(path: string, bytes: Uint8Array): { path: string; bytes: number } {
  writeSealedFile(path, bytes);
  return { path, bytes: bytes.length };
}
