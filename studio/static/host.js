// Where the engine runs: here as WebAssembly, in a worker. This file takes the place of the served studio's.

export const WHEN_IT_FAILS =
  "Try again. If it fails once more, check the connection, and load the page again.";

/** A web site has just one address, so no work is kept at another. */
export const USUAL_ORIGIN = location.origin;

/** What a gzip file begins with. Some hosts unpack it on the way. */
const GZIP = [0x1f, 0x8b];

/** @type {?Promise<WebAssembly.Module>} */
let loading = null;
/** @type {Set<(line: string) => void>} */
const waiting = new Set();

/** @type {(share: ?number) => void} */
function tellOfLoading(share) {
  const line = JSON.stringify({ progress: { doing: "Loading the studio, for the first time only", share } });
  for (const hear of waiting) hear(line);
}

async function download() {
  const response = await fetch(new URL("engine.wasm.gz", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the engine could not be loaded (${response.status})`);
  const length = Number(response.headers.get("content-length"));
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    received += read.value.length;
    tellOfLoading(received <= length ? received / length : null);
  }
  return new Blob(chunks);
}

async function compile() {
  const file = await download();
  const head = new Uint8Array(await file.slice(0, GZIP.length).arrayBuffer());
  const isPacked = GZIP.every((byte, index) => head[index] === byte);
  const stream = isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  return WebAssembly.compileStreaming(
    new Response(stream, { headers: { "content-type": "application/wasm" } }),
  );
}

/** All workers share one module, so that a new one starts at once. */
function compiled() {
  loading ??= compile().catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

// It loads while the first screen is read. A failure is told when the engine is first needed.
compiled().catch(() => {});

/** @type {(hear: (line: string) => void) => import("../page/engine/types.js").Connection} */
export function connect(hear) {
  /** @type {(error: {message?: string}) => void} */
  const fail = (error) => hear(JSON.stringify({ failure: error.message ?? "the engine could not start" }));
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => hear(data));
  worker.addEventListener("error", fail);
  waiting.add(hear);
  const ready = compiled().finally(() => waiting.delete(hear));
  return {
    send: (request) => ready.then((module) => worker.postMessage({ module, request }), fail),
    stop: () => worker.terminate(),
  };
}
