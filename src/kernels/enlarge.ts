import { compile } from "./generated/enlarge.ts";
import { heap } from "./heap.ts";

/** The exports of assembly/enlarge, where each is described. */
interface EnlargeKernels {
  planColumns(plan: number, left: number, count: number, width: number, shownWidth: number): void;
  enlargeRows(
    target: number,
    stride: number,
    plan: number,
    count: number,
    source: number,
    width: number,
    top: number,
    rows: number,
    height: number,
    shownHeight: number,
  ): void;
}

let kernels: EnlargeKernels | undefined;

export function enlargeKernels(): EnlargeKernels {
  kernels ??= heap.instantiate<EnlargeKernels>(compile);
  return kernels;
}
