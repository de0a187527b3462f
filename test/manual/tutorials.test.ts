// Follows each tutorial word for word: its commands are run, its files written and its pictures compared. Only
// `npm install` is stood in for, by a link to this checkout; test/package tries the real one.
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expectPictureFile, simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { dev, execute, folderOf, MAIN, ROOT, write } from "../tools/workshop.ts";
import { expectTypesToCheck, partsOf, patched } from "./pages.ts";
import { enlarged, hold } from "./posing.ts";

/** A terminal, in a folder that stands for the reader's clone. */
class Shell {
  cwd = join(folderOf({ "utsushi/package.json": "{}" }), "utsushi");
  output = "";

  async run(line) {
    const modules = join(this.cwd, "node_modules");
    if (line.startsWith("cd ")) this.cwd = join(this.cwd, line.slice(3));
    else if (line === "npm install") {
      write(modules, { ".bin/utsushi": `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n` });
      chmodSync(join(modules, ".bin/utsushi"), 0o755);
      symlinkSync(ROOT, join(modules, "utsushi"));
    } else if (line === "npm run dev") {
      const { url, stop } = await dev(this.cwd);
      expect((await fetch(url)).status).toBe(200);
      stop();
    } else {
      // A reader's machine is no CI server, so a picture test saves its first picture.
      const { CI, UTSUSHI_UPDATE, ...env } = process.env;
      env.PATH = join(modules, ".bin") + delimiter + env.PATH;
      const { status, out, err } = await execute("sh", ["-c", line.replace(/^npx /, "")], {
        cwd: this.cwd,
        env,
      });
      expect(status, `${line}\n${out}${err}`).toBe(0);
      this.output = out + err;
    }
  }
}

/** `onStep` is called with the project's folder after each edit, and `onPicture` at each picture. */
async function follow(page, { onStep, onPicture }) {
  const shell = new Shell();
  let edited = "";
  for (const { language, file, code, picture } of partsOf(page)) {
    if (picture) await onPicture(picture, shell.cwd);
    else if (language === "sh") for (const line of code.trim().split("\n")) await shell.run(line);
    else if (language === "text") expect(shell.output).toBe(code);
    // A block with no file's name shows all of the one that was last edited.
    else if (!file) expect(edited).toBe(code);
    else {
      const old = readFileSync(join(shell.cwd, file), "utf8");
      edited = language === "diff" ? patched(old, code) : code;
      await onStep(write(shell.cwd, { [file]: edited }));
    }
  }
  expect(readdirSync(join(shell.cwd, "dist"))).toContainEqual(expect.stringMatching(/\.zip$/));
  return shell.cwd;
}

async function expectShown(name, run, scale) {
  await run.settle();
  expectPictureFile(enlarged(run.screen, scale), join(ROOT, "docs/pictures", name));
}

test("the game tutorial works at every step", async () => {
  const chase = (run, ticks) => {
    for (let tick = 0; tick < ticks; tick += 4) {
      const { stars, slime } = run.state;
      const ahead = (stars[0]?.x ?? slime.x) - slime.x;
      hold(run, Math.abs(ahead) < 6 ? [] : [ahead < 0 ? "left" : "right"], 3);
      run.step();
    }
  };
  const poses = {
    "tutorial-game-new.png": (run) => run.step(),
    "tutorial-game-slime.png": (run) => hold(run, ["right"], 10),
    "tutorial-game-over.png"(run) {
      chase(run, 900);
      hold(run, ["left"], 900);
      expect(run.stored.best).toBeGreaterThan(5);
    },
  };
  const steps = folderOf();
  let count = 0;
  const project = await follow("tutorial-game.md", {
    async onStep(folder) {
      const source = readFileSync(join(folder, "game.ts"), "utf8");
      write(steps, { [`step-${count++}.ts`]: source });
      const run = await simulate(folder);
      chase(run, run.state.stars ? 560 : 0);
      run.step();
      // The page opens with a picture of a later step.
      if (run.state.stars && !run.state.lives) await expectShown("tutorial-game-stars.png", run, 3);
    },
    async onPicture(name, folder) {
      if (name === "tutorial-game-stars.png") return;
      const run = await simulate(folder);
      poses[name](run);
      await expectShown(name, run, 3);
    },
  });
  expect(["starfall.gif", "pictures/lost.png"].filter((file) => !existsSync(join(project, file)))).toEqual(
    [],
  );
  await expectTypesToCheck(steps);
});

test("the story tutorial works at every step", async () => {
  /** Presses Enter until the page's mirror shows what is wanted. */
  async function readUntil(folder, isThere) {
    const run = await simulate(folder);
    for (let presses = 0; ; presses++) {
      expect(presses).toBeLessThan(10);
      run.step(240);
      await run.settle();
      if (isThere(run.requests.findLast(({ type }) => type === "mirror"))) return run;
      run.tap("Enter");
    }
  }
  const options = ({ controls }) => controls.filter(({ id }) => id.startsWith("option.")).length;
  const moments = {
    "tutorial-story-new.png": () => true,
    "tutorial-story-speaker.png": ({ speaker }) => speaker === "Wren",
    "tutorial-story-title.png": () => true,
  };
  await follow("tutorial-story.md", {
    async onStep(folder) {
      const story = readFileSync(join(folder, "main.story"), "utf8");
      await readUntil(folder, ({ speaker }) => speaker === "Wren");
      if (!story.includes("*letter") || story.includes("#var")) return;
      await expectShown(
        "tutorial-story-choice.png",
        await readUntil(folder, (shown) => options(shown) === 3),
        1,
      );
    },
    async onPicture(name, folder) {
      if (name.endsWith(".svg")) {
        const [made, shown] = [join(folder, "map.svg"), join(ROOT, "docs/pictures", name)];
        if (process.env.UTSUSHI_UPDATE) copyFileSync(made, shown);
        expect(readFileSync(made, "utf8")).toBe(readFileSync(shown, "utf8"));
      } else if (name !== "tutorial-story-choice.png")
        await expectShown(name, await readUntil(folder, moments[name]), 1);
    },
  });
});
