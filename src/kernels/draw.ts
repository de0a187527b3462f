import { compile } from "./generated/draw.ts";
import { heap } from "./heap.ts";
import { OPERATION } from "./layout.ts";

/** The exports of assembly/draw, where each is described. Surfaces and commands are byte addresses. */
interface DrawKernels {
  drawNow(target: number, command: number): void;
  spoil(surface: number): void;
  isSolid(source: number): number;
  survey(source: number): number;
  prepare(source: number, at: number): void;
  brighten(surface: number, amount: number): void;
  overBlack(at: number, count: number): void;
  expand(
    target: number,
    source: number,
    table: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    x: number,
    y: number,
  ): void;
  resolve(
    first: number,
    end: number,
    cameraX: number,
    cameraY: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): number;
  startFrame(screen: number): void;
  mark(left: number, top: number, right: number, bottom: number): void;
  markAll(first: number, end: number): void;
  markSource(
    first: number,
    end: number,
    source: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): void;
  compare(old: number, oldEnd: number, fresh: number, freshEnd: number): number;
  render(screen: number, first: number, end: number, scratch: number, cleared: boolean): number;
  reported(): number;
}

let kernels: DrawKernels | undefined;
/** The kernel for each operation that is not part of the core. */
let table: WebAssembly.Table;

export function drawKernels(): DrawKernels {
  if (!kernels) {
    table = new WebAssembly.Table({ element: "anyfunc", initial: OPERATION + 1 });
    kernels = heap.instantiate<DrawKernels>(compile, table);
  }
  return kernels;
}

/** Gives a function to call before any of `operations` is drawn. The first call starts their module. */
export function optionalKernel(
  compileModule: () => WebAssembly.Module,
  operations: readonly number[],
): () => void {
  let started = false;
  return () => {
    if (started) return;
    const { draw } = heap.instantiate<{ draw: () => void }>(compileModule, undefined, drawKernels());
    for (const operation of operations) table.set(operation, draw);
    started = true;
  };
}
