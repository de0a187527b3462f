import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { countDifferences, type Site, shownPixels } from "../browser/harness.ts";
import { dev, write } from "../tools/workshop.ts";
import {
  button,
  eventually,
  frames,
  hear,
  press,
  publish,
  SIDEWAYS,
  said,
  seriousFindings,
  UPRIGHT,
  visit,
} from "./page.ts";
import { config, picture, start, storyOf } from "./reader.ts";

const SCRIPT = `#character ann, "Ann"
#set_text_wait 0
#bg red.png
#show ann, ann.png, left
Ann: Is that <b>you</b>?
#text_input name, "Your name?"
#select
	Ann: Hello, {name}.
	> Stay
		You stay.
	> Go
		You go.
#end
#bg blue.png
The sea.
#ending sea, "At Sea"`;
const folder = storyOf(SCRIPT, config({ title: "Tale" }));
let site: Site;
beforeAll(async () => {
  site = await publish(folder);
});

/** From the title to the first passage, typed out. */
async function begin(options, script) {
  const page = await visit(site, options, script);
  await press(page, "Enter");
  await hear(page, "Is that");
  return page;
}

test("a page shows the pixels that Node does, mirrors its text as text, and then sleeps", async () => {
  const count =
    "{ const ask = requestAnimationFrame; window.asked = 0; requestAnimationFrame = (f) => (asked++, ask(f)); }";
  const page = await begin({}, count);
  expect(await said(page)).toBe("Ann: Is that <b>you</b>?");
  const { pixels } = (await start(folder)).settle();
  await eventually(async () => countDifferences((await shownPixels(page)).rgba, pixels)).toBe(0);
  // The page's own calls are what is left of all that were made while thirty frames went by.
  const framesAsked = async () => {
    const before = await page.evaluate("asked");
    await frames(page, 30);
    return (await page.evaluate("asked")) - before - 30;
  };
  await eventually(framesAsked).toBe(0);
  expect(page.errors).toEqual([]);
});

test("an IME's Enter ends its composition, and only the next Enter submits", async () => {
  const page = await begin();
  await press(page, "Enter");
  await page.locator("input:focus").waitFor();
  const client = await page.context().newCDPSession(page);
  await client.send("Input.imeSetComposition", { text: "あき", selectionStart: 2, selectionEnd: 2 });
  await client.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    code: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await client.send("Input.insertText", { text: "亜紀" });
  await page.keyboard.type(" ha");
  await press(page, "Escape", "Escape");
  expect(await page.getByRole("textbox", { name: "Your name?" }).inputValue()).toBe("亜紀 ha");
  await press(page, "Enter");
  await hear(page, "Hello, 亜紀 ha.");
  await button(page, "Go").waitFor();
  await press(page, "ArrowDown", "Enter");
  await hear(page, "You go.");
});

test("a screen reader plays it through by its buttons alone, and axe-core finds nothing on any screen", async () => {
  const page = await visit(site);
  const use = async (name, role = "button") => {
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByRole(role, { name }).first().dispatchEvent("click", { detail: 0 });
    await frames(page);
  };
  for (const name of [
    "Settings",
    "Return",
    "Start",
    "Menu",
    "Save",
    "Slot 1",
    "Return",
    "Backlog",
    "Return",
    "Exit",
    "No",
    "Return",
  ]) {
    await use(name);
  }
  const onTo = async (target) => {
    while ((await target.count()) === 0)
      await button(page, "Next")
        .dispatchEvent("click", {}, { timeout: 200 })
        .catch(() => {});
  };
  await onTo(page.getByRole("textbox"));
  await page.getByRole("textbox").fill("Kit");
  await use("OK");
  await use("Stay");
  await onTo(button(page, "To the title"));
  expect(await said(page)).toBe("The End: At Sea");
  await use("To the title");
  await use("Endings");
  await use("Return");
});

test("a mouse works the sliders, and the wheel and right button work over a control too", async () => {
  const page = await begin();
  await button(page, "Menu").click({ button: "right" });
  await button(page, "Settings").click();
  await page.getByRole("slider", { name: "Music" }).click({ position: { x: 2, y: 20 } });
  await page.locator('[aria-label="Music"][aria-valuetext="0%"]').waitFor();
  await press(page, "ArrowRight");
  await page.locator('[aria-label="Music"][aria-valuetext="10%"]').waitFor();
  await press(page, "Escape", "Escape", "Enter");
  await page.locator("input:focus").waitFor();
  await press(page, "Enter");
  await button(page, "Stay").hover();
  await page.mouse.wheel(0, -120);
  await page.getByRole("textbox").waitFor();
});

test.each([
  ["upright", UPRIGHT, 44],
  ["sideways", SIDEWAYS, 24],
])("on a phone held %s every target is large enough", async (_, phone, least) => {
  const page = await visit(site, phone);
  for (const name of ["Settings", "Return", "Start", "Menu", "Save", "Return"]) {
    const sizes = await page
      .locator("button,input:not([type=file])")
      .evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
    expect(Math.min(...sizes), `before ${name}`).toBeGreaterThanOrEqual(least);
    expect(await seriousFindings(page)).toEqual([]);
    await button(page, name).tap();
    await frames(page);
  }
});

