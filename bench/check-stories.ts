import { Random } from "utsushi";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const ifs = (test: string, ...body: string[]) => [`#if ${test}`, ...body, "#end"];

/** A story, and whether each of its endings can be reached. */
export interface LargeStory {
  readonly text: string;
  readonly endings: Readonly<Record<string, boolean>>;
}

/** The value that the ending `exact` needs of each flag. */
export const wanted = (flag: number) => (flag * 7) % 3 !== 0;
const literal = (flag: number) => `${wanted(flag) ? "" : "!"}f${flag}`;

/** Ways for an epilogue to test for `exact`, which needs one value of all the flags, and `never`, which cannot be. */
const EPILOGUES = {
  "one expression": (flags: number[]) => [
    ...ifs(flags.map(literal).join(" && "), "#ending exact"),
    ...ifs("f3 && f17 && !f3", "#ending never"),
  ],
  "nested conditions": (flags: number[]) => [
    ...flags.map((flag) => `#if ${literal(flag)}`),
    ...ifs(`!(${literal(5)})`, "#ending never"),
    "#ending exact",
    ...flags.map(() => "#end"),
  ],
  "a score": (flags: number[]) => [
    ...flags.flatMap((flag) => ifs(literal(flag), "#set score += 1")),
    ...ifs(`score == ${flags.length}`, "#ending exact"),
    ...ifs(`score == ${flags.length - 1} && !(${literal(0)}) && !(${literal(29)})`, "#ending never"),
  ],
  "one sum": (flags: number[]) => [
    `#set score = ${flags.map((flag) => `(${literal(flag)})`).join(" + ")}`,
    ...ifs(`score == ${flags.length}`, "#ending exact"),
    ...ifs(`score >= ${flags.length - 1}`, ...ifs(`!(${literal(2)}) && !(${literal(31)})`, "#ending never")),
  ],
  "distant pairs": (flags: number[]) => {
    const half = flags.slice(0, flags.length / 2);
    const other = (flag: number) => flags.length - 1 - ((flag * 7) % half.length);
    return [
      ...half.flatMap((flag) => ifs(`(${literal(flag)}) == (${literal(other(flag))})`, "#set score += 1")),
      ...ifs(`score == ${half.length} && ${half.map(literal).join(" && ")}`, "#ending exact"),
      ...ifs(`score == ${half.length} && ${literal(1)} && !(${literal(other(1))})`, "#ending never"),
    ];
  },
  "a running truth": (flags: number[]) => [
    "#set score = 1",
    ...flags.toReversed().map((flag) => `#set score = score && ${literal(flag)}`),
    ...ifs("score", ...ifs(`!(${literal(9)})`, "#ending never"), "#ending exact"),
  ],
};

export const FLAG_SHAPES = Object.keys(EPILOGUES) as (keyof typeof EPILOGUES)[];

/** Independent yes-or-no choices, each read again in an epilogue. Yes is option 1. */
export function flagStory(shape: keyof typeof EPILOGUES, count = 40): LargeStory {
  const flags = upTo(count);
  const lines = [
    "#var score = 0",
    ...flags.map((flag) => `#var f${flag} = false`),
    ...flags.flatMap((flag) => [
      "#select",
      `Question ${flag}?`,
      "> Yes",
      `#set f${flag} = true`,
      "> No",
      "#end",
    ]),
    ...flags.flatMap((flag) =>
      ifs(`f${flag}`, `You said yes to ${flag}.`, "#else", `You said no to ${flag}.`),
    ),
    ...EPILOGUES[shape](flags),
    "#ending plain",
  ];
  return { text: lines.join("\n"), endings: { exact: true, never: false, plain: true } };
}

/** Hubs of `[once]` topics, each of which sets a flag. */
export function hubStory(hubs: number, topics: number): LargeStory {
  const all = upTo(hubs * topics);
  const topic = (flag: number, hub: number) => [
    `> [once] Topic ${flag}`,
    `#set f${flag} = true`,
    "#set heard += 1",
    `#jump hub${hub}`,
  ];
  const lines = [
    "#var heard = 0",
    ...all.map((flag) => `#var f${flag} = false`),
    ...upTo(hubs).flatMap((hub) => [
      `*hub${hub}`,
      "#select",
      ...upTo(topics).flatMap((one) => topic(hub * topics + one, hub)),
      "> Leave",
      "#end",
    ]),
    ...ifs(all.map(literal).join(" && "), "#ending exact"),
    ...ifs(`heard > ${all.length}`, "#ending never"),
    ...ifs(`heard == ${all.length}`, "#ending thorough"),
    "#ending plain",
  ];
  return { text: lines.join("\n"), endings: { exact: true, never: false, thorough: true, plain: true } };
}

