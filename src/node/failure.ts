import { getSystemErrorMap } from "node:util";
import { InputError } from "../formats/input-error.ts";
import { printable } from "../script/compiler/problem.ts";

/** What to tell the user of an error that is theirs to mend. Any other is a bug, and deserves its stack trace. */
export function messageFor(error: unknown): string | undefined {
  if (error instanceof InputError) return printable(error.message);
  const { errno, path } = (error ?? {}) as NodeJS.ErrnoException;
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return cause && printable(path === undefined ? cause : `${path}: ${cause}`);
}

/** `messageFor`, for a program that must go on: a bug is described by its stack trace. */
export function describeFailure(error: unknown): string {
  return messageFor(error) ?? (error as Error | undefined)?.stack ?? `${error}`;
}
