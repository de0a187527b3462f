import { describe, expect, test } from "vitest";
import { QUICK_EFFORT } from "../../dist/check/index.js";
import { classic } from "../script/stories.ts";
import { analyse, brief, endingsOf } from "./stories.ts";

const routesOf = (script, options = {}) =>
  Object.fromEntries(
    analyse(script, options).endings.map(({ name, reachable, route }) => [name, route ?? reachable]),
  );
const either = (test) => `#if ${test}\n#ending yes\n#end\n#ending no`;

describe("routes", () => {
  test("have the fewest choices, then the lowest numbers, counted among the options on offer", () => {
    const story = `#var key = false
      #select
      > [key] Unlock
        #ending locked
      > The long way
        #select
        > On
        > Back
          #ending home
        #end
      > The short way
      > The same way
      #end
      #ending there`;
    expect(endingsOf(story)).toEqual({ locked: false, home: [1, 2], there: [2] });
  });

  test("go round a hub as often as they must, as [once] options drop out", () => {
    const story = `#var coins = 0
      *hub
      #select
      > [once] Beg
        #set coins += 1
        #jump hub
      > [once] Work
        #set coins += 3
        #jump hub
      > Go
      #end
      ${either("coins == 3")}`;
    expect(endingsOf(story)).toEqual({ yes: [2, 2], no: [3] });
  });

  test("pass through calls, and know what was seen", () => {
    const story = `#select\n> Skip\n> Read\n#call note\n#end\n${either("seen(note)")}\n*note\nHello.\n#return`;
    expect(endingsOf(story)).toEqual({ yes: [2], no: [1] });
  });

  test("follow classic flags across scripts", () => {
    const scripts = {
      ...classic("#select3 {\na\nb\nc\n/\n/\n#flag_on 3\n/\n}\n#file_change two.txt"),
      "two.txt": "#if_flag 3 {\n#if_flag 4 {\nNever.#w\n}\n#ending lit\n}\n#halt",
    };
    expect(endingsOf(scripts)).toEqual({ lit: [2] });
    expect(analyse(scripts).problems).toMatchObject([{ code: "unreachable", file: "two.txt", line: 3 }]);
  });

  test("add fractions as the player does", () => {
    const story = `#var n = 0.1\n#select\n> a\n#set n += 0.2\n> b\n#set n = 0.3\n#end\n${either("n == 0.3")}`;
    expect(endingsOf(story)).toEqual({ yes: [2], no: [1] });
  });
});

