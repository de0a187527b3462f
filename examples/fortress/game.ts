// Fortress: two forts shell each other over ground that can be dug away. The rules are in field.ts, shell.ts and
// match.ts; read those first, then battle.ts and view.ts. This file joins them to the menus.
import { contains, defineGame, ease, type Frozen, type Screen, tween } from "utsushi";
import { mosaic } from "utsushi/effects";
import { type Assets, assets, buttons } from "./assets.ts";
import { type Battle, type Context, newBattle, type Player, type Setup, updateBattle } from "./battle.ts";
import { HEIGHT, WIDTH } from "./field.ts";
import { drawHud, INK, PAPER, PAUSE_BUTTON, SIDE_COLORS } from "./hud.ts";
import { drawMenu, type Item, updateMenu } from "./menu.ts";
import { drawBattle, joltOf } from "./view.ts";

interface State {
  mode: "title" | "playing" | "paused";
  setup: Setup;
  /** At the title, two computers play behind the menu. */
  battle: Battle;
  /** The battle before this one, while it dissolves. */
  leaving: Battle | null;
  row: number;
  wins: [number, number];
  showMap: boolean;
}

type Action = "start" | "blue" | "red" | "aim" | "resume" | "again" | "title";

const PLAYERS: readonly Player[] = ["human", "easy", "normal", "hard"];
const DEMONSTRATION: Setup = { players: ["normal", "normal"], oneButton: false };
const NEW_FIELD = mosaic({ ticks: 24 });
/** The result has the screen to itself for this long, so that a hasty click does not skip it. */
const RESULT_TICKS = 70;

/** The menu that is open; it is empty if none is. */
function menuOf({ mode, setup, battle }: Frozen<State>): Item<Action>[] {
  if (mode === "title") {
    return [
      { action: "start", label: "START" },
      { action: "blue", label: "BLUE", value: setup.players[0].toUpperCase(), color: SIDE_COLORS[0] },
      { action: "red", label: "RED", value: setup.players[1].toUpperCase(), color: SIDE_COLORS[1] },
      { action: "aim", label: "AIM", value: setup.oneButton ? "ONE BUTTON" : "POINTER" },
    ];
  }
  const ways: Item<Action>[] = [
    { action: "again", label: "NEW FIELD" },
    { action: "title", label: "TITLE" },
  ];
  if (mode === "paused") return [{ action: "resume", label: "RESUME" }, ...ways];
  return battle.overTicks > RESULT_TICKS ? ways : [];
}

function begin(state: State, mode: "title" | "playing", context: Context): void {
  state.leaving = state.battle;
  state.battle = newBattle(mode === "title" ? DEMONSTRATION : state.setup, context);
  if (mode !== state.mode || mode === "playing") state.row = 0;
  if (state.mode === "title") state.wins = [0, 0];
  state.mode = mode;
}

function act(state: State, action: Action, turn: number, context: Context): void {
  const [blue, red] = state.setup.players;
  const turned = (player: Player): Player => PLAYERS.at((PLAYERS.indexOf(player) + turn) % PLAYERS.length)!;
  if (action === "blue") state.setup = { ...state.setup, players: [turned(blue), red] };
  else if (action === "red") state.setup = { ...state.setup, players: [blue, turned(red)] };
  else if (action === "aim") state.setup = { ...state.setup, oneButton: !state.setup.oneButton };
  else if (action === "resume") state.mode = "playing";
  else begin(state, action === "title" ? "title" : "playing", context);
}

function pause(state: State): void {
  state.mode = "paused";
  state.row = 0;
  // Otherwise the click that resumes would also finish a shot that was being dragged.
  if (state.battle.aim.way === "sight") state.battle.aim.drawn = false;
}

function play(state: State, context: Context): void {
  const { battle } = state;
  const noise = updateBattle(battle, context);
  const { phase } = battle.match;
  if (battle.ticks >= NEW_FIELD.ticks(battle.land)) state.leaving = null;
  if (state.mode === "title") {
    if (battle.overTicks > 2 * RESULT_TICKS) begin(state, "title", context);
    return;
  }
  if (noise) context.audio.play(context.assets[noise.sound], { pan: noise.pan });
  if (phase.name === "over" && phase.winner !== "draw" && battle.overTicks === 0) state.wins[phase.winner]++;
}

function drawHeadline(screen: Screen, text: string, color: string, y: number): void {
  screen.text(text, WIDTH / 2, y, color, { scale: 6, align: "center", outline: INK });
}

function drawOverlay(state: Frozen<State>, screen: Screen, { logo }: Assets): void {
  const { phase } = state.battle.match;
  if (state.mode === "title") {
    screen.blit(logo, (WIDTH - logo.width) / 2, 70);
    screen.text("MIND THE WIND", WIDTH / 2, 196, PAPER, { scale: 2, align: "center", outline: INK });
    return;
  }
  drawHud(screen, state.battle, state.wins);
  if (state.mode === "paused") {
    screen.fillRect({ x: 0, y: 0, w: WIDTH, h: HEIGHT }, "#0a081870");
    drawHeadline(screen, "Paused", PAPER, 160);
  } else if (phase.name === "over") {
    const y = tween(state.battle.overTicks, { from: -60, to: 160, ticks: 45, ease: ease.outBounce });
    if (phase.winner === "draw") drawHeadline(screen, "Draw", PAPER, y);
    else drawHeadline(screen, `${phase.winner + 1}P Win!`, SIDE_COLORS[phase.winner], y);
  }
}

export default defineGame({
  id: "fortress",
  title: "Fortress",
  size: [WIDTH, HEIGHT],
  buttons,
  // A finger aims, fires and works the menus on the picture itself.
  touchPad: false,
  assets,

  start: (context): State => ({
    mode: "title",
    setup: { players: ["human", "normal"], oneButton: false },
    battle: newBattle(DEMONSTRATION, context),
    leaving: null,
    row: 0,
    wins: [0, 0],
    showMap: false,
  }),

  update(state, context) {
    const { input, audio, assets: sounds } = context;
    const items = menuOf(state);
    const row = state.row;
    const choice = items.length > 0 ? updateMenu(state, items, input) : undefined;
    const pausing =
      input.pressed("pause") || (input.pointer.pressed && contains(PAUSE_BUTTON, input.pointer));
    if (choice || state.row !== row) audio.play(sounds.blip);
    if (input.pressed("showMap")) state.showMap = !state.showMap;

    if (choice) act(state, choice.action, choice.turn, context);
    else if (input.pressed("newField")) begin(state, state.mode === "title" ? "title" : "playing", context);
    else if (state.mode === "playing" && (pausing || input.blurred)) pause(state);
    else if (state.mode !== "paused") play(state, context);
    else if (pausing) state.mode = "playing";

    if (state.mode === "paused") context.idle();
    audio.music(state.mode === "title" ? sounds.march : null, { fadeMs: 400 });
    audio.music(state.mode === "title" ? sounds.bass : null, { fadeMs: 400, channel: "bass" });
  },

  draw(state, screen, pictures) {
    const { battle, leaving, showMap } = state;
    const drawCurrent = () => drawBattle(screen, battle, pictures, showMap);
    if (leaving)
      screen.transition(
        NEW_FIELD,
        battle.ticks,
        () => drawBattle(screen, leaving, pictures, showMap),
        drawCurrent,
      );
    else drawCurrent();
    if (state.mode === "playing") screen.offset(joltOf(battle));

    drawOverlay(state, screen, pictures);
    const items = menuOf(state);
    if (items.length > 0) drawMenu(screen, items, state.row);
  },
});
