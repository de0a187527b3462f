/**
 * Something that the author or player gave is at fault: a file, a script, a save. The message names the file,
 * the place, the cause and the fix, and is shown as it is, with no stack trace.
 */
export class InputError extends Error {
  override name = "InputError";
}
