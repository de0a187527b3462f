import type { Mirror, MirroredControl, ServiceMessage } from "../../game/services.ts";
import { add } from "../dom.ts";
import { declares } from "../input/keyboard.ts";
import type { Player } from "../player.ts";
import { addTextEntry } from "./text-entry.ts";

/** Out of sight, but there for a screen reader. */
export const UNSEEN =
  "position:absolute;left:0;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";

const RESET = "box-sizing:border-box;margin:0;min-width:0;font:inherit;color:var(--text);";
const FACE = `${RESET}border:1px solid color-mix(in srgb,var(--text) 30%,#0000);border-radius:10px;background:var(--ground);`;
const OVER_PICTURE = "position:absolute;inset:0;pointer-events:none;container-type:size";
const IN_PANEL = "display:flex;flex-wrap:wrap;gap:8px";
/** Keys that an element acts on itself. */
const OWN_KEYS = { button: /^(Enter|NumpadEnter|Space|Tab)$/, slider: /^(Arrow(Left|Right)|Home|End|Tab)$/ };

/** A touchpad sends many small steps, which must not each count as a notch. */
const WHEEL_MS = 120;

interface Entry {
  /** What is laid out: the element, or a slider's label round it. */
  readonly box: HTMLElement;
  readonly element: HTMLButtonElement | HTMLInputElement;
  readonly role: MirroredControl["role"];
}

/** Keeps a real button, slider or text box for each of a game's controls. All that is done to them becomes input. */
export class MirrorControls {
  readonly #player: Player;
  readonly #prefix: string;
  readonly #layer: HTMLElement;
  readonly #entries = new Map<string, Entry>();
  #mirror: Mirror | undefined;
  #inPanel = false;
  /** Where the latest press began. */
  #pressed: EventTarget | null = null;

  /** `prefix` makes the elements' ids unique in the page. */
  constructor(player: Player, prefix: string) {
    this.#player = player;
    this.#prefix = prefix;
    this.#layer = add(player.root, "div", "");
    this.#layer.role = "group";
    const { root } = player;
    player.on(root, "pointerdown", ({ target }) => {
      this.#pressed = target;
    });
    player.on(root, "click", () => {
      this.#pressed = null;
    });
    this.#passOn();
  }

  get isTyping(): boolean {
    return this.#layer.querySelector("input[type=text]:focus") !== null;
  }

