import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/**
 * Each folder under assembly/ with a `module.json` is one WebAssembly module. It is inlined as base64 in a
 * generated TypeScript file, so a page needs no fetch and an unused module costs no bytes.
 */
interface KernelModule {
  /** The TypeScript file to generate. */
  output: string;
  /** Further arguments for the AssemblyScript compiler. */
  flags: string[];
  /** Cut-down builds that `utsushi build` may put in its place, each with the arguments that it adds. */
  variants?: Record<string, string[]>;
}

async function newestChange(): Promise<number> {
  const sources = (await readdir("assembly", { recursive: true })).map((file) => `assembly/${file}`);
  // The kernels import the layouts that they share with their callers.
  const layouts = (await readdir("src/kernels")).filter((file) => file.endsWith("layout.ts"));
  const files = [...sources, ...layouts.map((file) => `src/kernels/${file}`)];
  const times = await Promise.all(files.map(async (file) => (await stat(file)).mtimeMs));
  return Math.max(...times);
}

async function compile(name: string, { output, flags }: KernelModule): Promise<void> {
  const { default: asc } = await import("assemblyscript/asc");
  let binary: Uint8Array | string = "";
  const { error, stderr } = await asc.main(
    [
      `assembly/${name}/index.ts`,
      "-o",
      "out.wasm",
      "--runtime",
      "stub",
      "--noAssert",
      "--disableWarning",
      "112",
      "--use",
      "abort=",
      ...flags,
    ],
    {
      writeFile(_file, contents) {
        binary = contents;
      },
    },
  );
  if (error) throw new Error(`assembly/${name} does not compile:\n${stderr.toString()}`);
  const base64 = Buffer.from(binary).toString("base64");
  await mkdir(dirname(output), { recursive: true });
  await writeFile(
    output,
    `// Generated from assembly/${name}.
export function compile(): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.from(atob("${base64}"), (byte) => byte.charCodeAt(0)));
}
`,
  );
}

export async function compileKernels(): Promise<void> {
  const changed = await newestChange();
  for (const file of await readdir("assembly", { recursive: true })) {
    if (!file.endsWith("module.json")) continue;
    const module: KernelModule = JSON.parse(await readFile(`assembly/${file}`, "utf8"));
    const variants = Object.entries(module.variants ?? {}).map(([name, flags]) => ({
      output: module.output.replace(/\.ts$/, `-${name}.ts`),
      flags: [...module.flags, ...flags],
    }));
    for (const one of [module, ...variants]) {
      const built = await stat(one.output).catch(() => null);
      if (!built || built.mtimeMs < changed) await compile(dirname(file), one);
    }
  }
}
