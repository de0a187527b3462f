import { expect, test } from "vitest";
import { analyseRoutes } from "../../dist/check/index.js";
import { advance, startStory } from "../../dist/script/index.js";
import { compile } from "../script/stories.ts";
import { bruteForce } from "./brute-force.ts";
import { OUTCOMES, randomStory } from "./random-stories.ts";

// For a longer run: STORIES=20000 FIRST=1 npx vitest run test/check/agreement
const COUNT = Number(process.env.STORIES ?? 2000);
const FIRST = Number(process.env.FIRST ?? 1);
/** One story in so many is also searched with too few steps to finish exactly. */
const ROUGH_EVERY = process.env.STORIES ? 1 : 5;
/** Most verdicts then come from bounds, as they do in stories with large counters. */
const BOUNDS_ONLY = { exact: 0, bounded: 100_000, exactAgain: 0 };

/** The last event of a route. A loop that never asks is left after a while. */
function play(program, { choose, answer, seed, globals = {} }) {
  const replies = { choice: choose.map((number) => number - 1), input: [...answer] };
  const endings = Object.keys(globals).flatMap((name) => /^reached\((.*)\)$/.exec(name)?.[1] ?? []);
  let step = advance(program, startStory(program, { seed }), { globals, endings });
  for (let count = 0; count < 20_000 && step.event.type !== "end" && step.event.type !== "fault"; count++) {
    const left = replies[step.event.type === "game" ? "input" : step.event.type];
    if (left?.length === 0) break;
    step = advance(program, step.after, step.memory, left?.shift());
  }
  expect(replies).toEqual({ choice: [], input: [] });
  return step.event;
}

/** Whatever is claimed is true; and if the search says that it is complete, nothing is missing. */
function compare({ program, sources }, truth, analysis, lowest) {
  const { complete, endings, problems, coverage } = analysis;
  const expectLowest = (route, best) => {
    if (lowest && !/random/.test(sources[0].text)) expect(route.choose).toEqual(best);
  };
  for (const { name, reachable, route } of endings) {
    if (complete || reachable !== null) expect(reachable, name).toBe(truth.endings.has(name));
    if (!reachable || (!route && !lowest)) continue;
    expect(play(program, route)).toMatchObject({ type: "end", ending: name });
    expectLowest(route, truth.endings.get(name));
  }
  const faults = problems.filter(({ code }) => code === "dead-end" || code === "bad-value");
  for (const { code, line, route } of faults) {
    expect(truth.faults.has(`${code} ${line}`), `${code} ${line}`).toBe(true);
    if (!route && (!lowest || /random/.test(sources[0].text))) continue;
    expect(play(program, route)).toMatchObject({ type: "fault", code, place: { line } });
    expectLowest(route, truth.faults.get(`${code} ${line}`));
  }
  const loops = problems.filter(({ code }) => code === "endless-loop");
  for (const { route } of loops) {
    expect(truth.trapped.length).toBeGreaterThan(0);
    if (route) expect(["end", "fault"]).not.toContain(play(program, route).type);
  }
  program.code.forEach((one, address) => {
    const verdicts =
      one.op === "select"
        ? one.options.map(({ line }, index) => [line, coverage.option(address, index)])
        : [[program.lines[address], coverage.instruction(address)]].filter(() => one.op === "say");
    for (const [line, verdict] of verdicts) {
      if ((complete || verdict !== null) && verdict !== truth.lines.has(line))
        expect.fail(`line ${line} is not ${verdict}`);
    }
  });
  if (!complete) return;
  expect(faults.length).toBe(truth.faults.size);
  expect(loops.length > 0).toBe(truth.trapped.length > 0);
  expect(problems.some(({ code }) => code === "falls-off-end")).toBe(truth.fallsOff);
}

test(`verdicts and routes equal brute-force play on ${COUNT} random stories`, { timeout: 3_000_000 }, () => {
  const tally = { compared: 0, byBounds: 0, codes: new Set() };
  for (let seed = FIRST; seed < FIRST + COUNT; seed++) {
    const story = compile(randomStory(seed));
    try {
      expect(story.problems).toEqual([]);
      const truth = bruteForce(story.program);
      if (!truth) continue;
      tally.compared++;
      const analysis = analyseRoutes(story, { outcomes: OUTCOMES });
      // Only recursion that runs away, through more than one call, may be too much for it.
      if (!analysis.complete) expect(truth.deepest).toBe(256);
      compare(story, truth, analysis, analysis.complete);
      for (const { code } of analysis.problems) tally.codes.add(code);
      if (seed % ROUGH_EVERY !== 0) continue;
      const effort = seed % 2 === 0 ? BOUNDS_ONLY : { ...BOUNDS_ONLY, exact: seed % 3000 };
      const rough = analyseRoutes(story, { outcomes: OUTCOMES, effort });
      compare(story, truth, rough, false);
      if (rough.complete) tally.byBounds++;
    } catch (error) {
      error.message = `story ${seed}: ${error.message}\n${story.sources[0].text}`;
      throw error;
    }
  }

  expect(tally.compared).toBeGreaterThan(0.75 * COUNT);
  expect(tally.byBounds).toBeGreaterThan((0.5 * tally.compared) / ROUGH_EVERY);
  expect(tally.codes.size).toBe(5);
});
