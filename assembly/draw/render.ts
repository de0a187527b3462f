import { drawBands } from "./bands";
import { drawCrowd, isCrowd } from "./crowd";
import { boxCount, cleanCells, clearBoxes } from "./dirty";
import { findMembers } from "./members";
import { drawSpots, isSpotty } from "./spots";

/**
 * Draws the commands from `first` up to `end` where the screen is marked, and returns the count of pixels
 * written. `scratch` has room for a bit for each command and band, and 16 bytes more for each command.
 * `cleared` says that the first command hides all that the screen held.
 */
export function render(target: i32, first: i32, end: i32, scratch: i32, cleared: bool): f64 {
  if (!boxCount) return 0;
  const spotty = cleared && isSpotty(end - first);
  if (!spotty) clearBoxes();
  if (!spotty && !cleanCells && isCrowd(first, end)) return drawCrowd(target, first, end);
  const stack = findMembers(first, end, scratch);
  return spotty ? drawSpots(target, first, end, stack) : drawBands(target, first, stack);
}
