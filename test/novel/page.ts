// A built story in Chromium, known only by what its page says.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { launchChromium, newPage, PATIENCE_MS, serveFolder } from "../browser/harness.ts";
import { folderOf, utsushi } from "../tools/workshop.ts";

let browser: Browser;
const sites = [];
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser.close(), ...sites.map((site) => site.close())]));

export const UPRIGHT = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { viewport: { width: 780, height: 390 }, hasTouch: true, isMobile: true };

export async function publish(folder) {
  const out = join(folderOf(), "site");
  const { status, err } = await utsushi("build", folder, "-o", out);
  expect(status, err).toBe(0);
  sites.push(await serveFolder(out));
  return sites.at(-1);
}

export async function visit({ url }, options = {}, script = "") {
  const page = await newPage(browser, { viewport: { width: 1280, height: 720 }, ...options });
  await page.addInitScript(script);
  await page.goto(url);
  await page.getByRole("button").first().waitFor();
  return page;
}

export const button = (page, name) => page.getByRole("button", { name }).first();
export const said = (page) => page.locator("[aria-live]").textContent();
export const hear = (page, text) => page.locator("[aria-live]", { hasText: text }).waitFor();

/** Presses keys, giving the game a frame for each press and each release. */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page);
  }
}

/** Waits for so many frames in a row in which the game runs. While it waits for a file, input only queues up. */
export const frames = (page, count = 3) =>
  page.evaluate(async (count) => {
    for (let run = 0; run < count; run = document.querySelector("[data-waiting]") ? 0 : run + 1)
      await new Promise(requestAnimationFrame);
  }, count);

/** Waits until a value is as expected. The time allowed only bounds a failure. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/** The keys of the records that the browser has stored for good. */
export const storedKeys = (page): Promise<string[]> =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("utsushi"));
    const keys = await result(database.transaction("records").objectStore("records").getAllKeys());
    database.close();
    return keys.map(([, key]) => key);
  });

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds serious or critical. */
export async function seriousFindings(page) {
  await page.evaluate(`window.axe || (0, eval)(${JSON.stringify(AXE)}) && 0`);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
