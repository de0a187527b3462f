import { defineGame, image, onDemand, Random, tone } from "utsushi";
import { simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { PICTURES } from "./game-of.ts";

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

test("the methods of input, random, audio and a shelf can be taken apart from them", async () => {
  const fish = image("fish.png");
  const game = defineGame({
    ...witness,
    assets: { blip: tone({ hz: 660, ms: 9 }), shelf: onDemand([fish]) },
    update(state, { input, random, audio, assets: { blip } }) {
      const { pressed, held, released, axis } = input;
      const { int, float, pick } = random;
      const { play, music, stop, volume, prefetch } = audio;
      state.seen = [pressed("hop"), held("hop"), released("hop"), axis("left", "hop")];
      state.drawn = [int(1, 6), float(), pick("abc")];
      for (const use of [prefetch, play, music]) use(blip);
      stop();
      volume("music", 0.5);
    },
    draw(_state, screen, { shelf: { get, prefetch } }) {
      prefetch(fish);
      screen.blit(get(fish), 0, 0);
    },
  });
  const run = await simulate(game, { seed: 3, assets: PICTURES });
  run.press("hop");
  run.step();
  const random = new Random(3);
  expect(run.state.seen).toEqual([true, true, false, 1]);
  expect(run.state.drawn).toEqual([random.int(1, 6), random.float(), random.pick("abc")]);
  expect(run.audio.events.map(({ type }) => type)).toEqual(["prefetch", "play", "stop"]);
  expect(run.audio.wanted).toMatchObject({ tracks: { music: {} }, volumes: { music: 0.5 } });
});

test("the pointer starts off the screen, and says in which tick it moved, went down and came up", async () => {
  const update = (state, { input }) => state.seen.push(Object.values(input.pointer).join(" "));
  const run = await simulate({ ...witness, start: () => ({ seen: [] }), update });
  for (const act of [
    () => {},
    () => run.point(3.9, -20),
    () => run.point(3, -20),
    () => run.tap("Pointer"),
    () => {},
  ]) {
    act();
    run.step();
  }
  // x, y, held, pressed, released, moved
  expect(run.state.seen).toEqual([
    "-1 -1 false false false false",
    "3 -20 false false false true",
    "3 -20 false false false false",
    "3 -20 true true false false",
    "3 -20 false false true false",
  ]);
});
