import { defineConfig } from "vitest/config";

// Tests import "utsushi", which resolves to the built package and runs untransformed, as it does for users.
export default defineConfig({
  test: {
    include: ["test/**/*.test.ts", "examples/**/*.test.ts"],
    globalSetup: "test/set-up.ts",
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
