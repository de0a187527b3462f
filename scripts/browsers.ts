// Plays each example's replays in Node and in three browsers, and compares the hashes of state and pixels.
// Arguments narrow it to some browsers or examples: npm run browsers -- firefox tennis
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import type { Replay } from "../src/game/replay.ts";
import { findProgram, launchChromium, newPage, serveFolder } from "../test/browser/harness.ts";
import {
  hashesInNode,
  PAGE_HASHES,
  STRETCH,
  seededReplay,
  writeReplayPage,
} from "../test/browser/replay-page.ts";

interface Driver {
  readonly version: string;
  hashesAt(url: string): Promise<string[]>;
  close(): Promise<unknown>;
}

const SEEDED_TICKS = 3000;
const PATIENCE_MS = 600_000;

function need(debianPackage: string, ...names: string[]): string {
  const path = findProgram(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH; on Debian: apt-get install ${debianPackage}`);
  return path;
}

async function chromium(): Promise<Driver> {
  const browser = await launchChromium();
  const page = await newPage(browser);
  return {
    version: browser.version(),
    hashesAt: (url) => page.goto(url).then(() => page.evaluate<string[]>(PAGE_HASHES)),
    close: () => browser.close(),
  };
}

async function firefox(): Promise<Driver> {
  const executablePath = need("firefox-esr", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    protocolTimeout: PATIENCE_MS,
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    hashesAt: (url) => page.goto(url).then(() => page.evaluate(PAGE_HASHES) as Promise<string[]>),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function webkit(): Promise<Driver> {
  const port = await freePort();
  const command = ["-a", need("webkit2gtk-driver", "WebKitWebDriver"), `--port=${port}`];
  // A group of its own, so that the display, the driver and the browser all end together.
  const driver = spawn(need("xvfb xauth", "xvfb-run"), command, { detached: true, stdio: "ignore" });
  const kill = () => process.kill(-driver.pid!);
  process.once("exit", kill).once("SIGINT", () => process.exit(130));
  const call = async (path: string, body?: object) => {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  while (!(await call("status").catch(() => false))) {
    if (driver.exitCode !== null) {
      process.off("exit", kill);
      throw new Error(`WebKitWebDriver ended with status ${driver.exitCode}`);
    }
    await setTimeout(200);
  }
  driver.unref();
  const { sessionId, capabilities } = await call("session", {
    capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
  });
  return {
    version: capabilities.browserVersion,
    async hashesAt(url) {
      await call(`session/${sessionId}/url`, { url });
      return call(`session/${sessionId}/execute/sync`, { script: `return ${PAGE_HASHES}`, args: [] });
    },
    close: () => fetch(`http://127.0.0.1:${port}/session/${sessionId}`, { method: "DELETE" }),
  };
}

/** An example's recorded replays, or seeded input if it has none. */
async function replaysOf(folder: string): Promise<[name: string, replay: Replay][]> {
  const files = await readdir(folder);
  if (!files.some((file) => /^(game\.ts|main\.story|default\.txt|txt)$/.test(file))) return [];
  const recorded = files.filter((file) => file.endsWith(".replay.json")).map((file) => join(folder, file));
  if (recorded.length === 0) return [[`${folder} (seeded input)`, await seededReplay(folder, SEEDED_TICKS)]];
  return Promise.all(recorded.map(async (file) => [file, JSON.parse(await readFile(file, "utf8"))]));
}

const BROWSERS = { chromium, firefox, webkit };
const entries = await readdir("examples", { withFileTypes: true });
const examples = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
const words = process.argv.slice(2);
const choices = [...Object.keys(BROWSERS), ...examples];
if (words.some((word) => !choices.includes(word))) {
  console.error(`Choose from: ${choices.join(", ")}`);
  process.exit(2);
}
const chosen = <Name extends string>(names: Name[]): Name[] =>
  names.some((name) => words.includes(name)) ? names.filter((name) => words.includes(name)) : names;

function report(name: string, fault: unknown): void {
  console.log(`  FAIL  ${name}: ${fault instanceof Error ? fault.message : fault}`);
  process.exitCode = 1;
}

const out = await mkdtemp(join(tmpdir(), "utsushi-browsers-"));
const site = await serveFolder(out);
const runs: { name: string; url: string; hashes: string[] }[] = [];
console.log(`node ${process.versions.node}`);
for (const folder of chosen(examples).map((name) => join("examples", name))) {
  try {
    for (const [name, replay] of await replaysOf(folder)) {
      const hashes = await hashesInNode(folder, replay);
      await writeReplayPage(folder, replay, join(out, `${runs.length}`));
      runs.push({ name, url: `${site.url}${runs.length}/`, hashes });
      console.log(`  ${hashes.at(-1)}  ${name}, ${replay.ticks} ticks`);
    }
  } catch (error) {
    report(folder, error);
  }
}

for (const browser of chosen(Object.keys(BROWSERS) as (keyof typeof BROWSERS)[])) {
  const driver = await BROWSERS[browser]().catch((error) => report(browser, error));
  if (!driver) continue;
  console.log(`${browser} ${driver.version}`);
  for (const { name, url, hashes } of runs) {
    try {
      const seen = await driver.hashesAt(url);
      const parted = hashes.findIndex((hash, index) => hash !== seen[index]);
      if (parted < 0) console.log(`  ${seen.at(-1)}  ${name}`);
      else report(name, `it parts from Node between ticks ${parted * STRETCH} and ${(parted + 1) * STRETCH}`);
    } catch (error) {
      report(name, error);
    }
  }
  await driver.close();
}
await Promise.all([site.close(), rm(out, { recursive: true })]);
