// Writes docs/api/ from the doc comments: a page for each entry point in package.json. It fails if an export or a
// method has no comment. With `--check` it writes nothing, and fails too if a page is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Application, type DeclarationReflection, ReflectionKind } from "typedoc";
import { commentOf, pageOf } from "./api-reference/markdown.ts";

const FOLDER = "docs/api";

const manifest: { exports: Record<string, { default?: string }> } = JSON.parse(
  readFileSync("package.json", "utf8"),
);
const entries = Object.entries(manifest.exports).flatMap(([path, { default: built }]) => {
  if (!built) return [];
  const source = built.replace(/^\.\/dist(.*)\.js$/, "src$1.ts");
  return { name: `utsushi${path.slice(1)}`, file: `${path.slice(2) || "utsushi"}.md`, source };
});

const application = await Application.bootstrap({
  entryPoints: entries.map(({ source }) => source),
  exclude: ["**/node_modules/**"],
  excludeInternal: true,
  excludeExternals: true,
  skipErrorChecking: true,
  disableGit: true,
  sourceLinkTemplate: "{path}",
  basePath: ".",
  readme: "none",
  sort: ["source-order"],
  logLevel: "Error",
});
const project = await application.convert();
if (!project) throw new Error("typedoc could not read the entry points");

function undocumented(parent: DeclarationReflection): DeclarationReflection[] {
  const isModule = parent.kindOf(ReflectionKind.SomeModule);
  return (parent.children ?? []).flatMap((child) => {
    const needsComment = isModule
      ? !child.kindOf(ReflectionKind.Namespace)
      : child.kindOf(ReflectionKind.Method);
    return [...(needsComment && !commentOf(child) ? [child] : []), ...undocumented(child)];
  });
}

const faults: string[] = [];
for (const entry of entries) {
  const module = project.children!.find(({ sources }) => sources?.[0]?.fileName === entry.source)!;
  for (const { name, sources } of undocumented(module)) {
    faults.push(`${sources?.[0]?.fileName}:${sources?.[0]?.line}  ${name} has no doc comment`);
  }
  const links = entries.map(({ name, file }) => (name === entry.name ? name : `[${name}](${file})`));
  const page = pageOf(entry.name, links, module);
  const path = `${FOLDER}/${entry.file}`;
  if (!process.argv.includes("--check")) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(path, page);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== page) {
    faults.push(`${path} is out of date; run npm run docs`);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
