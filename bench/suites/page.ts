// `npm run bench -- page [frames|start]`: from `draw` to the canvas in Chromium, and a built page's time to its first frame.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { build } from "rolldown";
import { launchChromium, newPage, type Site, serveFolder } from "../../test/browser/harness.ts";
import { type Row, report } from "../report.ts";

const path = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const WORK = path("../generated/whole-page");

const CHANGES = [
  ["one sprite moves", 1, false],
  ["60 sprites move", 60, false],
  ["all scrolls", 60, true],
] as const;
const WINDOWS = [
  ["2×", { width: 1280, height: 960 }],
  ["2.25×", { width: 1920, height: 1080 }],
] as const;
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

async function frames(browser: Browser, site: Site): Promise<void> {
  await build({
    input: path("../page/frames.ts"),
    tsconfig: false,
    output: { format: "iife", file: `${WORK}/frames.js` },
  });
  writeFileSync(
    `${WORK}/index.html`,
    '<!doctype html><body style="margin:0;height:100vh"><script src="frames.js"></script>',
  );
  for (const presenter of ["canvas", "webgl"] as const) {
    const rows: Row[] = [];
    // Software WebGL is slow at any size, and is here only to show what is sent to it.
    for (const [scale, viewport] of presenter === "canvas" ? WINDOWS : WINDOWS.slice(0, 1)) {
      const page = await newPage(browser, { presenter, viewport });
      await page.goto(site.url);
      for (const indexed of [false, true]) {
        for (const [change, ...scene] of CHANGES) {
          const [drawing, whole] = await page.evaluate<[number, number]>(`trial(${[indexed, ...scene]})`);
          const name = `${indexed ? "indexed" : "true colour"}, ${scale}, ${change}`;
          rows.push({ name, ours: whole, note: `drawing alone ${Math.round(drawing * 1000)} µs` });
        }
      }
      await page.context().close();
    }
    const through =
      presenter === "canvas" ? "Canvas 2D" : "WebGL in software, which says nothing of a real GPU";
    report(`A 640×480 frame, presented through ${through}`, rows);
  }
}

async function start(browser: Browser, site: Site): Promise<void> {
  const rows: Row[] = [];
  for (const name of EXAMPLES) {
    const folders = [path(`../../examples/${name}`), "-o", `${WORK}/${name}`];
    execFileSync(process.execPath, [path("../../dist/cli/main.js"), "build", ...folders]);
    for (const latency of [0, LATENCY_MS]) {
      const times: number[] = [];
      for (let round = 0; round < STARTS; round++) {
        const page = await newPage(browser, { presenter: "own" });
        const devtools = await page.context().newCDPSession(page);
        const speeds = { offline: false, latency, downloadThroughput: -1, uploadThroughput: -1 };
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", speeds);
        await page.addInitScript(WATCH);
        await page.goto(`${site.url}${name}/`);
        times.push(await page.evaluate<number>("firstFrame"));
        await page.context().close();
      }
      rows.push({ name: `${name}, ${latency} ms a round trip`, ours: Math.min(...times) });
    }
  }
  report(`From asking for a built page to its first frame, with nothing cached; the best of ${STARTS}`, rows);
}

export async function run(): Promise<void> {
  mkdirSync(WORK, { recursive: true });
  const [browser, site] = await Promise.all([launchChromium(), serveFolder(WORK)]);
  try {
    for (const part of [frames, start]) if (part.name.match(process.argv[3] ?? "")) await part(browser, site);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
