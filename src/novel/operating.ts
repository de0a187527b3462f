// Works a view's controls by keys, pad and pointer, and from the mirror.
import type { Input } from "../game/input.ts";
import { clamp, contains, type Point, type Rect } from "../math/geometry.ts";
import type { Button } from "./buttons.ts";
import type { Player, PlayerState } from "./state.ts";
import { focusIn } from "./views/current.ts";
import type { Control, View } from "./views/view.ts";

const DIRECTIONS = [
  ["up", 0, -1],
  ["down", 0, 1],
  ["left", -1, 0],
  ["right", 1, 0],
] as const;
const REPEAT_AFTER = 24;
const REPEAT_EVERY = 5;
const WHEEL_ROWS = 2;

const usable = (control: Control): boolean => !control.disabled && !control.passive;

/** Operates a control. A slider that is given no value moves on by one, and wraps. */
export function activate(player: Player, control: Control | undefined, value?: number): void {
  if (!control || control.disabled) return;
  const { max = 0, value: old = 0 } = control;
  moveFocus(player.state, control);
  const wanted = Number.isFinite(value) ? clamp(Math.round(value!), 0, max) : (old + 1) % (max + 1);
  if (control.kind !== "slider" || wanted !== old) control.run(player, wanted);
}

export function moveFocus(state: PlayerState, control: Control | undefined): void {
  state.hover = control?.passive ? control.id : null;
  if (!control || !usable(control)) return;
  state.focus = control.id;
  state.scroll = control.scrollTo ?? state.scroll;
}

/** How far apart two stretches of one axis are; 0 if they overlap. */
const apart = (a: number, aLength: number, b: number, bLength: number): number =>
  Math.max(0, a - (b + bLength) + 1, b - (a + aLength) + 1);

/** The nearest control in a direction. Past the last one, up and down wrap round. */
function neighbour(view: View, { area }: Control, dx: number, dy: number): Control | undefined {
  const WRAPPED = 1e7;
  const ahead = (to: Rect) => (dx ? dx * (to.x - area.x) : dy * (to.y - area.y));
  const across = (to: Rect) => apart(area.x, area.w, to.x, to.w);
  const down = (to: Rect) => apart(area.y, area.h, to.y, to.h);
  const cost = (to: Rect): number => {
    if (dx) return across(to) > 0 && ahead(to) > 0 && down(to) === 0 ? ahead(to) : Infinity;
    if (down(to) === 0) return Infinity;
    return ahead(to) + (ahead(to) > 0 ? 0 : WRAPPED) + (across(to) > 0 ? 2 * area.h + across(to) / 8 : 0);
  };
  const others = view.controls.filter((control) => usable(control) && cost(control.area) < Infinity);
  return others.sort((a, b) => cost(a.area) - cost(b.area))[0];
}

function scrollBy(state: PlayerState, view: View, rows: number): void {
  const { most, upward } = view.list!;
  const scroll = clamp(state.scroll + (upward ? -rows : rows), 0, most);
  if (scroll !== state.scroll && view.ground === "none") state.focus = null;
  state.scroll = scroll;
}

function useArrows(player: Player, view: View, input: Input<Button>, focus: Control): boolean {
  const { state } = player;
  let held = false;
  for (const [name, dx, dy] of DIRECTIONS) {
    if (!input.held(name)) continue;
    held = true;
    state.heldTicks = input.pressed(name) ? 0 : state.heldTicks + 1;
    const repeats = state.heldTicks >= REPEAT_AFTER && state.heldTicks % REPEAT_EVERY === 0;
    if (!input.pressed(name) && !repeats) continue;
    if (dx && focus.kind === "slider") activate(player, focus, focus.value! + dx);
    else if (dy && view.list && focus.kind !== "option") scrollBy(state, view, dy);
    else moveFocus(state, neighbour(view, focus, dx, dy));
    return true;
  }
  if (!held) state.heldTicks = 0;
  return false;
}

const controlAt = ({ controls }: View, point: Point) =>
  controls.find(({ unseen, area }) => !unseen && contains(area, point));

/** The control of that id, if the view has one. */
export const controlNamed = ({ controls }: View, id: string) => controls.find((control) => control.id === id);

function usePointer(player: Player, view: View, { pointer }: Input<Button>): boolean {
  const { state } = player;
  if (!pointer.held) state.grip = null;
  if (!pointer.moved && !pointer.pressed) return false;
  if (state.grip !== null && view.list && !pointer.pressed) {
    const rows = Math.trunc((state.grip - pointer.y) / view.list.pitch);
    state.grip -= rows * view.list.pitch;
    scrollBy(state, view, rows);
    return true;
  }
  const control = controlAt(view, pointer);
  moveFocus(state, control);
  if (control?.kind === "slider") {
    const { x, w } = control.part!;
    const onTrack = Math.abs(pointer.x - x - w / 2) <= (w + control.area.h) / 2;
    if (pointer.held && onTrack) activate(player, control, ((pointer.x - x) / w) * control.max!);
  } else if (pointer.pressed && control?.kind !== "field") activate(player, control);
  if (pointer.pressed && !control && view.list) state.grip = pointer.y;
  return pointer.pressed && control !== undefined;
}

/** Gives a tick's input to a view. Returns whether it was used, so that nothing under the view acts on it. */
export function operate(player: Player, view: View, input: Input<Button>): boolean {
  const { state } = player;
  if (usePointer(player, view, input)) return true;
  const focus = focusIn(view, state);
  if (!focus) return false;
  if (useArrows(player, view, input, focus)) return true;
  if (input.pressed("next")) {
    const hasty =
      focus.kind === "option" && state.focus === null && state.menus.length === 0 && state.reading!.ticks > 0;
    if (!hasty) activate(player, focus);
  } else if (input.pressed("skip")) {
    const order = view.controls.filter(usable);
    moveFocus(state, order[(order.indexOf(focus) + 1) % order.length]);
  } else if (input.pressed("number") && focus.kind === "option") {
    const digit = input.events.find(([type, code]) => type === "down" && `${code}`.startsWith("Digit"));
    activate(player, controlNamed(view, `option.${`${digit?.[1]}`.at(-1)}`));
  } else if (view.list && input.pressed("forward")) scrollBy(state, view, WHEEL_ROWS);
  else if (view.list && input.pressed("rollback") && (state.menus.length > 0 || state.scroll > 0)) {
    scrollBy(state, view, -WHEEL_ROWS);
  } else return false;
  return true;
}
