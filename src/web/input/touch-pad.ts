import type { Game, TouchPad } from "../../game/game.ts";
import { touchPadOf } from "../../game/touch-pad.ts";
import { carried } from "../../gfx/carried.ts";
import { clamp } from "../../math/geometry.ts";
import { add } from "../dom.ts";
import type { Part } from "../part.ts";
import type { Player } from "../player.ts";

type Place = keyof TouchPad;

/** The width of the cross, and of the group of buttons, in CSS pixels. */
const GROUP = 144;
const MARGIN = 12;
/** The height that the pad takes below an upright game. */
const BELOW = GROUP + 84;
/** A thumb this near the middle of the cross, as a share of its width, presses nothing. */
const DEAD_ZONE = 0.08;
/** A direction counts if the thumb is at least this far along it for each unit across it. */
const DIAGONAL = 0.5;

/** Each key's label, and its place in its group. */
const KEYS: Record<Place, readonly [label: string, style: string]> = {
  left: ["", "left:0;top:33%;width:36%;height:34%;border-radius:12px 50% 50% 12px"],
  right: ["", "right:0;top:33%;width:36%;height:34%;border-radius:50% 12px 12px 50%"],
  up: ["", "left:33%;top:0;width:34%;height:36%;border-radius:12px 12px 50% 50%"],
  down: ["", "left:33%;bottom:0;width:34%;height:36%;border-radius:50% 50% 12px 12px"],
  a: ["A", "right:0;top:12%;width:48%;height:48%;border-radius:50%"],
  b: ["B", "left:0;top:40%;width:48%;height:48%;border-radius:50%"],
  start: ["START", "inset:0;border-radius:18px;font-size:12px;letter-spacing:1px"],
};
const ARROW_TURNS: Partial<Record<Place, number>> = { right: 45, down: 135, left: 225, up: 315 };
const RESTING = "#39405899";
const PRESSED = "#8f9fe0dd";

/** Lays the pad over the game, and returns its element. */
function showPad(player: Player, pad: TouchPad): HTMLElement {
  const layer = add(
    player.root,
    "div",
    `position:absolute;inset:${MARGIN}px max(${MARGIN}px,env(safe-area-inset-right)) 24px max(${MARGIN}px,env(safe-area-inset-left));` +
      "pointer-events:none;color:#fff;font:700 22px system-ui,sans-serif",
  );
  layer.dataset.controls = "touch-pad";
  layer.ariaHidden = "true";
  const group = (style: string) =>
    add(layer, "div", `position:absolute;pointer-events:auto;touch-action:none;${style}`);
  const square = `bottom:0;width:min(${GROUP}px,46%);aspect-ratio:1`;
  const cross = group(`left:0;${square}`);
  const face = group(`right:0;${square}`);
  const start = group(`right:0;bottom:${GROUP + 8}px;width:76px;height:36px`);
  const keys = new Map<Place, HTMLElement>();
  for (const place of Object.keys(pad) as Place[]) {
    if (pad[place] === undefined) continue;
    const [label, style] = KEYS[place];
    const turn = ARROW_TURNS[place];
    const key = add(
      turn ? cross : place === "start" ? start : face,
      "div",
      `position:absolute;display:grid;place-items:center;background:${RESTING};box-shadow:inset 0 0 0 2px #fff5,0 2px 6px #0006;${style}`,
      label,
    );
    key.dataset.place = place;
    if (turn)
      add(key, "div", `width:10px;height:10px;border:solid;border-width:3px 3px 0 0;rotate:${turn}deg`);
    keys.set(place, key);
  }
  for (const empty of [cross, face, start]) if (!empty.firstChild) empty.remove();

  /** A thumb keeps to the group where it landed, and presses what it is nearest to there. */
  function placesAt(home: HTMLElement, { clientX, clientY }: PointerEvent): Place[] {
    const from = (element: HTMLElement) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [(clientX - x) / width - 0.5, (clientY - y) / height - 0.5] as const;
    };
    const own = [...keys.keys()].filter((place) => keys.get(place)!.parentNode === home);
    if (home !== cross) {
      const distance = (place: Place) => Math.hypot(...from(keys.get(place)!));
      return own.sort((a, b) => distance(a) - distance(b)).slice(0, 1);
    }
    const [x, y] = from(cross);
    const along: Partial<Record<Place, number>> = { left: -x, right: x, up: -y, down: y };
    const least = DIAGONAL * Math.max(...own.map((place) => along[place]!));
    return own.filter((place) => along[place]! > Math.max(least, DEAD_ZONE));
  }

  const thumbs = new Map<number, Place[]>();
  for (const home of [cross, face, start]) {
    const follow = (event: PointerEvent) => {
      if (event.type !== "pointerdown" && !thumbs.has(event.pointerId)) return;
      if (event.type === "pointerdown") {
        player.root.focus({ preventScroll: true });
        if (event.isTrusted) home.setPointerCapture(event.pointerId);
      }
      if (event.buttons) thumbs.set(event.pointerId, placesAt(home, event));
      else thumbs.delete(event.pointerId);
      const down = [...thumbs.values()].flat();
      for (const [place, key] of keys) {
        key.style.background = down.includes(place) ? PRESSED : RESTING;
        player.hold(
          `@${pad[place]}`,
          down.some((other) => pad[other] === pad[place]),
        );
      }
    };
    for (const phase of ["down", "move", "up", "cancel"] as const) player.on(home, `pointer${phase}`, follow);
  }
  player.on(layer, "contextmenu", (event) => event.preventDefault());
  return layer;
}

/** Shows buttons on a touch screen: below the game where there is room, and otherwise over its corners. */
export const touchPad: Part = (player) => {
  const { root } = player;
  let isWanted = matchMedia("(pointer:coarse)").matches;
  let layer: HTMLElement | undefined;
  let shown: string | undefined;
  /** What the game has asked for in place of its own, as a story does for a game inside it. */
  let asked: Game["touchPad"];

  function arrange(): void {
    const pad = isWanted ? (asked ?? touchPadOf(player.game)) || undefined : undefined;
    if (shown !== JSON.stringify(pad)) {
      shown = JSON.stringify(pad);
      for (const code of player.held) if (code[0] === "@") player.hold(code, false);
      layer?.remove();
      layer = pad && showPad(player, pad);
    }
    player.display.stage.style.marginBottom = `${pad ? clamp(player.spareHeight, 0, BELOW) : 0}px`;
  }

  function want(wanted: boolean): void {
    if (wanted === isWanted) return;
    isWanted = wanted;
    arrange();
  }

  // A laptop with a touch screen shows the pad from the first touch until the next key.
  player.on(root, "pointerdown", ({ pointerType }) => pointerType === "touch" && want(true));
  player.on(root, "keydown", (event) => event.defaultPrevented && want(false));
  player.onResize(arrange);
  return {
    start: arrange,
    request(request) {
      if (carried.records && request.type === "touch-pad") {
        asked = request.pad as Game["touchPad"];
        arrange();
      }
    },
  };
};