test("saves carry the time, and go to another browser as a file", async () => {
  const page = await begin();
  for (const name of ["Save", "Slot 1"]) await button(page, name).click();
  await button(page, /^Slot 1 – Ann: Is that.* – \d{4}-\d\d-\d\d \d\d:\d\d$/).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const other = await visit(site);
  await button(other, "Load").click();
  const [chooser] = await Promise.all([other.waitForEvent("filechooser"), button(other, "Import").click()]);
  await chooser.setFiles({
    name: "saves.json",
    mimeType: "application/json",
    buffer: readFileSync(await download.path()),
  });
  await hear(other, "Imported 1 save.");
  for (const name of ["OK", "Slot 1"]) await button(other, name).click();
  await hear(other, "Is that");
});

test("the device's language and reduced motion reach the menus", async () => {
  const page = await visit(site, { locale: "ja-JP", reducedMotion: "reduce" });
  await button(page, "設定").click();
  await page.getByRole("switch", { name: "動きを減らす", checked: true }).waitFor();
});

test("of many backgrounds only the next few are fetched, and a failed fetch is retried, reported and loses nothing", async () => {
  const shades = Array.from({ length: 40 }, (_, index) => `#0000${(index + 16).toString(16)}`);
  const files = Object.fromEntries(shades.map((shade, index) => [`${index}.png`, picture(shade, 64, 36)]));
  const script = shades.map((_, index) => `#bg ${index}.png\nScene ${index}.`).join("\n");
  const long = await publish(storyOf(`#set_text_wait 0\n${script}`, files));
  const page = await visit(long);
  const addresses = Object.entries<string>(await (await fetch(`${long.url}assets.json`)).json());
  const pathOf = (index) => `/${addresses.find(([key]) => key.includes(`"${index}.png"`))![1]}`;
  const fetched = () => [...shades.keys()].filter((index) => long.requests.includes(pathOf(index)));
  await press(page, "Enter");
  await hear(page, "Scene 0.");
  await eventually(fetched).toEqual([0, 1, 2, 3]);
  long.intercept = ({ url }, response) => url === pathOf(4) && !!response.writeHead(503).end();
  for (const scene of [1, 2, 3]) {
    await press(page, "Enter");
    await hear(page, `Scene ${scene}.`);
  }
  await page.keyboard.press("Enter");
  await page.getByText(/4\.png/).waitFor();
  await page.locator("[data-waiting]").waitFor();
  long.intercept = undefined;
  await page.getByText(/4\.png/).waitFor({ state: "detached" });
  await hear(page, "Scene 4.");
  await eventually(async () => [...(await shownPixels(page)).rgba.subarray(0, 3)]).toEqual([0, 0, 20]);
  expect(fetched().length).toBeLessThanOrEqual(8);
});

test("dev starts at a label, keeps the place through edits, and shows an endless jump as a message", async () => {
  const lines = "One.\n*later\n#set_text_wait 0\nTwo.\nThree has a tpyo in it.\nFour.";
  const edited = storyOf(lines);
  const page = await visit(await dev(edited, "--at", "later"));
  await hear(page, "Two.");
  await press(page, "Enter");
  await hear(page, "tpyo");
  const mended = `Zero.\n${lines.replace("tpyo", "typo").replace("Two.", "Two.\nAnd a half.")}`;
  write(edited, { "main.story": `${mended.replace("Four.", "*loop\n#jump loop")}` });
  await hear(page, "Three has a typo");
  await press(page, "Enter");
  await page
    .getByText(/million steps/)
    .first()
    .waitFor();
  write(edited, { "main.story": mended });
  await page
    .getByText(/million steps/)
    .first()
    .waitFor({ state: "hidden" });
  await frames(page, 10);
  await hear(page, "Three has a typo");
  await press(page, "Enter");
  await hear(page, "Four.");
  write(edited, { "main.story": mended.replace("Four.", "Quite other words.") });
  await hear(page, "Quite other words.");
  write(edited, { "main.story": mended.replace("Four.", "#set_text_wait 0\nAnd others again.\nFive.") });
  await hear(page, "And others again.");
  expect(await page.getByRole("status").first().textContent()).toBe("");
});

test("dev restages the passage on show when a command before it is edited, and keeps what a choice set", async () => {
  const script = (first, then) =>
    `*top\n#set_text_wait 0\n#select\n> Red\n#bg red.png\n> Blue\n#bg blue.png\n#end\n${first}\nOne.\n${then}\nTwo.`;
  const edited = storyOf(script("#show ann, ann.png, left", ""));
  const page = await visit(await dev(edited, "--at", "top"));
  await button(page, "Blue").waitFor();
  await press(page, "Digit2");
  await hear(page, "One.");
  await press(page, "Enter");
  await hear(page, "Two.");
  const colors = async () => {
    const { rgba, width } = await shownPixels(page);
    return [320, 640, 960].map((x) => Buffer.from(rgba).readUIntBE((440 * width + x) * 4, 3));
  };
  const shows = (...wanted) => eventually(colors).toEqual(wanted);
  const [ground, ann] = [0x0000c0, 0x00c000];
  await shows(ann, ground, ground);
  write(edited, { "main.story": script("#show ann, ann.png, right", "") });
  await shows(ground, ground, ann);
  write(edited, { "main.story": script("", "#show bea, ann.png") });
  await shows(ground, ann, ground);
  expect(await said(page)).toBe("Two.");
});
