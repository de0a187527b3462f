// The program that checks a story for `dev`. Reading every picture can take seconds, in which the server must go on
// answering and the writer may save again, so it runs apart and can be stopped at any moment.
import { checkStory } from "../check/check-story.ts";
import { formatFinding } from "../check/reporting.ts";
import { describeFailure } from "../failure.ts";
import { openStory } from "../story/open.ts";
import type { Findings } from "./story-review.ts";

async function findingsIn(path: string): Promise<Findings> {
  const story = await openStory(path);
  const { problems } = await checkStory(story, { quick: true });
  const those = (wanted: string): string[] =>
    problems
      .filter(({ severity }) => severity === wanted)
      .map((problem) => formatFinding(problem, story.sources, path));
  return { errors: those("error"), warnings: those("warning") };
}

const findings = await findingsIn(process.argv[2]!).catch((error) => ({
  errors: [describeFailure(error)],
  warnings: [],
}));
process.send!(findings, () => process.exit());
