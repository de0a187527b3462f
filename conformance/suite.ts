/** One public file, or one fact about several. It fails by throwing, as node:assert does. */
export interface Case {
  readonly name: string;
  run(): void | Promise<void>;
}

/** Each module in suites/ exports this as `cases`. `corpus` is the folder that holds bmp/, png/ and the rest. */
export type Suite = (corpus: string) => Iterable<Case> | Promise<Iterable<Case>>;
