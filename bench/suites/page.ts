// `npm run bench -- page [chromium|webgl|firefox|start]`: from `draw` to the canvas,
// and a built page's time to its first frame.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { build } from "rolldown";
import { CLI } from "../../test/browser/built.ts";
import { BROWSERS } from "../../test/browser/drivers.ts";
import { launchChromium, newPage, type Site, serveFolder } from "../../test/browser/harness.ts";
import { type Row, report } from "../report.ts";

const path = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const WORK = path("../generated/whole-page");

const CHANGES = [
  ["one sprite moves", 1, false],
  ["60 sprites move", 60, false],
  ["all scrolls", 60, true],
] as const;
const SCALES = [2, 2.25];
const SHOWN_FRAMES = 60;
const EXAMPLES = ["cursor", "tennis", "platformer"];
/** The round trip of an ordinary connection. */
const LATENCY_MS = 50;
const STARTS = 5;

/** Notes when pixels first reach a canvas of either kind. */
const WATCH = `window.firstFrame = new Promise((resolve) => {
  for (const [{ prototype }, name] of [[CanvasRenderingContext2D, "putImageData"], [WebGL2RenderingContext, "drawArrays"]]) {
    const method = prototype[name];
    prototype[name] = function (...parameters) { method.apply(this, parameters); resolve(performance.now()); };
  }
});`;

type Trial = [drawing: number, whole: number, flat: boolean];

/** A row for each kind of change. `measure` is given the call that starts its game in the page. */
async function sceneRows(
  scales: readonly number[],
  measure: (begin: string) => Promise<[trial: Trial, ...notes: string[]]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const scale of scales) {
    for (const indexed of [false, true]) {
      for (const [change, ...scene] of CHANGES) {
        const [[drawing, ours, flat], ...notes] = await measure(`begin(${[scale, indexed, ...scene]})`);
        const name = `${flat ? "Canvas 2D" : "WebGL"}, ${indexed ? "indexed" : "true colour"}, ${scale}×, ${change}`;
        rows.push({
          name,
          ours,
          note: [`drawing alone ${Math.round(drawing * 1000)} µs`, ...notes].join("; "),
        });
      }
    }
  }
  return rows;
}

const handOverRow = (ours: number): Row => ({ name: `putImageData alone, ${SCALES[1]}×, whole`, ours });

/** The page's own time leaves out what it hands to the compositor, so all the browser's processes are timed too. */
async function chromium(browser: Browser, site: Site): Promise<void> {
  const devtools = await browser.newBrowserCDPSession();
  const busyMs = async (): Promise<number> =>
    (await devtools.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, { cpuTime }) => sum + 1000 * cpuTime,
      0,
    );
  const page = await newPage(browser, { viewport: { width: 1920, height: 1080 } });
  await page.goto(site.url);
  const rows = await sceneRows(SCALES, async (begin) => {
    const trial = await page.evaluate<Trial>(`${begin}.then(trial)`);
    const before = await busyMs();
    await page.evaluate(`show(${SHOWN_FRAMES})`);
    return [trial, `all processes ${(((await busyMs()) - before) / SHOWN_FRAMES).toFixed(1)} ms`];
  });
  rows.push(handOverRow(await page.evaluate<number>(`handOver(${SCALES[1]})`)));
  await page.context().close();
  report("A 640×480 frame, drawn and presented in Chromium", rows);
}

/** Software WebGL is slow at any size, and is here only to show what is sent to it. */
async function webgl(browser: Browser, site: Site): Promise<void> {
  const page = await newPage(browser, { presenter: "webgl", viewport: { width: 1280, height: 960 } });
  await page.goto(site.url);
  const rows = await sceneRows([2], async (begin) => [await page.evaluate<Trial>(`${begin}.then(trial)`)]);
  await page.context().close();
  report("The same through WebGL in software, which says nothing of a real GPU", rows);
}

async function firefox(_browser: Browser, { url }: Site): Promise<void> {
  const driver = await BROWSERS.firefox().catch((error) =>
    console.log(`Firefox is left out: ${error.message}`),
  );
  if (!driver) return;
  const rows = await sceneRows(SCALES, async (begin) => [
    (await driver.evaluateAt(url, `${begin}.then(trial)`)) as Trial,
  ]);
  rows.push(handOverRow((await driver.evaluateAt(url, `handOver(${SCALES[1]})`)) as number));
  await driver.close();
  report("A 640×480 frame, drawn and presented in Firefox", rows);
}

/** The best time from asking for a page, with nothing cached, to its first pixels. */
async function firstFrame(browser: Browser, url: string, latency: number): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < STARTS; round++) {
    const page = await newPage(browser, { presenter: "own" });
    const devtools = await page.context().newCDPSession(page);
    const speeds = { offline: false, latency, downloadThroughput: -1, uploadThroughput: -1 };
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", speeds);
    await page.addInitScript(WATCH);
    await page.goto(url);
    times.push(await page.evaluate<number>("firstFrame"));
    await page.context().close();
  }
  return Math.min(...times);
}

async function start(browser: Browser, site: Site): Promise<void> {
  writeFileSync(
    `${WORK}/bare.html`,
    '<!doctype html><canvas></canvas><script type="module" src="bare.js"></script>',
  );
  writeFileSync(
    `${WORK}/bare.js`,
    'document.querySelector("canvas").getContext("2d").putImageData(new ImageData(8, 8), 0, 0)',
  );
  const pages: [name: string, path: string][] = [["a script that only puts 8×8 pixels", "bare.html"]];
  for (const name of EXAMPLES) {
    execFileSync(process.execPath, [CLI, "build", path(`../../examples/${name}`), "-o", `${WORK}/${name}`]);
    pages.push([name, `${name}/`]);
  }
  const rows: Row[] = [];
  for (const [name, page] of pages) {
    for (const latency of [0, LATENCY_MS])
      rows.push({
        name: `${name}, ${latency} ms a round trip`,
        ours: await firstFrame(browser, site.url + page, latency),
      });
  }
  report(`From asking for a built page to its first frame, with nothing cached; the best of ${STARTS}`, rows);
}

export async function run(): Promise<void> {
  await build({
    input: path("../page/frames.ts"),
    tsconfig: false,
    output: { format: "iife", file: `${WORK}/frames.js` },
  });
  writeFileSync(`${WORK}/index.html`, '<!doctype html><body><script src="frames.js"></script>');
  const [browser, site] = await Promise.all([launchChromium(), serveFolder(WORK)]);
  try {
    for (const part of [chromium, webgl, firefox, start])
      if (part.name.match(process.argv[3] ?? "")) await part(browser, site);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
