// The maths kernels are compiled from AssemblyScript's library, so a game that uses them must carry its terms.
import { readFile, writeFile } from "node:fs/promises";

const texts = ["NOTICE", "LICENSE"].map((name) => readFile(`node_modules/assemblyscript/${name}`, "utf8"));
await writeFile("dist/math/licence.txt", (await Promise.all(texts)).join("\n"));
