import { analyseRoutes } from "../../src/check/index.ts";
import { drawingOf } from "../../src/check/map/drawing.ts";
import { mapOf } from "../../src/check/map/story-map.ts";
import { compileStory } from "../../src/script/index.ts";

export { seeds, words } from "./script.ts";

const EFFORTS = [
  { exact: 30_000, bounded: 0, exactAgain: 0 },
  { exact: 0, bounded: 30_000, exactAgain: 0 },
];

/** Searches and maps the text in both layouts, errors and all. The two searches must never contradict each other. */
export function run(input: Uint8Array): void {
  const text = new TextDecoder().decode(input);
  for (const file of ["main.story", "default.txt"]) {
    const story = compileStory([{ file, text }], { transitions: ["fade", "crossfade"] });
    const [exact, bounded] = EFFORTS.map((effort) => analyseRoutes(story, { effort }));
    exact!.stages();
    drawingOf(mapOf(story, exact!));
    for (const address of story.program.code.keys()) {
      const verdicts = [exact!, bounded!].map(({ coverage }) => coverage.instruction(address));
      if (verdicts.includes(true) && verdicts.includes(false))
        throw new Error(`the searches differ at ${address}`);
    }
  }
}
