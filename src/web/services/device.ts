import type { ServiceMessage, ServiceRequest } from "../../game/services.ts";
import type { Part } from "../part.ts";

const SECOND = 1000;

function localTime(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60 * SECOND).toISOString().slice(0, 16).replace("T", " ");
}

/** Tells a game the player's language and liking for motion and, when it asks, the time and the frame rate. */
export const device: Part = (player) => {
  const send = (message: ServiceMessage) => player.send(["message", message]);
  const still = matchMedia("(prefers-reduced-motion:reduce)");
  let touch = matchMedia("(pointer:coarse)").matches;
  /** When the count of frames began, while one is wanted. */
  let since: number | undefined;
  let frames = 0;

  const tell = () =>
    send({ type: "preferences", language: navigator.language, reducedMotion: still.matches, touch });
  player.on(still, "change", tell);
  player.on(window, "languagechange", tell);
  player.on(player.root, "pointerdown", ({ pointerType }) => {
    if (touch || pointerType !== "touch") return;
    touch = true;
    tell();
  });
  return {
    start: tell,
    frame() {
      if (since === undefined) return;
      frames++;
      const elapsed = performance.now() - since;
      if (elapsed < SECOND) return;
      send({ type: "frame-rate", fps: Math.round((frames * SECOND) / elapsed) });
      since += elapsed;
      frames = 0;
    },
    request(asked) {
      const request = asked as ServiceRequest;
      if (request.type === "clock") send({ type: "clock", time: localTime() });
      else if (request.type === "frame-rate") {
        since = request.on ? performance.now() : undefined;
        frames = 0;
      } else if (request.type === "full-screen") {
        // A browser that refuses leaves the page as it is, which is all that can be done.
        (document.fullscreenElement ? document.exitFullscreen() : player.root.requestFullscreen?.())?.catch(
          () => {},
        );
      }
    },
  };
};
