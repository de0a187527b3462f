import { build } from "tsdown";
import { VENDORED } from "./vendored.ts";

/** One file in dist/ for each in src/, so that a game's bundler can drop whole modules. */
export async function bundlePackage({ types }: { types: boolean }): Promise<void> {
  await build({
    config: false,
    entry: ["src/**/*.ts", "!src/**/*.d.ts"],
    root: "src",
    unbundle: true,
    dts: types && { incremental: false },
    // For "node", the bundler's own small runtime would import node:module, and browsers load it too.
    platform: "neutral",
    deps: { neverBundle: [/^node:/, ...VENDORED] },
    fixedExtension: false,
    target: "es2023",
    logLevel: "warn",
  });
}