describe("what comes from outside", () => {
  test("typed text may be any word that the story looks for, or another", () => {
    expect(routesOf(`#text_input word\n${either('word == "heron"')}`)).toEqual({
      yes: { choose: [], answer: ["heron"] },
      no: { choose: [], answer: ["Ren"] },
    });
    const twice = "#text_input a\n#text_input b\n#text_input c\n";
    expect(endingsOf(twice + either("a && b && c && a != b && b != c && a != c")).yes).toEqual([]);
    expect(endingsOf(twice + either('a > "m" && a < b && b < "n"')).yes).toEqual([]);
    expect(endingsOf(twice + either('a == "x" && b == a && b == "y"')).yes).toBe(false);
  });

  test("typed text that is joined to other text is never wrongly ruled out", () => {
    expect(routesOf(`#text_input a\n${either('a + "!" == "Go!"')}`).yes.answer).toEqual(["Go"]);
    expect(endingsOf(`#text_input a\n${either('a + a == "bonbon"')}`).yes).toBe(null);
  });

  test("a game ends with one of its outcomes", () => {
    const outcomes = new Map([["duel.ts", ["won", "lost"]]]);
    expect(routesOf(`#game duel.ts, r\n${either('r == "lost"')}`, { outcomes }).yes.answer).toEqual(["lost"]);
    expect(endingsOf(`#game duel.ts, r\n${either('r == "drew"')}`, { outcomes }).yes).toBe(false);
  });

  test("chance gives any number in its range, and a seed is found even for long odds", () => {
    expect(routesOf(either("random(1, 5000) == 77")).yes.seed).toBeGreaterThan(1);
    expect(endingsOf(either("random(1, 6) + random(1, 6) > 12")).yes).toBe(false);
    expect(routesOf(`It is {random(1, 9)}.\n#ending yes`).yes).toEqual({ choose: [], answer: [] });
  });

  test("a longer route is given where the shortest needs more luck than any seed has", () => {
    const luck = Array(6).fill("random(1, 100) == 1").join(" && ");
    const story = `#if ${luck}\n#ending yes\n#end\n#select\n> Give up\n#ending no\n> Work\n#ending yes\n#end`;
    expect(endingsOf(story).yes).toEqual([2]);
  });

  test("a global may hold whatever an earlier playthrough can leave in it", () => {
    const counted = (test) => `#global plays = 0\n#set plays += 2\n${either(test)}`;
    expect(routesOf(counted("plays >= 6")).yes.globals).toEqual({ plays: 4 });
    expect(routesOf(counted("plays >= 6")).no.globals).toBeUndefined();
    expect(analyse(counted("plays == 5"))).toMatchObject({
      complete: true,
      endings: [{ reachable: false }, {}],
    });
    expect(routesOf(either("reached(no)")).yes.globals).toEqual({ "reached(no)": true });
    expect(endingsOf(either("reached(yes)")).yes).toBe(false);
  });
});

describe("faults on routes", () => {
  test.each([
    ["no option on offer", "*a\n#select\n> [once] Ask\n#jump a\n#end", "dead-end 2", [1]],
    ["#return with no call", "#select\n> a\n#halt\n> b\n#return\n#end", "dead-end 5", [2]],
    ["a file's end inside a call", "#call a\n*a\nHello.", "dead-end 3", []],
    [
      "calls that never return",
      "*a\n#select\n> Stop\n#halt\n> x\n#call a\n> y\n#call a\n#end",
      "dead-end 6",
      Array(257).fill(2),
    ],
    [
      "division by zero",
      "#var n = 1\n#select\n> a\n> b\n#set n = 0\n#end\nIt is {6 / n}.\n#halt",
      "bad-value 7",
      [2],
    ],
    ["arithmetic on typed text", "#text_input age\n#set age -= 1", "bad-value 2", []],
    [
      "an argument out of range",
      "#var n = 0\n#select\n> a\n> b\n#set n = -5\n#end\n#delay {n}\n#halt",
      "bad-value 7",
      [2],
    ],
    [
      "a loop with no way out",
      "#select\n> a\n#halt\n> b\n#end\n*round\nAgain.\n#jump round",
      "endless-loop 6",
      [2],
    ],
    [
      "a locked door",
      "#var k = 0\n#select\n> a\n#set k = 1\n> b\n#end\n*hall\n#select\n> Wait\n#jump hall\n> [k] Go\n#halt\n#end",
      "endless-loop 7",
      [2],
    ],
    [
      "a counter that runs away from its test",
      "#var n = 0\n*a\n#set n += 2\nOn.\n#if n != 7\n#jump a\n#end\n#halt",
      "endless-loop 2",
      [],
    ],
    ["the end of a file", "Hello.\n", "falls-off-end 1", []],
  ])("%s", (_, story, expected, choose) => {
    const { problems } = analyse(story);
    expect(problems.find(({ code, line }) => `${code} ${line}` === expected)?.route.choose).toEqual(choose);
  });

  test.each([
    [
      "a guarded division",
      "#var n = 0\n#select\n> a\n> b\n#set n = 2\n#end\n#if n != 0 && 6 / n > 1\nYes.\n#end\n#halt",
    ],
    [
      "a ratio of a variable that steers nothing",
      "#var won = 0\n#var n = 1\n#select\n> a\n#set won += 1\n> b\n#set n += 1\n#end\n{won / n}\nOn.\n#halt",
    ],
    ["a loop that luck can leave", "*a\n#if random(1, 50) > 1\n#jump a\n#end\n#halt"],
    ["a loop that the right word leaves", '*a\n#text_input w\n#if w != "open"\n#jump a\n#end\n#halt'],
    ["[once] options with an [else]", "*a\n#select\n> [once] Ask\n#jump a\n> [else] Go\n#end\n#halt"],
    [
      "recursion that ends",
      "#var n = 0\n#call a\n#halt\n*a\n#set n += 1\n#if n < 9\n#call a\n#call a\n#end\n#return",
    ],
    ["a long count", "#var n = 0\n*a\n#set n += 1\n#if n < 20000\n#jump a\n#end\n#halt"],
  ])("%s is none", (_, story) => {
    expect(analyse(story)).toMatchObject({ complete: true, problems: [] });
  });
});

