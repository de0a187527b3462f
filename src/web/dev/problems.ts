import type { DevStatus } from "../../formats/dev-status.ts";
import { styled } from "./elements.ts";

const MOST_SHOWN = 50;
/** A problem's first line says where and what; those with a gutter show the source, and then point into it. */
const SOURCE_LINE = /^\s*\d+ \| /;
const CARET_LINE = /^\s+\| /;

/** Errors and warnings, laid over the game until they are mended. */
export class Problems {
  readonly #errors: HTMLDetailsElement;
  readonly #warnings: HTMLDetailsElement;
  #status: DevStatus = { errors: [], warnings: [] };
  #failure: string | undefined;

  constructor(parent: HTMLElement) {
    const layer = styled(parent, "div", "problems");
    this.#errors = Object.assign(styled(layer, "details", "card errors"), { open: true });
    this.#warnings = Object.assign(styled(layer, "details", "card warnings"), { open: true });
    layer.role = "alert";
    this.#show();
  }

  /** What the server found in the files. */
  set status(status: DevStatus) {
    this.#status = status;
    this.#show();
  }

  /** What stopped the running game. */
  set failure(message: string | undefined) {
    if (message === this.#failure) return;
    this.#failure = message;
    this.#show();
  }

  #show(): void {
    const { errors, warnings } = this.#status;
    const failure = this.#failure;
    if (errors.length > 0 || !failure) fill(this.#errors, errors, "Mend this and save");
    else fill(this.#errors, [failure], "The game has stopped. Mend this and save, and it goes on");
    fill(this.#warnings, warnings, warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`);
    if (errors.length > 0 || failure) this.#errors.open = true;
  }
}

function fill(card: HTMLElement, problems: readonly string[], heading: string): void {
  card.hidden = problems.length === 0;
  card.replaceChildren();
  if (card.hidden) return;
  styled(card, "summary", "", heading);
  const list = styled(card, "div", "listing");
  for (const line of problems.slice(0, MOST_SHOWN).join("\n").split("\n")) {
    styled(list, "div", SOURCE_LINE.test(line) ? "source" : CARET_LINE.test(line) ? "caret" : "cause", line);
  }
  if (problems.length > MOST_SHOWN) styled(list, "div", "cause", `…and ${problems.length - MOST_SHOWN} more`);
}
