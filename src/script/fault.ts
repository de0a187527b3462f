/** The stable name of a kind of problem that is an error. */
export type ErrorCode =
  | "syntax"
  | "unknown-command"
  | "bad-argument"
  | "unknown-label"
  | "duplicate-label"
  | "unknown-variable"
  | "bad-value"
  | "missing-file"
  | "bad-file"
  | "dead-end"
  | "endless-loop"
  | "missing-glyph";

/** Thrown by `evaluate` and `applyOperator` when a script cannot go on. The machine turns it into an event. */
export class Fault extends Error {
  override name = "Fault";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
