import { compile } from "./generated/draw.ts";
import { heap } from "./heap.ts";

/** The exports of assembly/draw, where each is described. Surfaces and commands are byte addresses. */
interface DrawKernels {
  drawNow(target: number, command: number): void;
  spoil(surface: number): void;
  survey(source: number): number;
  prepare(source: number, at: number): void;
  brighten(surface: number, amount: number): void;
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
  render(screen: number, first: number, end: number, scratch: number): number;
  reported(): number;
}

let kernels: DrawKernels | undefined;

export function drawKernels(): DrawKernels {
  kernels ??= heap.instantiate<DrawKernels>(compile);
  return kernels;
}
