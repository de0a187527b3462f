import { type Source, writtenAt } from "../script/compiler/problem.ts";
import { type Instruction, type Program, placeOf } from "../script/program.ts";

const LEADS_NOWHERE: ReadonlySet<string> = new Set(["unknown-label", "duplicate-label", "missing-file"]);

/**
 * The program with the compiler's errors stepped over, so that one slip does not make all the rest look unreachable.
 * A condition that could not be read may go either way. Only a jump with no target still stops play.
 */
export function mended(program: Program, sources: readonly Source[]): Program {
  const { code } = program;
  if (!code.some(({ op }) => op === "fault")) return program;
  const isCall = (address: number) => /^\W*call\b/i.test(writtenAt(sources, placeOf(program, address), 8));
  const mend = (instruction: Instruction, address: number): Instruction => {
    if (instruction.op === "fault" && (!LEADS_NOWHERE.has(instruction.code) || isCall(address))) {
      return { op: "jump", to: address + 1 };
    }
    // The compiler puts the fault before the test of an `#if`, and after that of an `#else if`.
    const unread =
      instruction.op === "branch" &&
      typeof instruction.test === "boolean" &&
      code[address + (instruction.test ? 1 : -1)]?.op === "fault";
    return unread ? { ...instruction, test: { op: "random", args: [0, 1] } } : instruction;
  };
  return { ...program, code: code.map(mend) };
}
