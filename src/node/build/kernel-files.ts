import { SCRIPT_ID } from "./html.ts";

/** A WebAssembly module as the engine inlines it, once minified. */
const INLINED = /Uint8Array\.from\(atob\(["`](AGFzbQ[\w+/=]+)["`]\),\(?[\w$]+\)?=>[\w$]+\.charCodeAt\(0\)\)/g;

/**
 * Moves a script's kernels into a file, since base64 compresses a third worse. They lie end to end in one, as they
 * have much in common. It is fetched before anything runs, so they are still there at once when first used.
 */
export function splitKernels(
  code: string,
  addFile: (bytes: Uint8Array) => string,
): { code: string; address: string } {
  let kernels = Buffer.alloc(0);
  const rest = code.replace(INLINED, (_, base64: string) => {
    const start = kernels.length;
    kernels = Buffer.concat([kernels, Buffer.from(base64, "base64")]);
    return `$wasm.slice(${start},${kernels.length})`;
  });
  const address = addFile(kernels);
  const fetched = `fetch("${address}").then(e=>e.ok?e.arrayBuffer():Promise.reject(e))`;
  const onFailure = `e=>{throw document.getElementById("${SCRIPT_ID}").onerror(),e}`;
  return { code: `const $wasm=await ${fetched}.catch(${onFailure});${rest}`, address };
}
