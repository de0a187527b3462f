import { nearestName } from "../../formats/nearest-name.ts";
import { type Problem, problemAt } from "../../script/compiler/problem.ts";
import { type Program, placeOf } from "../../script/program.ts";

/** A warning for each `#hide` of an id that nothing shows, and that is a near miss of one that is shown. */
export function misspeltFigures(program: Program): Problem[] {
  const idsOf = (command: string) =>
    program.code.flatMap((one, address) =>
      one.op === "do" && one.name === command ? { id: `${one.args.id}`, address } : [],
    );
  const shown = new Set(idsOf("show").map(({ id }) => id));
  return idsOf("hide").flatMap(({ id, address }) => {
    const meant = !shown.has(id) && nearestName(id, shown);
    const message = `nothing shows "${id}", so this hides no one`;
    return meant
      ? problemAt(placeOf(program, address), "unknown-speaker", message, `did you mean "${meant}"?`)
      : [];
  });
}
