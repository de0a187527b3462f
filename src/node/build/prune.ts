// A bundler drops unused functions but never an unused method, and through its methods `Surface` reaches every shape
// and the built-in font. So the methods are cut here, and the minifier then drops whatever only they used.
import { readFileSync } from "node:fs";
import { parseSync } from "rolldown/utils";
import type { Game } from "../../game/game.ts";
import { enginePath } from "../engine.ts";
import { dropAdvice } from "./advice.ts";
import { declaredFeatures, kernelVariant } from "./features.ts";
import { namesToKeep, withOwnNames } from "./function-names.ts";
import type { Module } from "./owners.ts";
import { Reach } from "./reach.ts";
import { shortenMembers } from "./shorten.ts";
import { childrenOf, type Edit, isEngine, type Node, type Span } from "./syntax.ts";

/** One module's share of a bundle. The bundler's own code has an empty path. */
export interface Part {
  readonly path: string;
  readonly code: string;
}

export interface Pruned {
  readonly parts: readonly Part[];
  /** The variables that the minifier must not rename. */
  readonly names: readonly string[];
}

/** Cuts from a bundle of `games` all of the engine that it cannot reach. `moduleAt` has each character's module. */
export function pruneEngine(code: string, moduleAt: readonly Module[], games: readonly Game[]): Pruned {
  const { program } = parseSync("page.js", code);
  const reach = new Reach(program, ({ start }) => moduleAt[start]!.owner, declaredFeatures(games));
  const textOf = editor(code, [...reach.cuts, ...shortenMembers(reach), ...dropAdvice(reach)]);
  const variant = kernelVariant(games, reach.has);
  const runs: { module: Module; statements: Node[] }[] = [];
  for (const statement of program.body) {
    const module = moduleAt[statement.start]!;
    if (runs.at(-1)?.module !== module) runs.push({ module, statements: [] });
    runs.at(-1)!.statements.push(statement);
  }
  const names = namesToKeep(reach, program.body);
  const parts = runs.map(({ module: { path, owner }, statements }) => {
    const lines = isEngine(owner)
      ? withoutDeclarations(statements, textOf)
      : owner === "author" && names.length > 0
        ? withOwnNames(statements, textOf)
        : statements.map(textOf);
    const code = `${lines.join("\n")}\n`;
    return {
      path,
      code: variant && path === kernelPath("draw") ? withKernel(code, `draw-${variant}`) : code,
    };
  });
  return { parts, names };
}

/** Gives the text of any span once the edits are made. An edit inside another is dropped. */
function editor(code: string, edits: readonly Edit[]): (span: Span) => string {
  const editAt = new Map(edits.toSorted((a, b) => a.end - b.end).map((edit) => [edit.start, edit]));
  return ({ start, end }) => {
    let text = "";
    let copied = start;
    for (let at = start; at < end; at++) {
      const edit = editAt.get(at);
      if (!edit) continue;
      text += code.slice(copied, at) + edit.text;
      copied = edit.end;
      at = copied - 1;
    }
    return text + code.slice(copied, end);
  };
}

/**
 * A module's statements, with its functions made constants. The minifier moves a declared function into its one
 * caller, where every call would then make a closure; it leaves a constant alone.
 */
function withoutDeclarations(statements: readonly Node[], textOf: (span: Span) => string): string[] {
  // Functions must come before what may call them, and plain values before functions if they are to be inlined.
  const rankOf = (node: Node): number =>
    node.type === "FunctionDeclaration" ? 1 : isPlainValue(node) ? 0 : 2;
  return statements
    .map((node) => ({ node, rank: rankOf(node) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ node }) => {
      if (node.type !== "FunctionDeclaration") return textOf(node);
      const [id, body] = [node.id!, node.body!];
      const head = `${node.async ? "async" : ""}${textOf({ start: id.end, end: body.start })}`;
      return `const ${id.name} = ${node.generator ? textOf(node) : `${head}=> ${textOf(body)}`};`;
    });
}

function isPlainValue(statement: Node): boolean {
  const isPlain = (node: Node): boolean =>
    !/Identifier|Class|Function/.test(node.type) && childrenOf(node).every(isPlain);
  return (
    statement.type === "VariableDeclaration" &&
    statement.declarations.every(({ init }) => !init || isPlain(init))
  );
}

const kernelPath = (name: string): string => enginePath(`kernels/generated/${name}.js`);

/** The code of a kernel's module, with another kernel inlined in its place. */
function withKernel(code: string, name: string): string {
  const inlined = /AGFzbQ[\w+/=]+/;
  return code.replace(inlined, inlined.exec(readFileSync(kernelPath(name), "utf8"))![0]);
}
