import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { PhotoFormat } from "../../formats/photo-codec.ts";
import { ENGINE_ROOT, enginePath } from "../engine.ts";
import { codecFile } from "../photo-codecs.ts";

/** The terms on which something in a built work may be passed on. */
export interface Licence {
  readonly name: string;
  readonly text: string;
}

export function licenceInFile(name: string, file: string): Licence {
  return { name, text: readFileSync(file, "utf8") };
}

/** The licence of each installed package that one of these modules is part of. */
export function licencesOfPackages(modules: readonly string[]): Licence[] {
  const folders = modules.flatMap(
    (path) => /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path) ?? [],
  );
  return [...new Set(folders)].map(licenceOfPackage);
}

/** The licences that a bundle of the engine and these modules must carry. */
export function licencesOfModules(modules: readonly string[]): Licence[] {
  const hasMaths = modules.some((path) => path.startsWith(enginePath("math/generated")));
  return [
    licenceOfPackage(ENGINE_ROOT),
    ...licencesOfPackages(modules),
    ...(hasMaths ? [licenceInFile("AssemblyScript's maths library", enginePath("math/licence.txt"))] : []),
  ];
}

/** The terms of the decoder that a page gets for JPEG or WebP. */
export function codecLicences(format: PhotoFormat): Licence[] {
  const script = codecFile(format, ".js");
  const own = licenceInFile(`The ${format} codec`, join(script, "../../LICENSE.codec.md"));
  return [...licencesOfPackages([script]), own];
}

function licenceOfPackage(folder: string): Licence {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8"));
  return { name: `${name} ${version}`, text: texts.join("\n") || `Licence: ${license ?? "not stated"}` };
}

/** One text that holds each licence once. */
export function formatLicences(licences: readonly Licence[]): string {
  const sections = [...new Map(licences.map(({ name, text }) => [name, text]))].map(
    ([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text.trim()}\n`,
  );
  return ["This work includes the following, each under its own terms.\n", ...sections].join("\n\n");
}
