import { hasMark, listMarks, type Marks, withMark } from "../marks.ts";
import { type Program, sceneAt } from "../program.ts";
import { takeExcerpt } from "./excerpt.ts";
import { type Node, outlineOf } from "./outline.ts";
import { SceneOverlay } from "./save-matching.ts";
import { recordScene, SceneMatching, sceneNames } from "./scene-matching.ts";
import {
  type PackedReadMarks,
  parseStored,
  readMarksSchema,
  SAVE_VERSION,
  type SceneRecord,
} from "./schema.ts";

const records = new WeakMap<object, SceneRecord>();

/** A set of passages' addresses, in a form to store that can be found again in an edited story. */
export function packReadMarks(program: Program, marks: Marks): PackedReadMarks {
  const scenes = [...new Set(listMarks(marks).map((address) => sceneAt(program, address)))];
  const isRead = (node: Node) =>
    node.children.length === 0 && node.kind !== "branch" && hasMark(marks, node.at);
  return {
    format: "utsushi-read-marks",
    version: SAVE_VERSION,
    story: program.id,
    names: sceneNames(program),
    scenes: scenes.map((scene) => wholeRecord(program, scene)),
    read: scenes.map((scene) =>
      outlineOf(program, scene).nodes.flatMap((node, number) => (isRead(node) ? [number] : [])),
    ),
  };
}

/** The stored marks whose passages survive. Throws an InputError for damaged, foreign or newer data. */
export function unpackReadMarks(program: Program, data: unknown): Marks {
  const packed = parseStored(readMarksSchema, data, program.id);
  const scenes = new SceneMatching(program, packed.names);
  let marks: Marks = [];
  packed.scenes.forEach((record, index) => {
    const overlay = SceneOverlay.of(program, scenes, record);
    for (const number of packed.read[index] ?? []) {
      const now = overlay?.match(number)?.now;
      if (!now || now.children.length > 0) continue;
      marks = withMark(marks, now.at);
      // A passage that a call or a question interrupts goes on as another.
      for (let at = now.at + 1; at < now.end; at++)
        if (program.code[at]!.op === "say") marks = withMark(marks, at);
    }
  });
  return marks;
}

function wholeRecord(program: Program, scene: number): SceneRecord {
  const outline = outlineOf(program, scene);
  if (!records.has(outline)) {
    records.set(outline, {
      ...recordScene(program, scene),
      excerpt: takeExcerpt(outline, new Set(), Infinity).excerpt,
    });
  }
  return records.get(outline)!;
}
