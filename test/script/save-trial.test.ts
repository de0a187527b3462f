import { Random } from "utsushi";
import { EMPTY_MEMORY, loadStory, placeOf, saveStory } from "utsushi/story";
import { expect, test } from "vitest";
import { Draft } from "./edited-stories.ts";
import { programOf, stepsOf } from "./stories.ts";

/** Saves at a random passage of a random story, edits the story and loads. */
function attempt(seed, repeated, { removePassage = false } = {}) {
  const random = new Random(seed);
  const draft = new Draft(random, repeated);
  const version = () => {
    const { scripts, origins } = draft.render();
    const program = programOf(scripts);
    const nodeAt = (address) =>
      origins.get(`${placeOf(program, address).file}:${placeOf(program, address).line}`);
    return {
      program,
      nodes: new Set(origins.values()),
      nodesOf: ({ before }) => [before.at, ...before.calls].map(nodeAt),
    };
  };
  const old = version();
  const steps = stepsOf(
    old.program,
    Array.from({ length: 200 }, () => random.int(1, 2)),
    { most: 5000 },
  );
  const saved = random.pick(
    steps.filter(({ event }) => event.type === "passage" || (event.type === "choice" && !removePassage)),
  );
  const save = JSON.parse(JSON.stringify(saveStory(old.program, saved.before)));
  const kept = old.nodesOf(saved);
  const settings = kept.map((node) => draft.settingOf(node));
  for (let edits = random.int(2, 6); edits > 0; edits--) draft.edit(kept);
  if (removePassage) {
    const block = draft.blocks(draft.sceneOf(kept[0]).body).find((one) => one.includes(kept[0]));
    block.splice(block.indexOf(kept[0]), 1);
    // To remove a line and add its twin to the same block is to move it, so such twins go too.
    for (const one of draft.blocks(draft.sceneOf(block[0])?.body ?? [])) {
      const isTwin = (node) => node.text === (kept[0].original ?? kept[0].text) && !old.nodes.has(node);
      one.splice(0, Infinity, ...one.filter((node) => !isTwin(node)));
    }
  }
  const now = version();
  let loaded = null;
  try {
    loaded = loadStory(now.program, save, EMPTY_MEMORY);
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return "refused";
  }
  const { step, moved } = loaded;
  const found = now.nodesOf(step);
  const intact = found.length === kept.length && step.before.variables[0] === saved.before.variables[0];
  const right = intact && found.every((node, index) => node === kept[index]);
  if (right || moved) return `${right ? "right" : "wrong"}${moved ? ", with notice" : ""}`;
  // A twin has taken the line's very place. Had the edit been made to the twin, the script would read the same.
  const standsIn = (node, index) =>
    node === kept[index] || (node && draft.settingOf(node).every((part, at) => part === settings[index][at]));
  return intact && found.every(standsIn) ? "a twin in its place" : "wrong";
}

function tally(count, ...settings) {
  const outcomes = [
    "right",
    "right, with notice",
    "wrong, with notice",
    "a twin in its place",
    "refused",
    "wrong",
  ];
  const counts = Object.fromEntries(outcomes.map((outcome) => [outcome, 0]));
  for (let seed = 1; seed <= count; seed++) counts[attempt(seed, ...settings)]++;
  return counts;
}

test.each([0.3, 0.6])(
  "1,000 saves under several edits each, with a share of %d of stock lines",
  (repeated) => {
    const counts = tally(1000, repeated);
    expect(counts.right + counts["right, with notice"]).toBeGreaterThanOrEqual(990);
    expect(counts.right).toBeGreaterThanOrEqual(980);
    expect(counts["a twin in its place"]).toBeLessThanOrEqual(1);
    expect(counts.wrong).toBe(0);
  },
);

test("a removed passage is never taken for another in silence, unless a twin has moved into its place", () => {
  const counts = tally(300, 0.6, { removePassage: true });
  expect(counts["a twin in its place"]).toBeLessThanOrEqual(1);
  expect(counts.wrong).toBe(0);
});
