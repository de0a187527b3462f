import { execFileSync } from "node:child_process";

export default function buildPackage() {
  execFileSync("npm", ["run", "--silent", "build", "--", "--no-types"], { stdio: "inherit" });
}
