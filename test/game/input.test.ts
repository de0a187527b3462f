import { defineGame } from "utsushi";
import { simulate } from "utsushi/node";
import { expect, test } from "vitest";

/** Notes what each tick saw of one button and the pointer. */
const witness = defineGame({
  size: [8, 8],
  buttons: { hop: ["Space", "PadA"], left: ["ArrowLeft"], right: ["ArrowRight"] },
  start: () => ({ hop: [], clicks: [], axis: 0, blurs: 0 }),
  update(state, { input }) {
    state.hop.push(["pressed", "held", "released"].filter((kind) => input[kind]("hop")).join(" "));
    if (input.pointer.pressed) state.clicks.push([input.pointer.x, input.pointer.y]);
    state.axis = input.axis("left", "right");
    state.blurs += input.blurred;
  },
  draw() {},
});

test("exactly one tick sees each press and each release, however short the tap", async () => {
  const run = await simulate(witness);
  run.tap("hop");
  run.tap("hop");
  run.step(0);
  run.step(5);
  expect(run.state.hop).toEqual(["pressed held", "released", "pressed held", "released", ""]);
});

test("a button is held while any of its codes is", async () => {
  const run = await simulate(witness);
  for (const act of [
    () => run.press("Space"),
    () => run.press("PadA"),
    () => run.release("Space"),
    () => run.release("PadA"),
  ]) {
    act();
    run.step();
  }
  expect(run.state.hop).toEqual(["pressed held", "held", "held", "released"]);
});

test("losing focus releases everything", async () => {
  const run = await simulate(witness);
  run.press("hop");
  run.press("right");
  run.send(["blur"]);
  run.step();
  expect(run.state.axis).toBe(1);
  run.step(2);
  expect(run.state).toMatchObject({ hop: ["pressed held", "released", ""], axis: 0, blurs: 1 });
});

test("two quick clicks are each seen where they happened", async () => {
  const run = await simulate(witness);
  for (const x of [1, 5]) {
    run.point(x, 2);
    run.tap("Pointer");
  }
  run.point(7, 7);
  run.step(6);
  expect(run.state.clicks).toEqual([
    [1, 2],
    [5, 2],
  ]);
});

test("an undeclared button is an error that lists the declared ones", async () => {
  const run = await simulate({ ...witness, update: (_, { input }) => input.held("jump") });
  expect(() => run.step()).toThrow('no button "jump"; the game declares: hop, left, right');
});
