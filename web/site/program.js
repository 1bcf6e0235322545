// Loads the parts of the program: its two or three WebAssembly modules and their workers' scripts.

/** They are gzipped by the build, since a static host may not compress. @param {string} name */
export async function loadPart(name) {
  const response = await fetch(PARTS[name] ?? "");
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const content = await response.blob();
  const [first, second] = new Uint8Array(await content.slice(0, 2).arrayBuffer());
  // Some hosts declare the gzip, and the browser has then undone it.
  if (first !== 0x1f || second !== 0x8b) return content;
  return new Response(content.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {string} name */
export async function loadModule(name) {
  return WebAssembly.compile(await (await loadPart(`${name}.wasm`)).arrayBuffer());
}

/** @param {WebAssembly.Module} module @param {Host} host @param {number} threads */
export function instantiate(module, host, threads = 1) {
  return new Promise((/** @type {(program: Awaited<ReturnType<createProgram>>) => void} */ resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance, of: WebAssembly.Module) => void} receive */
    const instantiateWasm = (imports, receive) => {
      WebAssembly.instantiate(module, imports).then((instance) => receive(instance, module)).catch(reject);
    };
    createProgram({ host, instantiateWasm, helpers: threads - 1 }).then(resolve, reject);
  });
}
