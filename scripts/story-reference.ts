// Writes docs/story-commands.md from the commands' definitions. With --print, it only prints the page.
import { writeFileSync } from "node:fs";
import { TRANSITIONS } from "../src/node/story/transitions.ts";
import { COMMAND_TOPICS, type Command, describeForm, usageOf } from "../src/script/index.ts";

const INTRODUCTION = `# Story commands

<!-- Written by \`npx tsx scripts/story-reference.ts\`. Edit the definitions in src/script/commands/. -->

Every command works in \`.story\` files and in classic \`.txt\` files.

| Where | How a command is written |
|---|---|
| \`.story\` | on a line of its own, or as \`{#delay 300}\` inside a passage |
| \`.txt\` | anywhere in a line. It ends with its last argument, and one space after it is dropped |

- Commas or spaces part the arguments. Put quotes round one that holds either.
- Those in \`[ ]\` may be left out, or given by name in any order: \`with=fade, ms=400\`.
- Commands and keywords may be in any case. Full-width digits, signs and spaces, and curly quotes, count as plain.
- Text and numbers may be computed: \`#card "Day {day}"\`, \`#delay {beats * 200}\`. File names may not.
- A transition is one of ${TRANSITIONS.map((name) => `\`${name}\``).join(", ")}, or \`none\`.
  \`rule\` needs a grey picture, as \`rule=FILE\`; \`move\` slides figures to their new places. A length alone means
  \`crossfade\`.
- A colour is \`#rgb\`, \`#rrggbb\` or a common English name such as \`black\`.
- † marks a classic command whose arguments are our own design, because the original's are not known.

## Expressions

| Kind | Written as |
|---|---|
| Values | \`3\`, \`0.5\`, \`"text"\`, \`true\`, \`false\`, a variable's name |
| Operators, tightest first | \`! -\`, then \`* / %\`, \`+ -\`, \`< <= > >=\`, \`== !=\`, \`&&\`, \`\\|\\|\`; parentheses group |
| Numbers | \`random(low, high)\` (whole, with both ends), \`min(a, b)\`, \`max(a, b)\`, \`floor(a)\` |
| History | \`seen(label)\` in this playthrough, \`reached(ending)\` in any |

\`+\` joins if either side is text. Other arithmetic on text, ordering text against a number, and division by zero
are the error \`bad-value\`. Text never equals a number, and what a player types is text. \`true\` and \`false\` count
as 1 and 0. A condition fails on \`false\`, 0 and empty text.

## Limits

A script may be 32 MB, blocks may nest 64 deep, and calls 256. A story stops with a message after a million steps
with nothing to read, or on computing text of over a million characters.`;

function section(command: Command): string {
  const rows = Object.entries(command.parameters)
    .filter(([, form]) => !["assignment", "condition", "expression"].includes(form.type))
    .map(([name, form]) => `| \`${name}\` | ${describeForm(form)} |`);
  return [
    `### \`${usageOf(command)}\`${command.ownForm ? " †" : ""}`,
    command.help + (command.alias ? ` \`#${command.alias}\` is short for it.` : ""),
    ...(rows.length > 0 ? [["| Argument | Is |", "|---|---|", ...rows].join("\n")] : []),
    `\`\`\`\n${command.example}\n\`\`\``,
  ].join("\n\n");
}

const topics = Object.entries(COMMAND_TOPICS).flatMap(([topic, commands]) => [
  `## ${topic}`,
  ...commands.map(section),
]);
const page = `${[INTRODUCTION, ...topics].join("\n\n")}\n`;
if (process.argv.includes("--print")) process.stdout.write(page);
else writeFileSync(new URL("../docs/story-commands.md", import.meta.url), page);