describe("unreachable parts", () => {
  test("are reported once for each stretch, option and ending", () => {
    const story = `#var n = 0
      #select
      > [n > 0] Never
        Its body.
      > Always
      #end
      #if n == 1
        One.
        Two.
      #end
      #halt
      *cellar
      Dark.
      #ending lost`;
    expect(brief(analyse(story))).toEqual([
      "unreachable 12",
      "unreachable 14",
      "unreachable 3",
      "unreachable 8",
    ]);
  });

  test("are no errors, whatever they would do", () => {
    const story =
      '#var n = 0\n#halt\n{1 / 0}\n#set n = n * "two"\n{6 / n} {n < "a"} {random(n, 0)}\n{random(2, 1)}';
    expect(brief(analyse(story))).toEqual(["unreachable 3"]);
  });

  test("are not those that need a typed number", () => {
    const story =
      '#var n = 0\n#set n = random(1, 100)\n#text_input guess\n#if guess == "" + n\n#ending right\n#end\n#halt';
    expect(analyse(story)).toMatchObject({ problems: [], endings: [{ reachable: true, route: {} }] });
    const summed = story.replace("random(1, 100)", "40\n#set n += 2");
    expect(analyse(summed)).toMatchObject({ complete: false, problems: [], endings: [{ reachable: null }] });
  });

  test("say so when typed text is compared with a number", () => {
    const [{ hint }] = analyse("#text_input age\n#if age == 18\nAdult.\n#end\n#halt").problems;
    expect(hint).toContain("never equals a number");
  });

  test("do not follow from a slip that the compiler has reported", () => {
    const story =
      "#delay soon\n#call nowhere\n#if 1 +\nYes.\n#else if 2 +\nMaybe.\n#else\nNo.\n#end\n#ending done";
    expect(analyse(story)).toMatchObject({ problems: [], endings: [{ reachable: true }] });
  });
});

