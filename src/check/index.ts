export {
  type Analysis,
  type AnalysisOptions,
  analyseRoutes,
  type EndingVerdict,
  type Finding,
} from "./analysis.ts";
export { type Effort, FULL_EFFORT, QUICK_EFFORT } from "./prover.ts";
export type { Route } from "./routes/replay.ts";
