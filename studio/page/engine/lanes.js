// Asking the engines. One serves the desk and one sets pages, so that a click never waits for a preview.
import { redraw } from "../parts/view.js";
import { WHEN_IT_FAILS, connect } from "./host.js";

/**
 * @import {Connection, Project, Requests, Trouble} from "./types.js"
 * @typedef {{project?: Project, sheet?: number}} About
 * @typedef {{doing: string, share: ?number, isLong: boolean, end: (answer: any) => void}} Task
 */

/** Work that ends sooner than this needs no word of progress. */
const LONG_MS = 500;

/** Why a request got no reply. It has no troubles if it was cancelled. */
export class Refusal extends Error {
  /** @param {Trouble[]} troubles */
  constructor(troubles) {
    super(troubles[0]?.cause ?? "cancelled");
    this.troubles = troubles;
  }
}

/**
 * The troubles of something that was caught. Any other error is a fault of the page, and is thrown on.
 * @type {(error: unknown) => Trouble[]}
 */
export function troublesOf(error) {
  if (error instanceof Refusal) return error.troubles;
  throw error;
}

/** One engine, which takes its requests in turn. It is started again whenever it has been stopped. */
class Lane {
  /** @type {?Connection} */
  connection = null;
  /** @type {?Task} */
  task = null;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();

  /**
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Requests[Name][0]} details
   * @param {About} about
   * @param {string} doing What to say if it takes long.
   * @returns {Promise<Requests[Name][1]>}
   */
  ask(name, details, { project, sheet = 0 }, doing) {
    const request = {
      ask: { for: name, ...details },
      editions: project?.editions,
      files_id: project?.filesId,
      sheet,
    };
    const answered = this.queue.then(async () => {
      let answer = await this.exchange(request, doing);
      if (answer.needs_files) answer = await this.exchange({ ...request, files: project?.files }, doing);
      if (answer.troubles) throw new Refusal(answer.troubles);
      return answer.reply;
    });
    this.queue = answered.catch(() => {});
    return answered;
  }

  /** @type {(request: object, doing: string) => Promise<any>} */
  exchange(request, doing) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        task.isLong = true;
        redraw();
      }, LONG_MS);
      /** @type {Task} */
      const task = {
        doing,
        share: null,
        isLong: false,
        end: (answer) => {
          clearTimeout(timer);
          this.task = null;
          if (task.isLong) redraw();
          resolve(answer);
        },
      };
      this.task = task;
      this.connected().send(JSON.stringify(request));
    });
  }

  connected() {
    if (this.connection) return this.connection;
    // An engine that was stopped may still have a line on its way.
    const connection = connect((line) => this.connection === connection && this.hear(JSON.parse(line)));
    this.connection = connection;
    return connection;
  }

  /** @param {any} message */
  hear(message) {
    if ("failure" in message) {
      this.stop([
        {
          cause: `That could not be finished (${message.failure})`,
          fix: `Nothing is lost. ${WHEN_IT_FAILS}`,
        },
      ]);
    } else if (message.progress && this.task) {
      Object.assign(this.task, message.progress);
      redraw();
    } else {
      this.task?.end(message);
    }
  }

  /**
   * Ends the engine, and with it what it is doing.
   * @param {Trouble[]} troubles
   */
  stop(troubles = []) {
    this.connection?.stop();
    this.connection = null;
    this.task?.end({ troubles });
  }
}

export const deskLane = new Lane();
export const pressLane = new Lane();

addEventListener("pagehide", () => [deskLane, pressLane].forEach((lane) => lane.stop()));
