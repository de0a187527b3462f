import { Random } from "../../dist/math/random.js";

export const OUTCOMES = new Map([["duel.ts", ["won", "lost", "drew"]]]);
/** With these, the random stories' conditions on typed text can all go either way. */
export const TYPED = ["ash", "elm", "", "oak", "fir"];

/** A small story that uses a seeded pick of the language. Each passage and option is known by its words. */
export function randomStory(seed) {
  const random = new Random(seed);
  const int = (low, high) => random.int(low, high);
  const pick = (...list) => random.pick(list);
  const has = (odds) => random.float() < odds;
  const uses = {
    loops: has(0.5),
    calls: has(0.4),
    chance: has(0.25),
    typing: has(0.2),
    game: has(0.15),
    memory: has(0.2),
    faults: has(0.25),
    words: has(0.3),
    halves: has(0.15),
  };
  const scenes = int(2, 6);
  const lines = ["#var a = 0", `#var b = ${int(0, 2)}`, "#var c = 0", "#var p = false", "#var q = true"];
  lines.push(
    '#var word = "ash"',
    '#var name = ""',
    "#var shown = 0",
    '#var duel = ""',
    "#global wins = 0",
    "#global met = false",
  );
  const endings = new Set();
  const counter = () => pick("a", "a", "b", "c");
  const some = (...choices) => pick(...choices.filter(Boolean))();
  const number = () =>
    some(
      counter,
      counter,
      counter,
      () => `${counter()} ${pick("+", "-")} ${counter()}`,
      () => `${pick("min", "max")}(${counter()}, ${counter()}${pick("", ", 1")})`,
      () => pick(`${counter()} * 2`, `${counter()} % 2`, "p + q", `floor(${counter()} / 2)`, `-${counter()}`),
      uses.chance && (() => `random(${int(0, 1)}, ${int(1, 3)})`),
      uses.faults && (() => pick(`4 / ${counter()}`, `${counter()} - (p && word)`)),
    );
  const atom = () =>
    some(
      () => `${counter()} ${pick("<", "<=", ">", ">=", "==", "!=")} ${int(0, 3)}`,
      () => `${number()} ${pick("<", ">", ">=", "==", "!=")} ${pick(int(-1, 4), counter())}`,
      () => pick("p", "q", "!p", "!q", "p == q", counter()),
      () => `${pick("", "!")}seen(s${int(0, scenes - 1)})`,
      uses.words && (() => `word ${pick("==", "!=", "<")} "${pick("ash", "elm", "yew")}"`),
      uses.typing && (() => pick('name == "ash"', 'name != "elm"', "!name", 'name == "elm"')),
      uses.game && (() => `duel == "${pick("won", "lost", "fled")}"`),
      uses.memory && (() => pick("met", `wins ${pick(">", "==")} ${int(0, 3)}`, `reached(e${int(0, 1)})`)),
    );
  const test = (depth = 0) =>
    depth < 2 && has(0.35)
      ? `${pick("", "", "!")}(${test(depth + 1)} ${pick("&&", "&&", "||")} ${test(depth + 1)})`
      : atom();
  const say = (extra = "") => lines.push(`line ${lines.length + 1}.${extra}`);
  const leave = (scene) => {
    const ending = () => {
      const name = `e${int(0, 3)}`;
      endings.add(name);
      return `#ending ${name}`;
    };
    const onward = scene + 1 < scenes && (() => `#jump s${int(scene + 1, scenes - 1)}`);
    const back = uses.loops && (() => `#jump s${int(0, scene)}`);
    lines.push(
      some(
        ending,
        onward,
        onward,
        back,
        back,
        uses.calls && has(0.3) && (() => "#return"),
        has(0.1) && (() => "#halt"),
      ),
    );
  };
  const assignment = () => {
    const target = counter();
    return some(
      () => `${target} ${pick("+=", "+=", "-=")} ${int(1, 2)}`,
      () => (uses.loops ? `${target} = min(${target} + 1, 3)` : `${target} += ${int(1, 3)}`),
      () => `${target} = ${uses.loops ? `max(-2, min(3, ${number()}))` : number()}`,
      () => `${pick("p", "q")} = ${pick("true", "false", "!p", atom())}`,
      uses.halves && (() => `${target} = min(2, ${target} + 0.5)`),
      uses.words && (() => `word = "${pick("ash", "elm", "yew")}"`),
      uses.memory && (() => pick("met = true", "wins = min(wins + 1, 2)", "wins = 3")),
    );
  };
  const block = (scene, depth, length = int(0, 2)) => {
    for (let count = 0; count < length; count++) {
      const set = () => {
        lines.push(`#set ${assignment()}`);
        say();
      };
      const branch = () => {
        lines.push(`#if ${test()}`);
        body(scene, depth);
        for (const part of [`#else if ${test()}`, "#else"].filter(() => has(0.3))) {
          lines.push(part);
          body(scene, depth);
        }
        lines.push("#end");
      };
      const choice = () => {
        lines.push("#select");
        for (let option = int(1, 3); option >= 0; option--) {
          const marks = pick(
            "",
            "",
            "",
            "[once] ",
            `[${test()}] `,
            `[${test()}] `,
            "[else] ",
            `[once] [${test()}] `,
          );
          lines.push(
            `> ${marks}option ${lines.length + 1}.${uses.faults && has(0.1) ? ` {(shown + 2) / ${counter()}}` : ""}`,
          );
          body(scene, depth);
        }
        lines.push("#end");
      };
      some(
        set,
        set,
        depth < 2 && branch,
        depth < 2 && choice,
        depth < 1 && choice,
        uses.calls &&
          (() => lines.push(`#call ${has(0.8) && scene < scenes ? "errand" : `s${int(0, scenes - 1)}`}`)),
        uses.typing && (() => lines.push("#text_input name")),
        uses.game && (() => lines.push("#game duel.ts, duel")),
        uses.chance && has(0.5) && (() => say(" {p && random(1, 2)}")),
        uses.faults && has(0.3) && (() => lines.push(`#delay {${counter()}}`)),
      );
    }
  };
  const body = (scene, depth) => {
    say();
    block(scene, depth + 1);
    if (scene < scenes && has(0.3)) leave(scene);
  };
  for (let scene = 0; scene < scenes; scene++) {
    lines.push(`*s${scene}`);
    say();
    block(scene, 0, int(1, 3));
    if (has(scene + 1 < scenes ? 0.3 : 0.9)) leave(scene);
  }
  if (uses.calls) {
    lines.push("#halt", "*errand");
    say();
    uses.calls = has(0.1);
    block(scenes, 0, int(1, 2));
    if (has(0.9)) lines.push("#return");
  }
  for (const name of ["e0", "e1"]) if (uses.memory && !endings.has(name)) lines.push(`#ending ${name}`);
  return lines.join("\n");
}
