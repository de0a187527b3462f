import {
  advance,
  COMMANDS,
  compileStory,
  EMPTY_MEMORY,
  formatProblem,
  loadStory,
  preventsPlay,
  saveStory,
  startStory,
} from "../../src/script/index.ts";

const examples = [...new Set([...COMMANDS.values()].map(({ example }) => example))].filter(
  (one) => !/#(file_change|return|halt|ending)/.test(one),
);

export const seeds = () => [
  `${examples.join("\n")}\n#halt\n*pier\nNoa (glad): 舟《ふね》{#if coins > 1}{coins}{#else}｜no《ne》{#end}\n#return`,
  "#var n = 0\n*a\nA{#set n += random(1, 2)}{#call b} B#w ;\n#select\nP\n> [once] {#i}x{n}\n> [else] y\n#ending e\n#end\n#jump a\n*b\n#sp\nC\n#return",
];

export const words = [
  ...[...COMMANDS.keys()].map((name) => `#${name} `),
  ..."{ } {# \\ 《 》 ｜ ; \n/\n \n}\n \n*a\n \n> [ ] ## “ ” seen( && ms= ，".split(" "),
];

/** Compiles the text in both layouts. What may be played is played, and each step must save and load. */
export function run(input: Uint8Array): void {
  const text = new TextDecoder().decode(input);
  for (const file of ["main.story", "default.txt"]) {
    const { program, problems, sources } = compileStory([{ file, text }], {
      transitions: ["fade", "crossfade", "rule", "spread"],
    });
    for (const problem of problems.slice(0, 20)) formatProblem(problem, sources);
    if (problems.some(preventsPlay)) continue;
    let step = advance(program, startStory(program), EMPTY_MEMORY);
    for (let count = 0; count < 30 && step.event.type !== "end" && step.event.type !== "fault"; count++) {
      const { event, before, after, memory } = step;
      if (before !== after) {
        const save = JSON.stringify(saveStory(program, before));
        const loaded = loadStory(program, JSON.parse(save), memory);
        const elsewhere = before.stage.saveMode === "auto" && loaded.step.event.type !== event.type;
        if (loaded.moved || elsewhere) throw new Error(`step ${count} of ${file} loads elsewhere`);
      }
      step = advance(program, after, memory, event.type === "choice" ? count % event.options.length : "x");
    }
  }
}
