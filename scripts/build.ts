// Builds dist/ from the source and npm packages alone. `--no-types` leaves out the slow declaration files.
import { readdir } from "node:fs/promises";
import { bundlePackage } from "./build/bundle.ts";
import { compileKernels } from "./build/kernels.ts";

await compileKernels();
await bundlePackage({ types: !process.argv.includes("--no-types") });

// Each module here adds files to dist/ that are not compiled source: fonts, the SoundFont, vendored code.
const extras = new URL("./build/extras/", import.meta.url);
for (const file of await readdir(extras).catch(() => [])) await import(new URL(file, extras).href);
