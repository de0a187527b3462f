// Bundles each vendored package, with its licences, and points the compiled source at the bundles.
import { cp, readdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { basename, dirname, posix } from "node:path";
import { build, type Plugin } from "rolldown";
import { digestOf } from "../../../src/node/build/digest.ts";
import { formatLicences, licencesOfPackages } from "../../../src/node/build/licences.ts";
import { VENDORED } from "../vendored.ts";

const fileOf = (name: string): string => `${posix.basename(name)}.js`;
const inputs = ["package-lock.json", "scripts/build/vendored.ts", "scripts/build/extras/vendor.ts"];
const cache = `generated/vendor-${digestOf(Buffer.concat(await Promise.all(inputs.map((file) => readFile(file)))))}`;

/** Stages of jschardet that no option turns off, and what stands in for each. */
const UNWANTED_STAGES: Record<string, string> = {
  // It takes text that starts with "BM" or "OTTO" for a picture or a font. A later stage knows those by their bytes.
  "magic.js": "export const detectMagic = () => null;",
  // Nothing here reads the language, and guessing it unpacks every model, even for ASCII.
  "language.js": "export const fillLanguages = (_, results) => results;",
};

const withoutStages: Plugin = {
  name: "without-stages",
  load: { filter: { id: /jschardet.build.pipeline/ }, handler: (id) => UNWANTED_STAGES[basename(id)] },
};

if (!(await stat(cache).catch(() => null))) {
  const modules: string[] = [];
  for (const name of VENDORED) {
    const { output } = await build({
      input: name,
      // For Node, fontkit reads its tables from files that would be left behind.
      platform: name === "fontkit" ? "browser" : "node",
      plugins: [withoutStages],
      output: { file: `${cache}.part/${fileOf(name)}`, minify: true, codeSplitting: false },
    });
    modules.push(...output[0].moduleIds);
  }
  await writeFile(`${cache}.part/licences.txt`, formatLicences(licencesOfPackages(modules)));
  await rename(`${cache}.part`, cache);
}
await cp(cache, "dist/vendor", { recursive: true });

const imported = new RegExp(`(?<=from |import\\()"(${VENDORED.join("|")})"`, "g");
for (const file of await readdir("dist", { recursive: true })) {
  if (!/^(formats|node|cli).*\.js$/.test(file)) continue;
  const code = await readFile(`dist/${file}`, "utf8");
  const up = "../".repeat(dirname(file).split(/[\\/]/).length);
  const pointed = code.replace(imported, (_, name) => `"${up}vendor/${fileOf(name)}"`);
  if (pointed !== code) await writeFile(`dist/${file}`, pointed);
}
