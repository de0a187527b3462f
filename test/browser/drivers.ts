// Chromium, Firefox and WebKit behind one small interface.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram, launchChromium, newPage } from "./harness.ts";

export interface Driver {
  readonly version: string;
  /** Opens a page and gives the value of an expression in it. */
  evaluateAt(url: string, expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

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
    evaluateAt: (url, expression) => page.goto(url).then(() => page.evaluate(expression)),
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
    evaluateAt: (url, expression) => page.goto(url).then(() => page.evaluate(expression)),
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
    async evaluateAt(url, expression) {
      await call(`session/${sessionId}/url`, { url });
      return call(`session/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] });
    },
    close: () => fetch(`http://127.0.0.1:${port}/session/${sessionId}`, { method: "DELETE" }),
  };
}

export const BROWSERS = { chromium, firefox, webkit };
