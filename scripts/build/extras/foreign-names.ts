// Names that a page shares with things outside its script, and which `utsushi build` must therefore not shorten:
// the members of the language and the browser, the kernels' exports, and the fields of converted files.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const MEMBER = /\b\w+(?=\??[:(<])/g;
const FIELD = /\b\w+(?=\??:)/g;
const WORD = /\w+/g;
const COMMENT = /\/\*.*?\*\/|^\s*\/\/[^\n]*/gms;

const SOURCES = [
  ["node_modules/typescript/lib", /^lib\.(dom|es).*\.d\.ts$/, MEMBER],
  ["assembly", /index\.ts$/, WORD],
  ["src/node/assets/kinds", /\.ts$/, WORD],
  ["src/node", /\.ts$/, FIELD],
  ["src/formats", /\.ts$/, FIELD],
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
