import type { ServiceRequest } from "../../game/services.ts";
import { add, download } from "../dom.ts";
import type { Part } from "../part.ts";

const MOST_BYTES = 256 << 20;

/** Hands the player a game's text as a file, and gives the game a file that the player picks. */
export const files: Part = (player) => {
  const picker = Object.assign(add(player.root, "input", "display:none"), { type: "file" });
  player.on(picker, "change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = file.size > MOST_BYTES ? null : await file.text().catch(() => null);
    picker.value = "";
    player.send(["message", { type: "file", name: file.name, text }]);
  });
  return {
    request(asked) {
      const request = asked as ServiceRequest;
      if (request.type === "export-file") download(request.name, request.text);
      else if (request.type === "import-file") picker.click();
    },
  };
};
