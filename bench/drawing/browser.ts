import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { launchChromium } from "../../test/browser/harness.ts";
import type { Trial } from "./native.ts";
import type { PageTrial } from "./page.ts";

export interface BrowserPeer {
  readonly version: string;
  trial(scene: string, who: "canvas" | "utsushi", checkedTick: number, budgetMs: number): Promise<Trial>;
  close(): Promise<void>;
}

/** Starts Chromium, where each trial gets a fresh page. */
export async function startBrowserPeer(): Promise<BrowserPeer> {
  const input = fileURLToPath(new URL("page.ts", import.meta.url));
  const { output } = await build({ input, tsconfig: false, write: false, output: { format: "iife" } });
  const browser = await launchChromium();
  return {
    version: browser.version(),
    async trial(...parameters) {
      const page = await browser.newPage();
      await page.addScriptTag({ content: output[0].code });
      const { ms, rgba } = await page.evaluate<PageTrial>(`trial(...${JSON.stringify(parameters)})`);
      await page.close();
      return { ms, rgba: Buffer.from(rgba, "base64") };
    },
    close: () => browser.close(),
  };
}
