// npm runs `prepare` again whenever a project that `utsushi new` made links to this copy, and when `npx utsushi` is
// first run in a clone. The copy is built already, and an installed one has no sources to build from. This succeeds
// in those cases, so that the build is skipped.
import { existsSync, realpathSync } from "node:fs";

const { npm_command: command, npm_config_local_prefix: project = "." } = process.env;
const isLinked = command === "exec" || (command !== "pack" && realpathSync(project) !== realpathSync("."));
process.exitCode = isLinked && existsSync("dist") ? 0 : 1;
