// Hands a game the pictures that a player drops or pastes on it. The browser decodes them, so browsers may differ
// a little; but the pixels arrive as input, and a replay holds them.
import { fileChooser } from "../file-chooser.ts";
import type { Part } from "../part.ts";

function base64Of(bytes: Uint8ClampedArray<ArrayBuffer>): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1]!);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });
}

/**
 * The service "picture-drop". It sends `{ type: "picture", name, width, height, rgba }`, with `rgba` in base64,
 * shrunk to fit the screen or the size in the last request `{ type: "picture-size", width, height }`. The request
 * `{ type: "choose-picture" }`, made soon after a click or a key, opens the browser's file chooser.
 */
export const pictureDrop: Part = (player) => {
  let room: readonly [number, number] | undefined;

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const bitmap = await createImageBitmap(file).catch(() => undefined);
    if (!bitmap) return void player.warn(`${file.name} is not a picture that this browser can read.`);
    const [mostWidth, mostHeight] = room ?? player.game.size;
    const scale = Math.min(1, mostWidth / bitmap.width, mostHeight / bitmap.height);
    const width = Math.max(1, Math.round(bitmap.width * scale));
    const height = Math.max(1, Math.round(bitmap.height * scale));
    const context = new OffscreenCanvas(width, height).getContext("2d")!;
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    const rgba = await base64Of(context.getImageData(0, 0, width, height).data);
    player.send(["message", { type: "picture", name: file.name, width, height, rgba }]);
  }

  const choose = fileChooser(player, take, "image/*");
  player.on(player.root, "dragover", (event) => event.preventDefault());
  player.on(player.root, "drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
  player.on(document, "paste", (event) => player.hasFocus && take(event.clipboardData?.files[0]));

  return {
    request({ type, width, height }) {
      if (type === "picture-size" && Number(width) >= 1 && Number(height) >= 1)
        room = [Number(width), Number(height)];
      else if (type === "choose-picture") choose();
    },
  };
};
