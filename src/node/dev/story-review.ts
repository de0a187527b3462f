import { fork } from "node:child_process";
import type { DevStatus } from "../../formats/dev-status.ts";
import { enginePath } from "../engine.ts";

export type Findings = Pick<DevStatus, "errors" | "warnings">;

/** Checks a story in the background. After the returned function is called, `onFindings` never is. */
export function startReview(path: string, onFindings: (findings: Findings) => void): () => void {
  const child = fork(enginePath("node/dev/check-process.js"), [path], { execArgv: [] });
  const stop = (): void => void child.off("message", finish).off("close", fail).kill();
  const finish = (findings: Findings): void => {
    stop();
    onFindings(findings);
  };
  const fail = (): void =>
    finish({ errors: [], warnings: ["The story could not be checked; try utsushi check"] });
  child.on("message", finish).on("close", fail);
  // Whatever the error, "close" follows it.
  child.on("error", (error) => console.error(error.message));
  return stop;
}