describe("a counter with no bound", () => {
  const hub = (steps, ...tests) =>
    [
      "#var n = 0\n#var m = 0\n*hub\n#select",
      ...steps.map((step) => `> Step\n#set ${step}\n#jump hub`),
      "> Stop\n#end",
      ...tests.map((one, index) => `#if ${one}\n#ending e${index}\n#end`),
      "#halt",
    ].join("\n");

  test("is decided when it only rises", () => {
    const story = hub(["n += 1"], "n == 1000", "n < 0");
    expect(analyse(story).complete).toBe(true);
    expect(endingsOf(story)).toEqual({ e0: [...Array(1000).fill(1), 2], e1: false });
  });

  test("is decided when it moves both ways in even steps", () => {
    const { complete, endings } = analyse(hub(["n += 2", "n -= 2"], "n == -6", "n == 7"));
    expect(complete).toBe(true);
    expect(endings).toMatchObject([{ route: { choose: [2, 2, 2, 3] } }, { reachable: false }]);
  });

  test("is decided when it is read by its remainders", () => {
    const story = hub(["n += 1"], "n % 7 == 6 && n > 10 && n % 2 == 0", "n % 4 == 1 && n % 6 == 2");
    expect(analyse(story).complete).toBe(true);
    expect(endingsOf(story)).toEqual({ e0: [...Array(20).fill(1), 2], e1: false });
  });

  test("does not hide a way out when it is only shown, as a ratio", () => {
    const story = `#var tries = 0\n#var s = 0\n#set s = random(1, 2)\n*a\n#set tries += 1
      #select\n> [s == 1] Left\n> [s == 2] Right\n> Wait\n#jump a\n#end\nScore: {100 / tries}\n#halt`;
    expect(analyse(story)).toMatchObject({ complete: true, problems: [] });
  });

  test("is held to what the days of a calendar allow", () => {
    const story = `#var day = 1\n#var a = 0\n#var b = 0\n#var c = 0\n*day\n#select
      > A\n#set a += 3\n#set b -= 1\n> B\n#set b += 2\n#set c -= 1\n> C\n#set c += 2\n#set a -= 1\n#end
      #set day += 1\n#if day <= 60\n#jump day\n#end
      #if a > 180\n#ending beyond\n#end\n#if a > 100 && b > 20\n#ending both\n#end\n#if a == 180\n#ending most\n#end\n#halt`;
    const { complete, endings } = analyse(story, { effort: { exact: 0, bounded: 4_000_000, exactAgain: 0 } });
    expect([complete, ...endings.map(({ reachable }) => reachable)]).toEqual([true, false, false, true]);
  });

  const SHOP = `#var gold = 0\n#var potions = 0\n*town\n#select\n> Work\n#set gold += 5
    > [gold >= 8] Buy\n#set gold -= 8\n#set potions += 1\n> [potions > 0] Drink\n#set potions -= 1
    > [potions >= 3] Fight\n#ending won\n#end\n#jump town`;
  const DUEL = `#var hp = 20\n#var foe = 30\n*turn\n#select\n> Strike\n#set foe -= random(0, 5)
    > Rest\n#set hp += 3\n#set foe = min(30, foe + 1)\n#end\n#if foe <= 0\n#ending won\n#end
    #set hp -= random(0, 2)\n#if hp <= 0\n#ending lost\n#end\n#jump turn`;
  const coaxing = (kind) => `#var love = 0\n*talk\n#select\n> ${kind}Be kind\n#set love += 1
    > Be rude\n#set love -= 1\n#end\n#if love < 5\n#jump talk\n#end\n#ending won`;

  test.each([
    ["a shop", SHOP],
    ["a duel", DUEL],
    ["a talk", coaxing("")],
  ])("may rise and fall on the only way out of %s", (_, story) => {
    expect(analyse(story, { effort: QUICK_EFFORT })).toMatchObject({ complete: true, problems: [] });
  });

  test.each([
    ["past the point of no return", coaxing("[love > -1000000] ")],
    [
      "that each step undoes",
      SHOP.replace("#set gold += 5", "#set gold += 5\n#set potions = 0").replace(
        "Buy",
        "Buy\n#set gold = min(gold, 16)",
      ),
    ],
  ])("is not said to have a way out %s", (_, story) => {
    const { complete, problems } = analyse(story, { effort: QUICK_EFFORT });
    expect(complete && problems.every(({ code }) => code !== "endless-loop")).toBe(false);
  });

  test("otherwise leaves an ending undecided, and does not call it unreachable", () => {
    const { complete, endings, problems } = analyse(
      hub(["n += 1", "m += 1"], "n * n == 2 * m * m && n > 0", "n > m"),
    );
    expect(complete).toBe(false);
    expect(endings).toMatchObject([{ reachable: null }, { route: { choose: [1, 3] } }]);
    expect(problems).toEqual([]);
  });
});
