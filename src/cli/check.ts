import type { Command } from "commander";
import type { EndingVerdict } from "../check/analysis.ts";
import { checkStory, type Report } from "../node/check/check-story.ts";
import { formatFinding, playOptions, reportJson } from "../node/check/reporting.ts";
import { openStory } from "../node/story/open.ts";

/** `utsushi check`: all that is wrong with a story, and a route to each of its endings. */
export function define(command: Command): void {
  command
    .argument("[story]", "a story's folder, or a script", ".")
    .option("--json", "print one JSON object")
    .action(async (path: string, { json }: { json?: true }) => {
      const story = await openStory(path);
      const report = await checkStory(story);
      const problems = () => report.problems.map((one) => formatFinding(one, story.sources, path)).join("\n");
      const parts = json ? [reportJson(report)] : [problems(), endingTable(report.endings), summary(report)];
      console.log(parts.filter(Boolean).join("\n\n"));
      if (report.problems.some(({ severity }) => severity === "error")) process.exitCode = 1;
    });
}

function endingTable(endings: readonly EndingVerdict[]): string {
  const width = Math.min(24, Math.max(...endings.map(({ name }) => name.length)));
  const rows = endings.map(({ name, reachable, route }) => {
    if (!reachable)
      return `  ${reachable === null ? "?" : "✗"} ${name.padEnd(width)}  ${reachable === null ? "undecided" : "unreachable"}`;
    return `  ✓ ${name.padEnd(width)}  ${route ? playOptions(route) || "with no choices" : "with rare luck; no seed was found for it"}`;
  });
  return rows.length > 0
    ? ['Endings, with the options of "utsushi play" that reach them:', ...rows].join("\n")
    : "";
}

function summary({ complete, problems }: Report): string {
  const count = (severity: string) => {
    const number = problems.filter((one) => one.severity === severity).length;
    return `${number || "no"} ${severity}${number === 1 ? "" : "s"}`;
  };
  const search = complete
    ? "Every route was checked"
    : "The story has too many states to check every route, so there may be more to find";
  return `${search}: ${count("error")}, ${count("warning")}.`;
}
