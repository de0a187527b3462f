// `npm start`: every example on one page, each played as `utsushi dev` would. It takes `-- --port N`.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { encodePng, simulate } from "utsushi/node";
import { reply, serveOnLoopback } from "../src/node/dev/loopback.ts";
import type * as Dev from "../src/node/dev/site.ts";
import { EXAMPLES_ROOT, findExamples } from "./gallery/examples.ts";
import { galleryPage } from "./gallery/page.ts";

// It serves the built engine, so it must be the built one.
const { DevSite }: typeof Dev = await import(new URL("../dist/node/dev/site.js", import.meta.url).href);

/** Long enough for a title screen to have faded in. */
const PICTURE_TICKS = 150;
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

const examples = findExamples();
const sites = new Map<string, Dev.DevSite>();
const pictures = new Map<string, Promise<Uint8Array>>();

async function pictureOf(folder: string): Promise<Uint8Array> {
  const run = await simulate(folder);
  run.step(PICTURE_TICKS);
  await run.settle();
  return encodePng(run.screen);
}

const { port = process.env.PORT } = parseArgs({ options: { port: { type: "string" } } }).values;
const server = await serveOnLoopback(
  async ({ pathname, searchParams }, request, response) => {
    if (pathname === "/") return reply(response, 200, "text/html", galleryPage(examples));
    const example = examples.find(({ path }) => pathname.startsWith(encodeURI(`/${path}/`)));
    if (!example) return reply(response, 404, "text/plain", "There is no such example.");
    const folder = join(EXAMPLES_ROOT, example.path);
    const address = pathname.slice(encodeURI(`/${example.path}/`).length);
    if (address === "picture.png") {
      if (!pictures.has(folder)) pictures.set(folder, pictureOf(folder));
      return reply(response, 200, "image/png", await pictures.get(folder)!);
    }
    if (!sites.has(folder)) sites.set(folder, new DevSite(folder));
    return sites.get(folder)!.handle(address, searchParams, request, response);
  },
  port === undefined ? undefined : Number(port),
);

console.log(`The examples are at ${server.url}`);
if (process.stdout.isTTY && !process.env.CI) {
  // Where there is no desktop, the address above is enough.
  spawn(OPENERS[process.platform] ?? "xdg-open", [server.url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
