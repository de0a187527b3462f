import { build } from "tsdown";

/** One file in dist/ for each in src/, so that a game's bundler can drop whole modules. */
export async function bundlePackage({ types }: { types: boolean }): Promise<void> {
  await build({
    config: false,
    entry: ["src/**/*.ts", "!src/**/*.d.ts"],
    root: "src",
    unbundle: true,
    dts: types && { incremental: false },
    platform: "node",
    fixedExtension: false,
    target: "es2023",
    logLevel: "warn",
  });
}
