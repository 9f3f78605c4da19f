// @ts-check
/* global byId, inPageWords */
/* exported Failure, Engine, MISCALCULATES */
// The engine of one puzzle, which runs in a worker.
"use strict";

// WebKit's first compiler for x86-64 lifts the stack pointer above the live frame for one instruction
// after each call. Outside Apple's systems it also signals the worker whenever it has compiled a
// function, and a signal at that instruction overwrites the frame. A page can prevent neither. So there
// two workers do every job, and nothing comes out of the engine unless both say it.
// eslint-disable-next-line no-restricted-globals
const MISCALCULATES = navigator.vendor.startsWith("Apple") && /x86_64|amd64/.test(navigator.platform);
const WORKERS = MISCALCULATES ? [0, 1] : [0];

// Bad input, or a job that was cut short.
class Failure extends Error {
  /** @param {{ error?: string, option?: string, unknown?: string }} reply */
  constructor({ error = "", option = "", unknown }) {
    super(unknown ? `Unknown: ${unknown}.` : inPageWords(error));
    this.unknown = Boolean(unknown);
    this.option = option;
  }

  /**
   * Rethrows anything else, which is a fault of the page.
   * @param {unknown} error
   */
  static from(error) {
    if (error instanceof Failure) return error;
    throw error;
  }

  get sentence() {
    return this.message.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
  }
}

const engineBinary = (async () => {
  const text = atob(byId("wasm").textContent || "");
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const { memory, start, unpack } = /** @type {Unpacker} */ ((await WebAssembly.instantiate(packed)).instance.exports);
  return memory.buffer.slice(start(), start() + unpack());
})();

const workerAddress = URL.createObjectURL(
  new Blob([`${byId("loader").textContent};\n${byId("worker").textContent}`], { type: "text/javascript" }));

/** @returns {Promise<Worker>} It is ready for requests. */
async function startWorker() {
  const worker = new Worker(workerAddress);
  const ready = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.crash ? reject(data.crash) : resolve(worker));
    worker.onerror = () => reject("its worker does not start");
  });
  worker.postMessage(await engineBinary);
  return ready;
}

/**
 * The reply that all the workers gave. Searches that were cut short need not have come equally far.
 * @param {any[]} replies
 */
function agreed(replies) {
  if (replies.length === 1 || new Set(replies.map((reply) => JSON.stringify(reply))).size === 1) return replies[0];
  const open = replies.find(({ verdict }) => verdict === "unknown");
  if (open) return { unknown: open.summary.replace(/^.*?: |\..*$/g, "") };
  return replies.find(({ unknown }) => unknown) || null;
}

// Between two puzzles. They are kept, as the browser optimises the engine only while it runs.
/** @type {Promise<Worker>[]} */
let idleWorkers = WORKERS.map(startWorker);

class Engine {
  /**
   * @param {Options} options
   * @param {(engine: Engine) => void} onChange hears when it starts, advances or finishes a job
   */
  constructor(options, onChange = () => {}) {
    this.options = options;
    this.onChange = onChange;
    /** @type {Promise<Worker>[]} */
    this.workers = [];
    /**
     * In the order of asking, each with its replies by worker.
     * @type {{ job: keyof Jobs, request: any, resolve: (reply: any) => void, reject: (failure: Failure) => void,
     *   replies: Map<number, any> }[]}
     */
    this.waiting = [];
    /** @type {Progress | null} The last that was heard of the latest job. */
    this.progress = null;
  }

  /**
   * Rejects with a Failure.
   * @template {keyof Jobs} Name
   * @param {Name} job
   * @param {Jobs[Name][0]} request
   * @returns {Promise<Jobs[Name][1]>}
   */
  ask(job, request) {
    if (this.workers.length === 0) this.workers = WORKERS.map((number) => this.start(number));
    for (const starting of this.workers) {
      starting.then(
        (worker) => worker.postMessage(JSON.stringify({ job, options: this.options, ...request })),
        (error) => this.stop(`this browser cannot run the engine, and may be too old (${error})`));
    }
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ job, request, resolve, reject, replies: new Map() }) === 1) this.progress = null;
      this.onChange(this);
    });
  }

  /** @param {number} number */
  async start(number) {
    const worker = await (idleWorkers.pop() || startWorker());
    worker.onmessage = ({ data }) => this.hear(number, data);
    worker.onerror = ({ message }) => this.hear(number, { crash: message || "no worker" });
    return worker;
  }

  /**
   * @param {number} number of the worker
   * @param {EngineMessage} message
   */
  hear(number, { reply, progress, crash }) {
    if (crash) this.stop(`the browser ended the search (${crash})`);
    if (progress) this.progress = MISCALCULATES ? { positions: progress.positions } : progress;
    const asker = reply && this.waiting.find(({ replies }) => !replies.has(number));
    if (asker && asker.replies.set(number, reply).size === WORKERS.length) {
      const answer = agreed([...asker.replies.values()]);
      if (!answer) return this.stop("this browser may miscalculate, so it works twice, and the results differ");
      this.waiting.shift();
      if ("error" in answer || "unknown" in answer) {
        asker.reject(new Failure(answer));
      } else {
        asker.resolve(answer);
      }
    }
    return this.onChange(this);
  }

  /**
   * Ends the jobs, and with them all that has been found. A later request starts anew.
   * @param {string} cause
   */
  stop(cause) {
    for (const { reject } of this.waiting) reject(new Failure({ unknown: cause }));
    this.close(true);
  }

  // What the Stop button does. If a file is being made, the moves that wait behind it are made all the same.
  interrupt() {
    const saving = this.waiting.some(({ job }) => job === "write" || job === "prove");
    const moves = this.waiting.filter(({ job }) => saving && ["play", "challenge", "weigh"].includes(job));
    this.waiting = this.waiting.filter((asker) => !moves.includes(asker));
    this.stop(saving ? "it was stopped" : "the search was stopped");
    for (const { job, request, resolve, reject } of moves) this.ask(job, request).then(resolve, reject);
  }

  // As stop(), but those who wait never hear of it. Only ending a worker interrupts it.
  close(endWorkers = this.waiting.length > 0) {
    if (endWorkers) {
      for (const starting of this.workers) {
        starting.then((worker) => {
          worker.onmessage = worker.onerror = null;
          worker.terminate();
        }, () => {});
      }
    } else if (this.workers.length > 0) {
      idleWorkers = this.workers;
    }
    this.workers = [];
    this.waiting = [];
    this.onChange(this);
  }
}
