// Where the engine runs: here in the program that serves this page. The static studio has another file of this name.
import { newId } from "../work/chance.js";

/** @import {Connection} from "./types.js" */

export const WHEN_IT_FAILS = "Check that the lampwright program is still running, and try again.";

/** Where the program serves the studio if it can. A browser keeps work apart by the address. */
export const USUAL_ORIGIN = "http://127.0.0.1:5267";

/** @type {(hear: (line: string) => void) => Connection} */
export function connect(hear) {
  const address = `engines/${newId()}`;

  /** @type {(request: string) => Promise<void>} */
  async function relay(request) {
    const response = await fetch(address, { method: "POST", body: request });
    const line = await response.text();
    if (!response.ok) throw new Error(line);
    hear(line);
    // An empty request waits for the engine's next line.
    if (line.startsWith('{"progress"')) await relay("");
  }

  return {
    send: (request) => relay(request).catch((error) => hear(JSON.stringify({ failure: error.message }))),
    // If the server is gone, so is its engine.
    stop: () => fetch(address, { method: "DELETE", keepalive: true }).catch(() => {}),
  };
}
