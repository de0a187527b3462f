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
  readonly #warned = new Set<string>();
  #status: DevStatus = { errors: [], warnings: [] };
  #failure: string | undefined;

  constructor(parent: HTMLElement) {
    const layer = styled(parent, "div", "problems");
    this.#errors = Object.assign(styled(layer, "details", "card errors"), { open: true });
    this.#warnings = Object.assign(styled(layer, "details", "card warnings"), { open: true });
    layer.role = "alert";
    // Warnings lie over the picture, so they fold away when the author plays on, until there is a new one.
    const fold = (event: Event) => {
      if (!event.composedPath().includes(layer)) this.#warnings.open = false;
    };
    for (const type of ["keydown", "pointerdown"]) parent.addEventListener(type, fold, true);
    this.#show();
  }

  /** What the server found in the files. */
  set status(status: DevStatus) {
    const known = this.#warned.size;
    for (const warning of status.warnings) this.#warned.add(withoutPlace(warning));
    if (this.#warned.size > known) this.#warnings.open = true;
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

/** What a problem says, which stays the same when lines are added above it. */
function withoutPlace(problem: string): string {
  return problem.split("\n")[0]!.replace(/:\d+:\d+/, "");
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
