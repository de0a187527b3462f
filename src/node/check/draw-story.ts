import { basename } from "node:path";
import { analyseRoutes } from "../../check/analysis.ts";
import { drawingOf } from "../../check/map/drawing.ts";
import { mapOf } from "../../check/map/story-map.ts";
import { svgOf } from "../../check/map/svg.ts";
import { outcomesOf } from "../story/games.ts";
import type { OpenedStory } from "../story/open.ts";
import { arrange } from "./arrange.ts";

/** A story's scenes, choices and endings as an SVG file, with what cannot be reached marked. */
export async function drawStory(story: OpenedStory): Promise<string> {
  const { outcomes } = await outcomesOf(story.folder, story.files);
  const analysis = analyseRoutes(story, { outcomes });
  const drawing = drawingOf(
    mapOf(story, { ...analysis, problems: [...story.problems, ...analysis.problems] }),
  );
  return svgOf(story.config.title ?? basename(story.root), drawing, await arrange(drawing));
}
