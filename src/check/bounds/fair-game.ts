// A game against an opponent who may hold a counter in its cell, but not for ever: one that keeps moving toward an end
// of its cell, and never back, must pass it. This is the usual nested fixed point for such (Rabin) conditions.
import type { Budget } from "../budget.ts";
import type { Range } from "./range.ts";

export interface Position {
  /** The player picks one. */
  moves: readonly Move[];
}

export interface Move {
  /** The opponent picks one. With none, the player has won. */
  readonly to: readonly Position[];
  /** What it does to a whole number. */
  readonly step?: { readonly slot: number; readonly from: Range; readonly by: Range };
}

/** A counter, and the way in which it is to move. */
interface Aim {
  readonly slot: number;
  readonly up: boolean;
}

/** How many aims may serve one another, as work serves the gold that serves the potions. */
const MAX_NESTING = 3;

/** The least that a move gains toward an aim. */
const gainOf = ({ step }: Move, { slot, up }: Aim) =>
  step?.slot !== slot ? 0 : up ? step.by.low : -step.by.high;

const advances = (move: Move, aim: Aim) =>
  gainOf(move, aim) > 0 && Number.isFinite(aim.up ? move.step!.from.high : move.step!.from.low);

/** Whether the player can win from every position. */
export function isAlwaysWon(positions: readonly Position[], budget: Budget): boolean {
  const slots = new Set(positions.flatMap(({ moves }) => moves.flatMap(({ step }) => step?.slot ?? [])));
  const aims = [...slots].flatMap((slot) => [true, false].map((up) => ({ slot, up })));

  /** Those of `open` from which the player cannot force play into a won position, losing no ground toward `kept`. */
  const lostAmong = (open: readonly Position[], lost: ReadonlySet<Position>, kept: readonly Aim[]) => {
    const unwon = new Set(lost);
    const allowed = (move: Move) => kept.every((aim) => gainOf(move, aim) >= 0);
    const hasMove = ({ moves }: Position, suits: (move: Move) => boolean) => {
      budget.spend(moves.length);
      return moves.some((move) => allowed(move) && suits(move));
    };
    const left = (some: readonly Position[]) => some.filter((one) => unwon.has(one));
    /** The positions from which the player can win, or else advance toward an aim again and again. */
    const wonBy = (aim: Aim): readonly Position[] => {
      for (let hoped = left(open); ; ) {
        budget.spend(unwon.size);
        const hopes = new Set(hoped);
        const stays = ({ to }: Move) => to.every((one) => hopes.has(one) || !unwon.has(one));
        const rest = new Set(unwon);
        for (const one of hoped)
          if (hasMove(one, (move) => advances(move, aim) && stays(move))) rest.delete(one);
        if (rest.size === unwon.size) return [];
        const failed = lostAmong(hoped, rest, [...kept, aim]);
        if (!hoped.some((one) => failed.has(one))) return hoped;
        hoped = hoped.filter((one) => !failed.has(one));
      }
    };
    const further =
      kept.length < MAX_NESTING ? aims.filter(({ slot }) => kept.every((aim) => aim.slot !== slot)) : [];
    for (let before = Infinity; unwon.size < before; ) {
      before = unwon.size;
      for (const one of left(open))
        if (hasMove(one, ({ to }) => to.every((next) => !unwon.has(next)))) unwon.delete(one);
      if (unwon.size === before) for (const aim of further) for (const one of wonBy(aim)) unwon.delete(one);
    }
    return unwon;
  };
  return lostAmong(positions.toReversed(), new Set(positions), []).size === 0;
}
