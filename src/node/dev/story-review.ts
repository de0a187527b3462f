import { fork } from "node:child_process";
import type { DevStatus } from "../../formats/dev-status.ts";
import { enginePath } from "../engine.ts";

export type Findings = Pick<DevStatus, "errors" | "warnings">;

/** Checks a story in the background. After the returned function is called, `onFindings` never is. */
export function startReview(path: string, onFindings: (findings: Findings) => void): () => void {
  const child = fork(enginePath("node/dev/check-process.js"), [path], { execArgv: [] });
  child.once("message", onFindings);
  child.on("error", (error) => console.error(`The story could not be checked: ${error.message}`));
  return () => void child.off("message", onFindings).kill();
}
