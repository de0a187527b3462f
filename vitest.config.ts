import { defineConfig } from "vitest/config";
import { STEADY_V8 } from "./test/web/allocators.ts";

const ALLOCATION = "test/*/allocation.test.ts";

// Tests import "utsushi", which resolves to the built package and runs untransformed, as it does for users.
const shared = {
  server: { deps: { external: [/\/dist\//] } },
  testTimeout: 120_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    globalSetup: "test/set-up.ts",
    projects: [
      {
        test: {
          ...shared,
          name: "behaviour",
          include: ["test/**/*.test.ts", "examples/**/*.test.ts"],
          exclude: [ALLOCATION, "**/node_modules/**"],
        },
      },
      { test: { ...shared, name: "allocation", include: [ALLOCATION], execArgv: STEADY_V8 } },
    ],
  },
});
