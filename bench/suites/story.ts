import { Compiler, Story } from "inkjs/full";
import {
  advance,
  compileStory,
  EMPTY_MEMORY,
  loadStory,
  type Program,
  saveStory,
  startStory,
} from "utsushi/story";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const WORDS =
  "the lamp by a cold river had gone out and she waited under its old paper shade until morning".split(" ");
const LINES_A_SCENE = 50;

/** One story in both languages. Each scene has dialogue, inserted values, a condition and a choice. */
function write(lines: number): { story: string; ink: string } {
  const story = ['#character ann, "Ann"', "#var trust = 0"];
  const ink = ["VAR trust = 0", "-> s0"];
  const both = (ours: string, theirs = ours) => {
    story.push(ours);
    if (theirs) ink.push(theirs);
  };
  const prose = () => {
    const n = story.length;
    return `${Array.from({ length: 6 + (n % 9) }, (_, word) => WORDS[(n * 7 + word * word) % WORDS.length]).join(" ")} ${n}.`;
  };
  const scenes = lines / LINES_A_SCENE;
  for (let scene = 0; scene < scenes; scene++) {
    both(`*s${scene}`, `=== s${scene} ===`);
    for (let line = 0; line < 35; line++)
      both(`${line % 3 === 0 ? "Ann: " : ""}${prose()}${line % 12 === 0 ? " Trust is {trust}." : ""}`);
    both("#if trust % 2 == 0", "{ trust % 2 == 0:");
    both(prose());
    both("#else", "- else:");
    both(prose());
    both("#end", "}");
    both("#select", "");
    for (const step of [1, 2]) {
      both(`> Option ${step}`, `+ [Option ${step}]`);
      both(`#set trust += ${step}`, `~ trust += ${step}`);
      both(prose());
    }
    both("#end", "-");
    if (scene + 1 < scenes) both(`#jump s${scene + 1}`, `-> s${scene + 1}`);
    else both("#ending done", "-> END");
  }
  return { story: story.join("\n"), ink: ink.join("\n") };
}

function compile(text: string): Program {
  const { program, problems } = compileStory([{ file: "main.story", text }], { transitions: [] });
  if (problems[0]) throw new Error(problems[0].message);
  return program;
}

/** Plays to the end, taking the first option, and gives the last step that had text. */
function play(program: Program, hear?: (line: string) => void) {
  let step = advance(program, startStory(program), EMPTY_MEMORY);
  let last = step;
  for (let { event } = step; event.type !== "end"; { event } = step) {
    if (event.type === "fault") throw new Error(event.message);
    if (event.type === "passage") {
      last = step;
      hear?.(event.speaker ? `${event.speaker.name}: ${event.text}` : event.text);
    }
    step = advance(program, step.after, step.memory, event.type === "choice" ? 0 : undefined);
  }
  return last;
}

function playInk(story: Story, hear?: (line: string) => void): void {
  story.ResetState();
  for (;;) {
    while (story.canContinue) {
      const line = story.Continue();
      hear?.(line!.trim());
    }
    if (story.currentChoices.length === 0) return;
    story.ChooseChoiceIndex(0);
  }
}

export async function run(): Promise<void> {
  const { story, ink } = write(100_000);
  const program = compile(story);
  const ours = {
    compile: await time(() => compile(story), 1500),
    run: await time(() => play(program), 1000),
  };
  const scaling = await scale(story, program, ours);
  // inkjs runs fastest from its JSON, as it is shipped.
  const inkStory = new Story(new Compiler(ink).Compile().ToJson()!);
  const heard: [string[], string[]] = [[], []];
  play(program, (line) => heard[0].push(line));
  playInk(inkStory, (line) => heard[1].push(line));
  if (heard[0].join("\n") !== heard[1].filter(Boolean).join("\n"))
    throw new Error("the two engines told different stories");
  const targets = { must: 5, goal: 20 };
  report("A story of 100,000 lines", [
    {
      name: "compile",
      ours: ours.compile,
      peers: { inkjs: await time(() => new Compiler(ink).Compile()) },
      ...targets,
    },
    {
      name: "run",
      ours: ours.run,
      peers: { inkjs: await time(() => playInk(inkStory)) },
      ...targets,
      note: `${heard[0].length} passages`,
    },
  ]);
  report("Ten times the script, and saves", scaling);
}

async function scale(
  story: string,
  program: Program,
  large: { compile: number; run: number },
): Promise<Row[]> {
  const small = write(10_000).story;
  const smallProgram = compile(small);
  const [compiling, running] = [await time(() => compile(small)), await time(() => play(smallProgram))];
  // One small story stays in the caches and dies young, which no large one can. Ten of them are the fair measure.
  const ten = Array.from({ length: 10 }, () => write(10_000).story);
  const tenPrograms = ten.map(compile);
  const [compilingTen, runningTen] = [
    await time(() => ten.map(compile), 1500),
    await time(() => tenPrograms.map((one) => play(one)), 1000),
  ];
  const growth = (big: number, little: number) => `100,000 lines: ${(big / little).toFixed(1)}×`;
  const { before } = play(program);
  const save = saveStory(program, before);
  const edited = story.replace("*s1999", "*last\nA new line.").replace("#jump s1999", "#jump last");
  return [
    {
      name: "compile 10,000 lines",
      ours: compiling,
      note: `${growth(large.compile, compiling)}; program size ${growth(JSON.stringify(program).length, JSON.stringify(smallProgram).length)}`,
    },
    { name: "run 10,000 lines", ours: running, note: growth(large.run, running) },
    {
      name: "compile ten such, and keep them",
      ours: compilingTen,
      note: growth(large.compile, compilingTen),
    },
    { name: "run those ten", ours: runningTen, note: growth(large.run, runningTen) },
    {
      name: "save after 100,000 lines",
      ours: await time(() => saveStory(program, before)),
      note: `${Math.round(JSON.stringify(save).length / 1000)} kB, 2,000 scenes seen`,
    },
    { name: "load it", ours: await time(() => loadStory(program, save, EMPTY_MEMORY)) },
    {
      name: "compile an edit, and load it",
      ours: await time(() => loadStory(compile(edited), save, EMPTY_MEMORY)),
    },
  ];
}
