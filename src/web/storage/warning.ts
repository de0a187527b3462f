import type { Records } from "../../game/session.ts";
import { add, download } from "../dom.ts";
import { fileChooser } from "../file-chooser.ts";
import type { Player } from "../player.ts";
import { readRecordsFile, writeRecordsFile } from "./records-file.ts";

const BADGE_STYLE =
  "position:absolute;z-index:8;top:0;right:0;padding:4px 8px;border:0;border-radius:0 0 0 8px;" +
  "background:#1c2030cc;color:#fff;font:12px system-ui,sans-serif";

function exportRecords({ id, session }: Player): void {
  download(`${id}.saves.json`, writeRecordsFile(id, Object.fromEntries(session?.records ?? [])));
}

/**
 * Tells the player that saves will not last, and offers to move them out and in as a file. Closed, it leaves a
 * badge that opens it again: the time to export is later, when there is something to keep.
 */
export function warnOfLoss(
  player: Player,
  cause: string,
  receive: (records: Records) => void,
): { remove(): void } {
  let shown: HTMLElement | undefined;
  const importRecords = async (file: File) => {
    try {
      receive(readRecordsFile(player.id, file.name, await file.text()));
    } catch (error) {
      player.warn((error as Error).message);
    }
  };
  const choose = fileChooser(player, importRecords, ".json");
  const open = () => {
    shown?.remove();
    shown = player.tell(`${cause}, so saves will not last beyond this page.`, {
      "Export saves": () => exportRecords(player),
      "Import saves": choose,
      Close() {
        shown?.remove();
        shown = add(player.root, "button", BADGE_STYLE, "Not saving");
        shown.onclick = () => {
          player.root.focus();
          open();
        };
      },
    });
  };
  open();
  return { remove: () => shown?.remove() };
}
