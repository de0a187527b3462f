import { test } from "node:test";
import { expectPictureFile, simulate } from "utsushi/node";

test("the title screen looks as it should", async () => {
  const run = await simulate(".");
  run.step(120);
  expectPictureFile(run.screen, ".pictures/start.png");
});