const FRIENDS = ["ada", "ben", "cleo", "dov", "eri"];
const WORDS =
  "the lamp by a cold river had gone out and she waited under its old paper shade until morning".split(" ");

/** How the affection counters move, what is tested on the way, and what picks the ending. */
export interface CounterShape {
  readonly steps: "ones" | "varied" | "rivals" | "capped";
  readonly midway: "nothing" | "thresholds" | "comparisons" | "gates" | "flags";
  readonly finale: "thresholds" | "highest" | "together";
}

/** Scenes of a hundred lines, each with a choice of three that moves some of five counters. */
export function counterStory({ steps, midway, finale }: CounterShape, scenes = 1000): LargeStory {
  const random = new Random(7);
  const lines = ['#character ada, "Ada"', ...FRIENDS.map((name) => `#var ${name} = 0`)];
  const most = FRIENDS.map(() => 0);
  let total = 0;
  for (const scene of upTo(scenes)) {
    const start = lines.length;
    const friend = (offset: number) => FRIENDS[(scene + offset) % 5]!;
    lines.push(`*s${scene}`);
    if (midway === "thresholds")
      lines.push(...ifs(`${friend(0)} >= ${random.int(0, scene >> 1)}`, "A smile.", "#else", "A nod."));
    if (midway === "comparisons")
      lines.push(...ifs(`${friend(0)} > ${friend(1)} && ${friend(2)} >= ${scene >> 3}`, "A glance."));
    if (midway === "flags" && scene % 5 === 0) lines.push(`#var f${scene} = false`);
    if (midway === "flags" && scene % 5 === 0 && scene >= 50)
      lines.push(...ifs(`f${scene - 50} && ${friend(1)} > 3`, "She remembers."));
    lines.push("#select");
    let best = 0;
    for (const option of upTo(3)) {
      const name = friend(option);
      const step = steps === "varied" ? random.int(-2, 4) : steps === "rivals" ? 2 : 1;
      lines.push(
        `> Sit with ${name}`,
        steps === "capped" ? `#set ${name} = min(${name} + 1, ${scenes >> 1})` : `#set ${name} += ${step}`,
      );
      if (steps === "rivals") lines.push(`#set ${friend(option + 1)} -= 1`);
      if (midway === "flags" && scene % 5 === 0 && option === 1) lines.push(`#set f${scene} = true`);
      most[(scene + option) % 5]! += Math.max(0, step);
      best = Math.max(best, step);
    }
    total += best;
    if (midway === "gates") lines.push(`> [${friend(3)} >= ${scene >> 2}] Confide`, "It is said.");
    lines.push("#end");
    while (lines.length < start + 100) {
      const n = lines.length;
      lines.push(
        `${n % 3 ? "" : "Ada: "}${upTo(6 + (n % 9))
          .map((word) => WORDS[(n * 7 + word * word) % WORDS.length])
          .join(" ")} ${n}.`,
      );
    }
  }
  const others = (name: string) => FRIENDS.filter((other) => other !== name);
  const tests = {
    thresholds: (name: string, index: number) => `${name} >= ${Math.floor(0.8 * most[index]!)}`,
    highest: (name: string) =>
      others(name)
        .map((other) => `${name} > ${other}`)
        .join(" && "),
    together: (name: string, index: number) =>
      `${name} >= ${scenes >> 2} && ${FRIENDS[(index + 1) % 5]} >= ${scenes >> 2}`,
  };
  const never =
    finale === "thresholds"
      ? `ada > ${most[0]}`
      : FRIENDS.map((name) => `${name} > ${total / 5}`).join(" && ");
  lines.push(
    ...ifs(never, "#ending never"),
    ...FRIENDS.flatMap((name, index) => ifs(tests[finale](name, index), `#ending ${name}`)),
    "#ending alone",
  );
  return {
    text: lines.join("\n"),
    endings: { never: false, ...Object.fromEntries([...FRIENDS, "alone"].map((name) => [name, true])) },
  };
}
