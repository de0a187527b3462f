import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { packParcel } from "../../dist/formats/parcel.js";
import { requestKey } from "../../dist/game/asset.js";
import { fontBlockRequests } from "../../dist/node/fonts/subset.js";
import { launchChromium, newPage, serveFolder } from "../browser/harness.ts";
import { FONTS, SPANS, sample } from "./sampler.ts";
import { scratch, sourceWith } from "./typefaces.ts";

test("Chromium draws subset fonts and a typed name with the pixels that Node gets from whole ones", async () => {
  const folder = mkdtempSync(join(scratch, "page-"));
  const source = sourceWith({}, { text: JSON.stringify(SPANS), anyText: true });
  const files = {};
  const write = async (request) => {
    const parcel = await source(request);
    const file = `${Object.keys(files).length}.bin`;
    files[requestKey(request)] = file;
    writeFileSync(join(folder, file), packParcel(parcel));
    return parcel;
  };
  for (const { request } of FONTS) {
    for (const block of fontBlockRequests(request, await write(request))) await write(block);
  }
  const output = { file: join(folder, "page.js"), format: "iife", name: "sampler" };
  await build({ input: "test/text/sampler.ts", tsconfig: false, output });
  writeFileSync(join(folder, "index.html"), '<meta charset="utf-8"><script src="page.js"></script>');

  const [site, browser] = await Promise.all([serveFolder(folder), launchChromium()]);
  onTestFinished(() => Promise.all([site.close(), browser.close()]));
  const page = await newPage(browser);
  await page.goto(site.url);
  const shown = await page.evaluate((known) => sampler.sampleFetched(known, "齋藤"), files);
  expect(shown === (await sample(sourceWith(), "齋藤"))).toBe(true);
  expect(shown === (await sample(sourceWith(), "斉藤"))).toBe(false);
  expect(site.requests.filter((path) => path.endsWith(".bin"))).toHaveLength(2 + 2 * 2);
});
