// What every test that needs a real browser starts from. There is no way to skip: with no Chromium, one is installed.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join, normalize } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { PNG } from "pngjs";

/** How long a test waits for what must happen. Only a failing one waits so long, however busy the machine is. */
export const PATIENCE_MS = 100_000;

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed(): string | undefined {
  const onPath = findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  return onPath ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function tryToRun(...command: string[]): void {
  try {
    execFileSync(command[0]!, command.slice(1), { stdio: ["ignore", 2, 2] });
  } catch (error) {
    console.error(`${command.join(" ")} failed: ${(error as Error).message}`);
  }
}

/** The path of a Chromium: the one that CHROMIUM names, one that is installed, or one that this installs. */
export function findChromium(): string {
  const named = process.env.CHROMIUM;
  if (named) {
    const path = existsSync(named) ? named : findProgram(named);
    if (!path) throw new Error(`CHROMIUM is ${named}, but there is no such program`);
    return path;
  }
  if (!installed() && findProgram("apt-get")) {
    const apt = [...(process.getuid?.() ? ["sudo", "-n"] : []), "apt-get", "-o", "DPkg::Lock::Timeout=300"];
    tryToRun(...apt, "update");
    tryToRun(...apt, "install", "-y", "--no-install-recommends", "chromium");
  }
  if (!installed()) {
    const playwright = join(
      createRequire(import.meta.url).resolve("playwright-core/package.json"),
      "../cli.js",
    );
    tryToRun(process.execPath, playwright, "install", "chromium", "--no-shell");
  }
  const path = installed();
  if (!path)
    throw new Error("No Chromium was found or could be installed. Install one, or set CHROMIUM to its path.");
  return path;
}

/** Starts a headless Chromium. Close it in `afterAll`. */
export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    // WebGL runs on SwiftShader, but the page is put together without it, which is several times quicker.
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--force-color-profile=srgb",
      ...args,
    ],
  });
}

const PRESENTER_SCRIPTS = {
  /** Hides WebGL2 from the page. */
  canvas: `{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  }`,
  /** Passes SwiftShader off as a graphics card, by hiding its name. */
  webgl: `{
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
    };
  }`,
  /** Leaves the choice to the engine. */
  own: "",
};

export interface PageOptions extends BrowserContextOptions {
  /** "canvas" by default. */
  presenter?: keyof typeof PRESENTER_SCRIPTS;
}

/** A page with storage of its own. Its uncaught errors gather in `errors`. `page.context().close()` ends it. */
export async function newPage(
  browser: Browser,
  options: PageOptions = {},
): Promise<Page & { errors: Error[] }> {
  const { presenter = "canvas", ...rest } = options;
  const context = await browser.newContext({ viewport: { width: 640, height: 480 }, ...rest });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(PRESENTER_SCRIPTS[presenter]);
  const page = await context.newPage();
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  return Object.assign(page, { errors });
}

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
};

export interface Site {
  /** Ends with a slash. */
  url: string;
  /** The path of each request so far. */
  requests: string[];
  /** Sees each request first, and returns true if it has dealt with it. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
  close(): Promise<void>;
}

/** Serves a folder on loopback. */
export async function serveFolder(folder: string): Promise<Site> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, site.url);
    site.requests.push(pathname);
    if (site.intercept?.(request, response)) return;
    const file = join(folder, normalize(decodeURIComponent(pathname.replace(/\/$/, "/index.html"))));
    const body = await readFile(file).catch(() => undefined);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
    });
    response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    requests: [],
    async close() {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
  return site;
}

/** What a page or an element shows, in device pixels, as top-down RGBA. */
export async function shownPixels(
  target: Page | Locator,
): Promise<{ width: number; height: number; rgba: Uint8Array }> {
  const { width, height, data } = PNG.sync.read(await target.screenshot());
  return { width, height, rgba: new Uint8Array(data) };
}

/** How many pixels differ between two RGBA pictures of one size. It is far quicker than `toEqual`. */
export function countDifferences(a: Uint8Array, b: Uint8Array): number {
  if (a.length !== b.length)
    throw new Error(`one picture has ${a.length / 4} pixels and the other ${b.length / 4}`);
  let count = 0;
  for (let at = 0; at < a.length; at += 4)
    if (a[at] !== b[at] || a[at + 1] !== b[at + 1] || a[at + 2] !== b[at + 2] || a[at + 3] !== b[at + 3])
      count++;
  return count;
}
