// npm runs `prepare` again whenever a project that `utsushi new` made links to this copy. The copy is built already,
// and an installed one has no sources to build from. This succeeds in that case, so that the build is skipped.
import { existsSync, realpathSync } from "node:fs";

const { npm_command: command, npm_config_local_prefix: project = "." } = process.env;
const isLinked = command !== "pack" && realpathSync(project) !== realpathSync(".") && existsSync("dist");
process.exitCode = isLinked ? 0 : 1;
