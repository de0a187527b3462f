import { linesOf, type Source } from "../script/compiler/problem.ts";
import { type Instruction, type Program, placeOf } from "../script/program.ts";

const LEADS_NOWHERE: ReadonlySet<string> = new Set(["unknown-label", "duplicate-label", "missing-file"]);

/**
 * The program with the compiler's errors stepped over, so that one slip does not make all the rest look unreachable.
 * A condition that could not be read may go either way. Only a jump with no target still stops play.
 */
export function mended(program: Program, sources: readonly Source[]): Program {
  const { code } = program;
  if (!code.some(({ op }) => op === "fault")) return program;
  const lines = new Map(sources.map(({ file, text }) => [file, linesOf(text)]));
  const isCall = (address: number) => {
    const { file, line, column } = placeOf(program, address);
    return /^\W*call\b/i.test([...lines.get(file)![line - 1]!].slice(column - 1, column + 7).join(""));
  };
  const mend = (instruction: Instruction, address: number): Instruction => {
    if (instruction.op === "fault" && (!LEADS_NOWHERE.has(instruction.code) || isCall(address))) {
      return { op: "jump", to: address + 1 };
    }
    const unread =
      instruction.op === "branch" && instruction.test === false && code[address - 1]?.op === "fault";
    return unread ? { ...instruction, test: { op: "random", args: [0, 1] } } : instruction;
  };
  return { ...program, code: code.map(mend) };
}
