import type { ServiceRequest } from "../../game/services.ts";
import { download } from "../dom.ts";
import { fileChooser } from "../file-chooser.ts";
import type { Part } from "../part.ts";

const MOST_BYTES = 256 << 20;

/** Hands the player a game's text as a file, and gives the game a file that the player picks. */
export const files: Part = (player) => {
  const choose = fileChooser(player, async (file) => {
    const text = file.size > MOST_BYTES ? null : await file.text().catch(() => null);
    player.send(["message", { type: "file", name: file.name, text }]);
  });
  return {
    request(asked) {
      const request = asked as ServiceRequest;
      if (request.type === "export-file") download(request.name, request.text);
      else if (request.type === "import-file") choose();
    },
  };
};
