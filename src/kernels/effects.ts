import { compile } from "./generated/effects.ts";
import { heap } from "./heap.ts";

/** The exports of assembly/effects, where each is described. Surfaces and tables are byte addresses. */
export interface EffectKernels {
  setArea(left: number, top: number, right: number, bottom: number, x: number, y: number): void;
  isSolid(surface: number): number;
  greyLevels(target: number, source: number): void;
  mix(
    target: number,
    a: number,
    b: number,
    solid: boolean,
    levels: number,
    edge: number,
    softness: number,
  ): void;
  drip(
    target: number,
    source: number,
    solid: boolean,
    runs: number,
    delayCount: number,
    cursors: number,
    tick: number,
    rowDelay: number,
    gravity: number,
  ): void;
  shatter(
    target: number,
    source: number,
    solid: boolean,
    table: number,
    starts: number,
    first: number,
    end: number,
    tick: number,
    pull: number,
  ): void;
  anyAloft(
    source: number,
    width: number,
    table: number,
    starts: number,
    depth: number,
    tick: number,
    pull: number,
  ): number;
}

let kernels: EffectKernels | undefined;

export function effectKernels(): EffectKernels {
  kernels ??= heap.instantiate<EffectKernels>(compile);
  return kernels;
}
