import { readFileSync } from "node:fs";
import { parseJson } from "../../src/formats/json-file.ts";
import {
  advance,
  compileStory,
  EMPTY_MEMORY,
  loadStory,
  packReadMarks,
  saveStory,
  unpackReadMarks,
} from "../../src/script/index.ts";

const fixture = (name: string) =>
  readFileSync(new URL(`../../test/script/fixtures/${name}`, import.meta.url), "utf8");
const original = fixture("ferry/main.story");
const edited = original
  .replaceAll("tale", "yarn")
  .replace("*deck", "*deck\nGulls wheeled.")
  .replace("to laugh", "to lough");
const programs = [original, edited].map(
  (text) => compileStory([{ file: "main.story", text }], { transitions: ["fade"] }).program,
);

export const seeds = () => [
  fixture("ferry.save.json"),
  JSON.stringify(packReadMarks(programs[0]!, [[0x3fffffff, 0xff]])),
];

export const words = ["0", "1", "7", "4294967295", "-1", "null", "[]", ")", "b", "s", "_", '"__proto__"'];

/** Whatever loads, in the story that it was made in or an edited one, must play on and save again. */
export function run(input: Uint8Array): void {
  const text = new TextDecoder().decode(input);
  const data = parseJson(text, "fuzzed");
  for (const program of programs) {
    if (text.includes("read-marks")) {
      unpackReadMarks(program, data);
      continue;
    }
    let { step } = loadStory(program, data, EMPTY_MEMORY);
    for (let count = 0; count < 8 && step.event.type !== "end" && step.event.type !== "fault"; count++) {
      saveStory(program, step.before);
      step = advance(program, step.after, step.memory, step.event.type === "choice" ? 0 : "x");
    }
  }
}
