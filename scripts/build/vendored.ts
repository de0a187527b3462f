/**
 * Packages that only Node runs, and of which most files are never used. Each is bundled into one file in dist/vendor/
 * and is not installed with the engine.
 */
export const VENDORED = ["fontkit", "iconv-lite", "jschardet"];