  moveTo(parent: HTMLElement, inPanel: boolean): void {
    const focused = this.#layer.querySelector<HTMLElement>(":focus");
    this.#inPanel = inPanel;
    this.#layer.style.cssText = inPanel ? IN_PANEL : OVER_PICTURE;
    parent.append(this.#layer);
    if (this.#mirror) this.show(this.#mirror);
    focused?.focus({ preventScroll: true });
  }

  /** Presses a control, if there is one of that id. */
  press(id: string): void {
    if (this.#entries.has(id)) this.#send({ type: "activate", id });
  }

  show(mirror: Mirror): void {
    const { root } = this.#player;
    const layer = this.#layer;
    const hadFocus = layer.contains(document.activeElement);
    const wasTyping = this.isTyping;
    const focusMoved = mirror.focus !== this.#mirror?.focus;
    this.#mirror = mirror;
    layer.ariaLabel = mirror.heading;
    const wanted = new Map(mirror.controls.map((control) => [control.id, control]));
    for (const [id, { box, element, role }] of this.#entries) {
      if (wanted.get(id)?.role === role && !(wanted.get(id)!.disabled && element === document.activeElement))
        continue;
      if (element === document.activeElement) root.focus({ preventScroll: true });
      box.remove();
      this.#entries.delete(id);
    }
    mirror.controls.forEach((control, index) => {
      const entry = this.#entries.get(control.id) ?? this.#create(control);
      if (layer.children[index] !== entry.box) layer.insertBefore(entry.box, layer.children[index] ?? null);
      this.#update(entry, control, control.id === mirror.focus);
    });
    const focus = this.#entries.get(mirror.focus ?? "");
    if (focus) root.setAttribute("aria-activedescendant", focus.element.id);
    else root.removeAttribute("aria-activedescendant");
    const follows = focus?.role === "textbox" ? this.#player.hasFocus : hadFocus && !wasTyping;
    if (focusMoved && follows) focus?.element.focus({ preventScroll: !this.#inPanel });
  }

  #send(message: ServiceMessage): void {
    this.#player.send(["message", message]);
  }

  #create({ id, role, valueText = "" }: MirroredControl): Entry {
    const player = this.#player;
    const layer = this.#layer;
    let entry: Entry;
    if (role === "textbox") {
      const element = addTextEntry(player, layer, valueText);
      entry = { box: element, element, role };
    } else if (role === "slider") {
      const box = add(layer, "label", "");
      add(box, "span", "flex:0 0 42%");
      const element = Object.assign(
        add(
          box,
          "input",
          "flex:1;min-width:0;height:100%;margin:0;cursor:pointer;accent-color:var(--accent)",
        ),
        { type: "range" },
      );
      element.oninput = () => this.#send({ type: "activate", id, value: element.valueAsNumber });
      entry = { box, element, role };
    } else {
      const element = Object.assign(add(layer, "button", ""), {
        type: "button",
        role: role === "switch" ? role : null,
      });
      element.onclick = ({ detail }) => {
        // A tap that turned the page must not also press a button that then appeared under the finger.
        if (detail === 0 || this.#pressed === null || this.#pressed === element) this.press(id);
      };
      // The keys stay with the game after a click.
      element.onmousedown = (event) => {
        event.preventDefault();
        if (!this.isTyping) player.root.focus({ preventScroll: true });
      };
      entry = { box: element, element, role };
    }
    const point = () => this.#mirror?.focus !== id && this.#send({ type: "focus", id });
    entry.element.id = this.#prefix + id;
    entry.element.onfocus = point;
    entry.element.onpointermove = ({ pointerType, movementX, movementY }) => {
      if (pointerType === "mouse" && (movementX || movementY) && !this.isTyping) point();
    };
    this.#entries.set(id, entry);
    return entry;
  }

  #update({ box, element }: Entry, control: MirroredControl, focused: boolean): void {
    const { role, label, on, disabled = false } = control;
    element.disabled = disabled;
    if (element instanceof HTMLButtonElement) {
      if (element.textContent !== label) element.textContent = label;
      element[role === "switch" ? "ariaChecked" : "ariaPressed"] = on === undefined ? null : `${on}`;
    } else element.ariaLabel = label;
    if (role === "slider") {
      Object.assign(element, { max: control.max, value: control.value, ariaValueText: control.valueText });
      box.firstChild!.textContent = label;
      (box.firstChild as HTMLElement).hidden = !this.#inPanel;
    }
    box.style.cssText = this.#inPanel ? styleInPanel(control, focused) : this.#styleOverPicture(control);
  }

  #styleOverPicture({ area, role, disabled }: MirroredControl): string {
    if (!area) return UNSEEN;
    const [width, height] = this.#player.game.size;
    const place =
      `position:absolute;pointer-events:auto;left:${(100 * area.x) / width}%;top:${(100 * area.y) / height}%;` +
      `width:${(100 * area.w) / width}%;height:${(100 * area.h) / height}%;`;
    if (role !== "textbox")
      return `${RESET}${place}display:flex;padding:0;opacity:0;overflow:hidden;cursor:${disabled ? "default" : "pointer"}`;
    // Under 16px, a phone zooms in on a text box.
    const font = `font:max(16px,${(40 * area.h) / height}cqh) system-ui,sans-serif`;
    return `${FACE}${place}${font};padding:0 .7em;border:0;border-radius:.2em;outline:0`;
  }

  /** The host ignores events that are aimed at a control, so those that it has no use for are passed on. */
  #passOn(): void {
    const player = this.#player;
    const tap = (event: Event, code: string) => {
      if (!declares(player.game, code)) return;
      event.preventDefault();
      player.hold(code, true);
      player.hold(code, false);
    };
    const isText = ({ target }: Event) => (target as HTMLInputElement).type === "text";
    player.on(this.#layer, "keydown", (event) => {
      const own = OWN_KEYS[event.target instanceof HTMLButtonElement ? "button" : "slider"];
      const passes = isText(event) ? event.code === "Escape" && !event.isComposing : !own.test(event.code);
      if (!passes || event.altKey || event.metaKey || !declares(player.game, event.code)) return;
      event.preventDefault();
      if (!event.repeat) player.hold(event.code, true);
    });
    player.on(
      this.#layer,
      "contextmenu",
      (event) => isText(event) || this.#inPanel || tap(event, "PointerRight"),
    );
    let last = 0;
    player.on(this.#layer, "wheel", (event) => {
      if (this.#inPanel || event.ctrlKey || !event.deltaY || event.timeStamp - last < WHEEL_MS) return;
      last = event.timeStamp;
      tap(event, event.deltaY < 0 ? "WheelUp" : "WheelDown");
    });
  }
}

function styleInPanel({ role, minor, pinned, on, disabled }: MirroredControl, focused: boolean): string {
  if (role === "slider") return `${RESET}display:flex;align-items:center;flex:1 1 100%;height:44px`;
  const size = minor
    ? "flex:1 1 21%;font-size:14px;min-height:44px;padding:2px"
    : "flex:1 1 100%;min-height:52px;padding:8px 14px";
  const state = on ? "background:var(--accent);color:var(--ground)" : disabled ? "opacity:.4" : "";
  const place = pinned ? "order:1;position:sticky;bottom:0;box-shadow:0 6px 0 8px var(--ground);" : "";
  return `${FACE}${size};${place}${focused ? "border-color:var(--accent);" : ""}${state}`;
}
