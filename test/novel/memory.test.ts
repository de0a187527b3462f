import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { picture, storyOf } from "./reader.ts";

// Small files are the worst case: each is enlarged to the screen, far beyond its own size.
test("a story with 300 backgrounds stays under 350 MB", () => {
  const numbers = Array.from({ length: 300 }, (_, index) => index + 1);
  const files = Object.fromEntries(numbers.map((number) => [`${number}.png`, picture(number, 64, 36)]));
  const folder = storyOf(numbers.map((number) => `#bg ${number}.png\nPlace ${number}.`).join("\n"), files);
  const program = `
    import { simulate } from "utsushi/node";
    const run = await simulate(process.argv[1]);
    const seen = new Set();
    for (let presses = 0; presses < 2000 && !seen.has(300); presses++) {
      run.tap("Enter");
      run.step(3);
      seen.add(run.screen.get(640, 100));
    }
    console.log(JSON.stringify([[...seen].filter((color) => color >= 1 && color <= 300).length, process.resourceUsage().maxRSS / 1024]));`;
  const [shown, megabytes] = JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", program, folder]),
  );
  expect(shown).toBe(300);
  expect(megabytes).toBeLessThan(350);
});
