// Names that a page shares with things outside its script, and which `utsushi build` must therefore not shorten:
// the members of the language and the browser, the kernels' exports, the fields of converted files, and those of the
// objects that an author may hand to the core.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const MEMBER = /\b\w+(?=\??[:(<])/g;
const FIELD = /\b\w+(?=\??:)/g;
const INTERFACE_FIELD = /(?<=^export interface(?:(?!^\}).)*)\b\w+(?=\??:)/gms;
const WORD = /\w+/g;
const COMMENT = /\/\*.*?\*\/|^\s*\/\/[^\n]*/gms;

const SOURCES = [
  ["node_modules/typescript/lib", /^lib\.(dom|es).*\.d\.ts$/, MEMBER],
  ["assembly", /index\.ts$/, WORD],
  ["src/node/assets/kinds", /\.ts$/, WORD],
  ["src/node", /\.ts$/, FIELD],
  ["src/formats", /\.ts$/, FIELD],
  ["src/gfx", /^(options|font|transition)\.ts$/, FIELD],
  ["src/game", /^(game|asset|audio|sounds|image)\.ts$/, INTERFACE_FIELD],
  ["src/text", /^face\.ts$/, FIELD],
  ["src/web", /(synth-messages|packed-pictures)\.ts$/, WORD],
  ["scripts/build/synthesiser", /\.ts$/, WORD],
] as const;

const names = SOURCES.flatMap(([folder, files, pattern]) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => files.test(file))
    .flatMap((file) => readFileSync(`${folder}/${file}`, "utf8").replace(COMMENT, "").match(pattern) ?? []),
);
writeFileSync("dist/node/build/foreign-names.txt", [...new Set(names)].sort().join("\n"));
