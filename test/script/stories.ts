import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { advance, compileStory, EMPTY_MEMORY, formatProblem, preventsPlay, startStory } from "utsushi/story";
import { onTestFinished } from "vitest";

const transitions = ["curtain", "spread", "stretch_x", "stretch_y", "crossfade", "fade", "rule", "melt"];

/** Compiles a main.story, or scripts by name with the entry first. */
export function compile(scripts, options = {}) {
  const files = typeof scripts === "string" ? { "main.story": scripts } : scripts;
  const sources = Object.entries(files).map(([file, text]) => ({ file, text }));
  return compileStory(sources, { transitions, ...options });
}

export const classic = (text) => ({ "default.txt": text });

export function programOf(scripts, options = {}) {
  const { program, problems, sources } = compile(scripts, options);
  const error = problems.find(preventsPlay);
  if (error) throw new Error(formatProblem(error, sources));
  return program;
}

/** Every step from `first` until the story ends or the replies run out. Options count from 1. */
export function stepsFrom(program, first, replies = [], most = 500) {
  const left = [...replies];
  const steps = [first];
  for (let step = first; steps.length < most; steps.push(step)) {
    const asks = ["choice", "input", "game"].includes(step.event.type);
    if (step.event.type === "end" || step.event.type === "fault" || (asks && left.length === 0)) break;
    const reply = asks ? left.shift() : undefined;
    step = advance(program, step.after, step.memory, typeof reply === "number" ? reply - 1 : reply);
  }
  return steps;
}

export function stepsOf(program, replies = [], { seed = 1, memory = EMPTY_MEMORY, most = 500 } = {}) {
  return stepsFrom(program, advance(program, startStory(program, { seed }), memory), replies, most);
}

/** What there was to read, in short: a passage's words, `[a|b]` for a choice, `?prompt`, `=ending`, `!fault`. */
export function transcript(steps) {
  const said = ({ speaker, text }) => (speaker ? `<${speaker.name}>${text}` : text);
  return steps.flatMap(({ event }) => {
    if (event.type === "passage") return event.blank ? [] : [said(event)];
    if (event.type === "choice")
      return [`${event.prompt ? said(event.prompt) : ""}[${event.options.map((one) => one.text).join("|")}]`];
    if (event.type === "input") return [`?${event.prompt ?? ""}`];
    if (event.type === "end") return event.ending ? [`=${event.ending}`] : [];
    return event.type === "fault" ? [`!${event.code}`] : [];
  });
}

export function read(scripts, replies = [], options = {}) {
  return transcript(stepsOf(programOf(scripts), replies, options));
}

/** Each problem as `code line:column`. */
export function problemsOf(scripts) {
  return compile(scripts).problems.map(({ code, line, column }) => `${code} ${line}:${column}`);
}

/** A temporary folder that holds these files, and goes when the test ends. */
export function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), "utsushi-story-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}
