import { Surface } from "../../gfx/surface.ts";
import { styled } from "./elements.ts";

const MOST_CHILDREN = 100;
const MOST_ROWS = 1000;
const LONGEST_TEXT = 200;

type Entry = readonly [name: string, value: unknown];

function* entriesOf(value: object): Generator<Entry> {
  if (value instanceof Map) for (const [key, item] of value) yield [summaryOf(key), item];
  else if (Symbol.iterator in value) {
    let index = 0;
    for (const item of value as Iterable<unknown>) yield [`${index++}`, item];
  } else yield* Object.entries(value);
}

const opens = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !(value instanceof Surface);

function summaryOf(value: unknown, nested = false): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_TEXT));
  if (typeof value === "number") return `${Number.isInteger(value) ? value : +value.toPrecision(6)}`;
  if (typeof value === "function") return "function";
  if (value instanceof Surface) return `${value.asset ?? "Surface"} ${value.width}×${value.height}`;
  if (!opens(value)) return String(value);
  if (value instanceof Map || value instanceof Set) return `${value.constructor.name}(${value.size})`;
  if (Symbol.iterator in value && "length" in value) return `[${value.length}]`;
  if (nested) return "{…}";
  const fields = Object.entries(value).slice(0, 6);
  return `{ ${fields.map(([name, item]) => `${name}: ${summaryOf(item, true)}`).join(", ")} }`;
}

/** A state as a tree. Only what is open is walked, and rows are reused, so it can follow a running game. */
export class StateView {
  readonly #list: HTMLElement;
  readonly #open = new Set<string>();
  #state: unknown;
  #used = 0;

  constructor(parent: HTMLElement) {
    this.#list = styled(parent, "div", "tree");
  }

  show(state: unknown): void {
    this.#state = state;
    this.#used = 0;
    this.#addChildren(opens(state) ? state : { state }, "", 0);
    while (this.#list.children.length > this.#used) this.#list.lastChild!.remove();
  }

  #addChildren(parent: object, parentPath: string, depth: number): void {
    let count = 0;
    for (const [name, value] of entriesOf(parent)) {
      if (count++ === MOST_CHILDREN || this.#used >= MOST_ROWS) {
        this.#addRow(["…", null], "", depth, "and more");
        return;
      }
      const path = `${parentPath}\n${name}`;
      this.#addRow([name, value], path, depth, summaryOf(value));
      if (opens(value) && this.#open.has(path)) this.#addChildren(value, path, depth + 1);
    }
  }

  #addRow([name, value]: Entry, path: string, depth: number, summary: string): void {
    const row = (this.#list.children[this.#used++] as HTMLButtonElement | undefined) ?? this.#newRow();
    const [nameCell, valueCell] = row.children;
    if (nameCell!.textContent !== name) nameCell!.textContent = name;
    if (valueCell!.textContent !== summary) valueCell!.textContent = summary;
    valueCell!.className = `value ${typeof value}`;
    row.value = path;
    row.disabled = !opens(value);
    row.ariaExpanded = row.disabled ? null : `${this.#open.has(path)}`;
    row.style.paddingLeft = `${10 + depth * 14}px`;
  }

  #newRow(): HTMLButtonElement {
    const row = styled(this.#list, "button", "row");
    styled(row, "span", "name");
    styled(row, "span", "value");
    row.onclick = () => {
      if (!this.#open.delete(row.value)) this.#open.add(row.value);
      this.show(this.#state);
    };
    return row;
  }
}
