import { add } from "./dom.ts";
import type { Player } from "./player.ts";

/** Gives a function that opens the browser's file chooser, which it does only soon after a click or a key. */
export function fileChooser(player: Player, take: (file: File) => void, accept = ""): () => void {
  const chooser = Object.assign(add(player.root, "input", "display:none"), { type: "file", accept });
  player.on(chooser, "change", () => {
    const file = chooser.files?.[0];
    // Else choosing the same file again would be no change.
    chooser.value = "";
    if (file) take(file);
  });
  return () => chooser.click();
}
