// What writers type out of habit, or from other engines, and what to write instead. These only word hints.

/** For a command that there is not. */
export const COMMAND_HABITS = new Map([
  ["endif", "#end"],
  ["elif", "#else if"],
  ["elseif", "#else if"],
  ["goto", "#jump"],
  ["menu", "#select"],
  ["choice", "#select"],
  ["bgm", "#music"],
  ["se", "#sound"],
  ["pause", "#delay"],
  ["play", "#music"],
  ["define", "#character"],
  ["default", "#var"],
  ["label", "*name"],
  ["window", "#box"],
  ["add", "#set"],
  ["option", "> text"],
  ["input", "#text_input"],
]);

/** For an argument that does not fit. */
export const ARGUMENT_HABITS = new Map([
  ["dissolve", "crossfade"],
  ["pixellate", "mosaic"],
]);

/** For a word or a sign that has no place in an expression. */
export const EXPRESSION_HABITS = new Map([
  ["=", "compare with =="],
  ["is", "compare with =="],
  ["=>", "write >= for at least"],
  ["=<", "write <= for at most"],
  ["and", "write && for and"],
  ["&", "write && for and"],
  ["or", "write || for or"],
  ["|", "write || for or"],
  ["not", "write ! for not"],
  ["if", "leave out the if"],
  ["then", "end the line after the condition"],
  [":", "end the line after the condition"],
]);

/** For a word that stands as a value, and is no variable. */
export function valueMeantBy(word: string): string {
  return /^(yes|on)$/i.test(word) ? "true" : /^(no|off)$/i.test(word) ? "false" : `"${word}"`;
}

/** The first that matches a command with wrong arguments gives its hint. */
const SLIPS: readonly [RegExp, string][] = [
  [/^#set ([^ +-]+) ?([-+])\2$/i, "write #set $1 $2= 1"],
  [/^#set ([^ +-]+) ?([-+]) ?([^=]+)$/i, "write #set $1 $2= $3"],
  [/^#set ([^ */]+) ?([*/])= ?(.+)$/i, "write #set $1 = $1 $2 ($3)"],
  [/^#(set|var|global) (\w+) (\w+) ?[-+]?=.*$/i, "a name has no spaces; write $2_$3"],
  [/^#(set|var|global) (\w+)(?: to| is|:|,| ?==)? ([^=]+)$/i, "write #$1 $2 = $3"],
  [/^#(var|global) (\w+)$/i, "give it a first value, as in #$1 $2 = 0"],
  [/^#(jump|call) (\w+) (\w+)$/i, "a label has no spaces; write $2_$3, here and after its *"],
  [
    /^#character (\w+) \w+,.*$/i,
    "the id is one word, such as $1; the name to show comes after it, in quotes",
  ],
  [/^#card ([^"]+ [^"]+)$/i, 'write #card "$1"'],
  [
    /^#(bg|scene|music|ambient|sound|voice) ([^",.]+ [^",.]+\.\w+).*$/i,
    'put a name that holds spaces in quotes: "$2"',
  ],
  [/^#(music|ambient) .*\bloop$/i, "a track loops by itself"],
  [/^#w(ait)? \d.*$/i, "to pause for a time, write #delay and the milliseconds"],
  [
    /^#(?:delay|scene|bg|show|hide|together|brightness|music|ambient)\b.*[ ,=][\d.]+ ?(?:m?s|secs?|seconds?)$/i,
    "a time is a plain number of thousandths of a second: 1500 is a second and a half",
  ],
  [/^#select .*$/i, "put the question on the next line"],
  [/^#else ?:$/i, "write #else alone"],
];

/** What to write in place of a command as it was written, if it is a common slip. */
export function cureFor(written: string): string | undefined {
  const line = written
    .slice(0, 200)
    .replace(/[ \t]+/g, " ")
    .replace(/ ?(##.*)?$/, "");
  const slip = SLIPS.find(([pattern]) => pattern.test(line));
  return slip && line.replace(...slip);
}
