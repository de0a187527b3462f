import { SCRIPT_ID } from "./html.ts";

/** A WebAssembly module as the engine inlines it, once minified. */
const INLINED = /Uint8Array\.from\(atob\(["`](AGFzbQ[\w+/=]+)["`]\),\(?[\w$]+\)?=>[\w$]+\.charCodeAt\(0\)\)/g;

/**
 * Moves a script's kernels into files, since base64 compresses a third worse. `addFile` gives each one's address.
 * They are fetched before anything runs, so they are still there at once when first used.
 */
export function splitKernels(
  code: string,
  addFile: (bytes: Uint8Array) => string,
): { code: string; addresses: string[] } {
  const addresses: string[] = [];
  const rest = code.replace(
    INLINED,
    (_, base64: string) => `$wasm[${addresses.push(addFile(Buffer.from(base64, "base64"))) - 1}]`,
  );
  const fetches = `${JSON.stringify(addresses)}.map(async e=>(e=await fetch(e)).ok?e.arrayBuffer():Promise.reject(e))`;
  const onFailure = `e=>{throw document.getElementById("${SCRIPT_ID}").onerror(),e}`;
  return { code: `const $wasm=await Promise.all(${fetches}).catch(${onFailure});${rest}`, addresses };
}
