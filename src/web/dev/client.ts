// The page that `utsushi dev` serves. It runs the game, takes on each new version that the server announces, and
// shows what is wrong.
import type { DevStatus } from "../../formats/dev-status.ts";
import type { Game } from "../../game/game.ts";
import { Session } from "../../game/session.ts";
import { loadStock } from "../../game/shelf.ts";
import { allParts } from "../play.ts";
import { launch, type Player } from "../player.ts";
import { carryOver, type GameModule } from "./carry-over.ts";
import { Debugger } from "./debugger.ts";
import { Overlay } from "./overlay.ts";

// An author's own line can lie well below the engine's in a stack trace.
Object.assign(Error, { stackTraceLimit: 40 });

const tools = new Debugger();
const overlay = new Overlay(tools);
const askedSeed = Number.parseFloat(new URLSearchParams(location.search).get("seed") ?? "");
let player: Player | undefined;
/** Counts announcements, so that work on one that has been overtaken can stop. */
let latest = 0;
let loaded: string | undefined;

/** What a player is set up for as it is launched, and cannot change afterwards. */
const fixturesOf = ({ id, services, stored }: Game): string => JSON.stringify([id, services, !stored]);

async function showFailure(error: unknown): Promise<void> {
  const turn = latest;
  const { message = String(error), stack = "" } = error instanceof Error ? error : {};
  const explained = await fetch("explain", { method: "POST", body: JSON.stringify({ message, stack }) })
    .then((response) => response.text())
    .catch(() => message);
  if (turn === latest && player?.failed !== false) overlay.problems.failure = explained;
}

function launchAnew(game: Game, seed: number | undefined, paused: boolean): Player {
  player?.stop();
  const reporter = () => ({
    start: () => {
      overlay.problems.failure = undefined;
    },
    fail: (error: unknown) => !!showFailure(error),
  });
  return launch(game, overlay.stage, {
    seed,
    paused,
    assets: (request) => `asset?${new URLSearchParams({ request: JSON.stringify(request) })}`,
    parts: [...allParts(game), tools.part, reporter],
  });
}

async function takeOn(address: string, id: string | undefined, isCurrent: () => boolean): Promise<void> {
  const module: GameModule = await import(new URL(address, location.href).href);
  const game = { ...module.default, id: module.default.id ?? id };
  const stock = player?.session && (await loadStock(game, player.source));
  if (!isCurrent()) return;
  document.title = game.title ?? game.id ?? "";
  const old = player?.session;
  if (!player || !old || !stock) {
    player = launchAnew(game, Number.isFinite(askedSeed) ? askedSeed : undefined, false);
    await player.ready;
    player.root.focus();
    return;
  }
  // The tick that failed was left half done.
  if (player.failed) tools.undoFailedTick();
  let session: Session;
  try {
    session = carryOver(old, module, game, stock);
  } catch (error) {
    session = new Session(game, stock, old.seed, Object.fromEntries(old.records));
    overlay.toast(`Started again: ${(error as Error).message}`);
  }
  if (fixturesOf(game) === fixturesOf(old.game)) player.swap(session);
  else await relaunch(session, player.paused);
}

/** The new player has its own supply of assets, and may have read records that the old one had no use for. */
async function relaunch(session: Session, paused: boolean): Promise<void> {
  const fresh = launchAnew(session.game, session.seed, true);
  player = fresh;
  await fresh.ready;
  if (!fresh.session) return;
  fresh.swap(
    carryOver(
      session,
      { default: session.game, resume: (state) => state },
      session.game,
      fresh.session.stock,
    ),
  );
  fresh.paused = paused;
  fresh.root.focus();
}

function onStatus(status: DevStatus): void {
  overlay.problems.status = status;
  if (!status.module || status.module === loaded) return;
  loaded = status.module;
  const turn = ++latest;
  takeOn(status.module, status.id, () => turn === latest).catch((error) => {
    if (turn !== latest) return;
    if (!player) return showFailure(error);
    // A game that has already failed would keep its old message.
    if (player.failed) showFailure(error);
    else player.fail(error);
  });
}

let server: EventSource | undefined;

/** A browser has few connections for one host, so a hidden tab gives up its own. It catches up when it is shown. */
function listen(): void {
  server?.close();
  if (document.hidden && server) return;
  server = new EventSource("status");
  server.onerror = () => overlay.setConnected(false);
  server.onopen = () => overlay.setConnected(true);
  server.onmessage = ({ data }) => onStatus(JSON.parse(data));
}

document.addEventListener("visibilitychange", listen);
listen();
