// A match as it is played: this joins the rules to the players' hands, and to sound and sparks.
import type { Input, UpdateContext } from "utsushi";
import type { Button, matchAssets } from "./assets.ts";
import { BAR, COURT } from "./ball.ts";
import { computerMove, type Strength } from "./computer.ts";
import { BAR_SPEED, type Happening, type Match, newMatch, type Pair, playTick, type Side } from "./rules.ts";

export type Player = "human" | Strength;

export interface Play {
  match: Match;
  players: Pair<Player>;
  /** How far off the computer's next shot will be, from −1 to 1. */
  luck: number;
  paused: boolean;
  /** Ticks played, and the one on which the match was won. Animations count by these, so a pause holds them. */
  ticks: number;
  wonAt: number;
  /** Only for show: where the ball has just been, and what has just happened. */
  trail: { x: number; y: number }[];
  recent: (Happening & { at: number })[];
}

type Context = Pick<UpdateContext<Button, typeof matchAssets>, "input" | "audio" | "assets" | "random">;

const TRAIL_LENGTH = 9;
export const SHOW_TICKS = 50;

export function newPlay(players: Pair<Player>): Play {
  return { match: newMatch(), players, luck: 0, paused: false, ticks: 0, wonAt: 0, trail: [], recent: [] };
}

/** The pad belongs to the first human. So does a finger, unless two share the screen, a half each. */
function humanMove({ match, players }: Play, side: Side, input: Input<Button>): number {
  const { pointer } = input;
  const first = players.indexOf("human") === side;
  const shared = players[0] === players[1];
  const mine = shared ? pointer.y < COURT.bottom / 2 === first : true;
  if (pointer.held && mine) return pointer.x - match.bars[side].x - BAR.w / 2;
  const keys = side === 0 ? input.axis("left", "right") : input.axis("left2", "right2");
  return BAR_SPEED * (keys || (first ? input.axis("padLeft", "padRight") : 0));
}

function sound({ match, players }: Play, happening: Happening, { audio, assets }: Context): void {
  if (happening.type === "serve") audio.play(assets.serve);
  else if (happening.type === "bounce") {
    const pan = (happening.x - (COURT.left + COURT.right) / 2) / (COURT.right - COURT.left);
    if (happening.off === "wall") audio.play(assets.knock, { pan });
    else audio.play(assets.hit, { pan, rate: 0.8 + match.ball.speed / 10 });
  } else {
    const humanLost = players.includes("human") && players[happening.side] !== "human";
    audio.play(humanLost ? assets.miss : match.winner === null ? assets.point : assets.fanfare);
    audio.play(assets.applause);
  }
}

/** One tick of the match, with no sound and no pause: all that the demonstration behind the title needs. */
export function advance(play: Play, { input, random }: Context): Happening[] {
  const move = (side: Side) => {
    const player = play.players[side];
    return player === "human"
      ? humanMove(play, side, input)
      : computerMove(play.match, side, player, play.luck);
  };
  const { match, happenings } = playTick(play.match, [move(0), move(1)]);
  if (match.rally !== play.match.rally || match.waitTicks === 1) play.luck = random.float() * 2 - 1;
  if (play.match.winner === null) play.wonAt = play.ticks;
  const at = ++play.ticks;
  play.match = match;
  play.trail =
    match.waitTicks > 0 ? [] : [{ x: match.ball.x, y: match.ball.y }, ...play.trail].slice(0, TRAIL_LENGTH);
  play.recent = [
    ...play.recent.filter((old) => at - old.at < SHOW_TICKS),
    ...happenings.map((fresh) => ({ ...fresh, at })),
  ];
  return happenings;
}

/** One tick of a match that can be heard and paused. A tap on the panel pauses too, as does losing focus. */
export function updatePlay(play: Play, context: Context): void {
  const { input } = context;
  const tapped = input.pointer.pressed;
  const toggled =
    input.pressed("pause") ||
    (play.paused ? tapped || input.pressed("confirm") : tapped && input.pointer.x < COURT.left);
  if (play.match.winner === null) play.paused = input.blurred || play.paused !== toggled;
  if (!play.paused) for (const happening of advance(play, context)) sound(play, happening, context);
}
