import assert from "node:assert/strict";
import { test } from "node:test";
import { expectPictureFile, simulate } from "utsushi/node";

test("the first frame looks as it should", async () => {
  const run = await simulate(".");
  run.step();
  expectPictureFile(run.screen, "pictures/start.png");
});

test("walking into the star scores", async () => {
  const run = await simulate(".");
  run.press("right");
  run.step(60);
  assert.equal(run.state.score, 1);
  assert.equal(run.stored.best, 1);
});
