// One entry point, as typedoc has read it, to a page of Markdown.
import {
  type Comment,
  type DeclarationReflection,
  ReflectionKind,
  type SignatureReflection,
  type TypeParameterReflection,
} from "typedoc";

const SECTIONS: [title: string, kinds: ReflectionKind][] = [
  ["Functions", ReflectionKind.Function],
  ["Classes", ReflectionKind.Class],
  ["Values", ReflectionKind.Variable | ReflectionKind.Namespace],
  ["Types", ReflectionKind.Interface | ReflectionKind.TypeAlias],
];

/** Doc comments are Markdown already, but for a bare `<`, which would open a tag. */
function textOf(comment: Comment | undefined): string {
  const parts = (comment?.summary ?? []).map(({ kind, text }) =>
    kind === "text" ? text.replaceAll("<", "&lt;") : text,
  );
  return parts.join("");
}

/** The doc comment, wherever typedoc has put it; or that of the member of an interface that this implements. */
export function commentOf(item: DeclarationReflection): string {
  if (item.isReference()) {
    const target = item.getTargetReflectionDeep();
    if (target.isDeclaration()) return commentOf(target);
  }
  const own = textOf(item.comment ?? item.signatures?.[0]?.comment ?? item.getSignature?.comment);
  const promised = item.implementationOf?.reflection;
  return own || (promised?.isDeclaration() ? commentOf(promised) : "");
}

function typeParametersOf(list: readonly TypeParameterReflection[] | undefined): string {
  return list?.length ? `<${list.map(({ name }) => name).join(", ")}>` : "";
}

/** A destructured parameter has no name of its own, so it takes the last word of its type's. */
function nameFor(type: string): string {
  return /^\w*([A-Z][a-z]+)$/.exec(type)?.[1]?.toLowerCase() ?? "options";
}

function callOf(name: string, { typeParameters, parameters = [], type }: SignatureReflection): string {
  const list = parameters.map(({ name, flags, defaultValue, type }) => {
    const shown = name === "__namedParameters" ? nameFor(`${type}`) : name;
    const isLiteral = /^(-?\d|"|true|false)/.test(defaultValue ?? "");
    const optional = flags.isOptional || (defaultValue && !isLiteral) ? "?" : "";
    return `${flags.isRest ? "..." : ""}${shown}${optional}: ${type}${isLiteral ? ` = ${defaultValue}` : ""}`;
  });
  return `${name}${typeParametersOf(typeParameters)}(${list.join(", ")}): ${type}`;
}

/** A line for each of its overloads. */
function declarationsOf(item: DeclarationReflection): string[] {
  const { name, flags, signatures } = item;
  if (item.kindOf(ReflectionKind.Constructor)) {
    return signatures!.map((signature) => callOf(`new ${item.parent!.name}`, signature));
  }
  const shown = `${flags.isStatic ? `${item.parent!.name}.` : ""}${name}${flags.isOptional ? "?" : ""}`;
  if (signatures) return signatures.map((signature) => callOf(shown, signature));
  if (item.kindOf(ReflectionKind.Namespace)) return [`namespace ${name}`];
  if (!item.kindOf(ReflectionKind.ClassOrInterface | ReflectionKind.TypeAlias)) {
    return [`${shown}: ${item.type ?? item.getSignature?.type}`];
  }
  const head = `${name}${typeParametersOf(item.typeParameters)}`;
  if (item.kindOf(ReflectionKind.TypeAlias)) return [`type ${head} = ${item.type ?? "{ … }"}`];
  const bases = item.extendedTypes ? ` extends ${item.extendedTypes.join(", ")}` : "";
  return [`${item.kindOf(ReflectionKind.Class) ? "class" : "interface"} ${head}${bases}`];
}

/** An inherited member is left to the entry of the type that it comes from, if there is one. */
function isOwn({ inheritedFrom, parent }: DeclarationReflection): boolean {
  const bases = (parent as DeclarationReflection).extendedTypes ?? [];
  return (
    !inheritedFrom ||
    !bases.every((base) => base.type === "reference" && (base.reflection || base.package === "typescript"))
  );
}

function membersOf(item: DeclarationReflection): string {
  const members = (item.children ?? []).filter(isOwn);
  const rows = members.map((member) => {
    const code = declarationsOf(member).map((line) => `\`${line}\``);
    const cells = [code.join("<br>"), commentOf(member).replace(/\s+/g, " ")];
    return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  });
  return rows.length > 0 ? `| Member | Meaning |\n|---|---|\n${rows.join("")}` : "";
}

function entryOf(item: DeclarationReflection): string {
  const code = `\`\`\`ts\n${declarationsOf(item).join("\n")}\n\`\`\`\n`;
  const source = `[Source](../../${item.sources![0]!.fileName})`;
  return [`### ${item.name}\n`, code, `${commentOf(item)} ${source}\n`.trimStart(), membersOf(item)]
    .filter(Boolean)
    .join("\n");
}

/** `links` are those to the other entry points' pages. */
export function pageOf(name: string, links: readonly string[], module: DeclarationReflection): string {
  const byName = new Intl.Collator("en").compare;
  const sections = SECTIONS.map(([title, kinds]) => ({
    title,
    items: module.children!.filter((item) => item.kindOf(kinds)).sort((a, b) => byName(a.name, b.name)),
  })).filter(({ items }) => items.length > 0);
  // Anchors ignore case, and GitHub numbers those that repeat.
  const anchors = new Map<string, number>();
  const linkTo = (item: DeclarationReflection): string => {
    const anchor = item.name.toLowerCase();
    const earlier = anchors.get(anchor) ?? 0;
    anchors.set(anchor, earlier + 1);
    return `[${item.name}](#${anchor}${earlier ? `-${earlier}` : ""})`;
  };
  return [
    "<!-- Made from the doc comments by `npm run docs`. Edit those, not this. -->\n",
    `# ${name}\n`,
    `${links.join(" · ")} · [cheat sheet](../cheat-sheet.md)\n`,
    ...sections.map(({ title, items }) => `**${title}:** ${items.map(linkTo).join(", ")}\n`),
    ...sections.flatMap(({ title, items }) => [`## ${title}\n`, ...items.map(entryOf)]),
  ].join("\n");
}
