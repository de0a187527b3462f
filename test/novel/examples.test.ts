// The two example stories, built and played in Chromium.
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { countDifferences, type Site, shownPixels } from "../browser/harness.ts";
import { ROOT } from "../tools/workshop.ts";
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
  storedKeys,
  UPRIGHT,
  visit,
} from "./page.ts";

const control = (page, id) => page.locator(`[id$="-${id}"]`);
const focusOf = (page) => page.locator("[role=application]").getAttribute("aria-activedescendant");

/** Ways to operate the control of an id. */
const byKeys = (page) => async (id) => {
  if (id === "skip") return press(page, "Tab");
  if (id === "menu") return press(page, "Escape");
  if (id === "next") return press(page, "Enter");
  await control(page, id).waitFor();
  // A choice that has only just come up takes Enter once the highlight has been moved.
  if (id.startsWith("option")) await press(page, "Tab");
  while (!(await focusOf(page)).endsWith(`-${id}`)) await press(page, "Tab");
  await press(page, "Enter");
};
const byTouch = (page) => async (id) => {
  await control(page, id).tap();
  await frames(page);
};

/** Skips on to the next thing that needs the player, and says what it is. */
async function skipOn(page, use) {
  const question = () =>
    page.evaluate(() => {
      const has = (id) => document.querySelector(`[id$="-${id}"]`);
      return ["option.1", "field", "toTitle", "next"].find(has) ?? "game";
    });
  if ((await question()) === "next") await use("skip");
  while ((await question()) === "next") await frames(page);
  return question();
}

describe("examples/novel", () => {
  let site: Site;
  beforeAll(async () => {
    site = await publish(join(ROOT, "examples/novel"));
  });

  // An outcome is chosen from the menu; with none, Tennis is really played, and lost.
  const ROUTES = [
    ["Withdrawn from Sale", [1, 1, 3, 3, 1], "win"],
    ["Sold as Seen", [1, 1, 3, 3, 1], null],
    ["Signs of Use", [1, 1, 3, 1, 2, 1, 2, 1, 1], "lose"],
  ];

  test.concurrent.each([
    ["keyboard alone", {}, byKeys],
    ["touch alone", UPRIGHT, byTouch],
  ])("is played to each ending by %s", { timeout: 300_000 }, async (_, device, operate) => {
    const page = await visit(site, device);
    const use = operate(page);
    for (const id of ["settings", "skipUnread", "close"]) await use(id);
    for (const [title, choices, outcome] of ROUTES) {
      // The phone is turned for the last route.
      if (device.hasTouch && title === ROUTES[2][0]) await page.setViewportSize(SIDEWAYS.viewport);
      await use("start");
      const left = [...choices];
      for (
        let question = await skipOn(page, use);
        question !== "toTitle";
        question = await skipOn(page, use)
      ) {
        if (title === ROUTES[0][0]) expect(await seriousFindings(page)).toEqual([]);
        if (question === "option.1") await use(`option.${left.shift()}`);
        else if (question === "field") {
          await page.keyboard.insertText("Robin");
          await use(device.hasTouch ? "ok" : "next");
        } else if (outcome) {
          for (const id of ["menu", "skipGame"]) await use(id);
          await use(/-(option.*)/.exec(await button(page, outcome).getAttribute("id"))[1]);
        } else {
          while (/game is running/.test(await said(page))) {
            await (device.hasTouch ? page.touchscreen.tap(140, 200) : page.keyboard.press("Enter"));
            await page.waitForTimeout(700);
          }
        }
      }
      expect([await said(page), left]).toEqual([`The End: ${title}`, []]);
      await use("toTitle");
    }
    await use("endings");
    await hear(page, "3 of 3 reached");
    expect([await seriousFindings(page), page.errors]).toEqual([[], []]);
  });
});

/** Keeps `playing`: a print of each song that the synthesiser is rendering, and of each recording that loops. */
const SPY = `{
  window.playing = new Map();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order) {
    if (order.type === "start") playing.set(order.id, "song of " + order.song.events.length + " events");
    if (order.type === "stop") playing.delete(order.id);
    postMessage.call(this, order);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.loop) playing.set(this, "loop of " + this.buffer.length + " frames");
    this.addEventListener("ended", () => playing.delete(this));
    start.apply(this, times);
  };
}`;

async function sounding(page) {
  await page.waitForFunction("playing.size === 2");
  return page.evaluate("[...playing.values()].sort()");
}

test("examples/classic is saved in mid-story, reloaded, loaded as it was, and played to an ending", async () => {
  const site = await publish(join(ROOT, "examples/classic"));
  // With reduced motion the wait cursor holds still.
  const page = await visit(site, { viewport: { width: 640, height: 480 }, reducedMotion: "reduce" }, SPY);
  const use = byKeys(page);
  const still = async () => {
    let last = await shownPixels(page);
    for (let same = 0; same < 3; ) {
      await page.waitForTimeout(300);
      const now = await shownPixels(page);
      same = countDifferences(now.rgba, last.rgba) === 0 ? same + 1 : 0;
      last = now;
    }
    return last.rgba;
  };
  for (const id of ["menu", "settings", "skipUnread", "close", "close"]) await use(id);
  expect(await skipOn(page, use)).toBe("field");
  await page.keyboard.insertText("あき");
  await press(page, "Enter");
  await skipOn(page, use);
  await use("option.1");
  const before = { pixels: await still(), text: await said(page), sounds: await sounding(page) };
  for (const id of ["menu", "save", "slot.1.1"]) await use(id);
  await eventually(() => storedKeys(page)).toContain("slot.1.1");

  await page.reload();
  await control(page, "menu").waitFor();
  for (const id of ["menu", "load", "slot.1.1"]) await use(id);
  await eventually(async () => countDifferences((await shownPixels(page)).rgba, before.pixels)).toBe(0);
  expect([await said(page), await sounding(page)]).toEqual([before.text, before.sounds]);

  await skipOn(page, use);
  await use("option.2");
  expect([await skipOn(page, use), page.errors]).toEqual(["toTitle", []]);
});
