import { execFileSync } from "node:child_process";
import { findChromium } from "./browser/harness.ts";

export default function setUp() {
  // `npm test` has just built the package.
  if (process.env.npm_lifecycle_event !== "test")
    execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
  try {
    // If one must be installed, that is done once, and outside any test's time limit.
    findChromium();
  } catch {
    // Each test that needs it fails with the reason, and the others can still run.
  }
}
