// @ts-check
/* global byId, DecompressionStream */
/* exported Failure, Engine */
// The engine of one puzzle, which runs in a worker.
"use strict";

// Bad input, or a job that was cut short.
class Failure extends Error {
  /** @param {{ error?: string, option?: string, unknown?: string }} reply */
  constructor({ error = "", option = "", unknown }) {
    super(unknown ? `Unknown: ${unknown}.` : error);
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
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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

// Between two puzzles. It is kept, as the browser optimises the engine only while it runs.
/** @type {Promise<Worker> | null} */
let idleWorker = startWorker();

class Engine {
  /**
   * @param {Options} options
   * @param {(engine: Engine) => void} onChange hears when it starts, advances or finishes a job
   */
  constructor(options, onChange = () => {}) {
    this.options = options;
    this.onChange = onChange;
    /** @type {Promise<Worker> | null} */
    this.worker = null;
    /** @type {{ resolve: (reply: any) => void, reject: (failure: Failure) => void }[]} In the order of asking. */
    this.waiting = [];
    /** @type {Progress | null} The last that was heard of the latest job. */
    this.progress = null;
    /** @type {Set<string>} What the command line would print on standard error. */
    this.notes = new Set();
  }

  /**
   * Rejects with a Failure.
   * @template {keyof Jobs} Name
   * @param {Name} job
   * @param {Jobs[Name][0]} request
   * @returns {Promise<Jobs[Name][1]>}
   */
  ask(job, request) {
    if (!this.worker) this.worker = this.start();
    this.worker.then(
      (worker) => worker.postMessage(JSON.stringify({ job, options: this.options, ...request })),
      (error) => this.stop(`this browser cannot run the engine, and may be too old (${error})`));
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ resolve, reject }) === 1) this.progress = null;
      this.onChange(this);
    });
  }

  async start() {
    const starting = idleWorker || startWorker();
    idleWorker = null;
    const worker = await starting;
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = ({ message }) => this.hear({ crash: message || "no worker" });
    return worker;
  }

  /** @param {EngineMessage} message */
  hear({ reply, progress, note, crash }) {
    if (crash) this.stop(`the browser ended the search (${crash})`);
    if (note) this.notes.add(note.replace(/^assay: note: /, "Note: "));
    if (progress) this.progress = progress;
    const asker = reply && this.waiting.shift();
    if (asker && ("error" in reply || "unknown" in reply)) {
      asker.reject(new Failure(reply));
    } else if (asker) {
      asker.resolve(reply);
    }
    this.onChange(this);
  }

  /**
   * Ends the jobs, and with them all that has been found. A later request starts anew.
   * @param {string} cause
   */
  stop(cause) {
    for (const { reject } of this.waiting) reject(new Failure({ unknown: cause }));
    this.close(true);
  }

  // The same, but those who wait never hear of it. Only ending a worker interrupts it.
  close(endWorker = this.waiting.length > 0) {
    if (this.worker && endWorker) {
      this.worker.then((worker) => {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      }, () => {});
    } else if (this.worker) {
      idleWorker = this.worker;
    }
    this.worker = null;
    this.waiting = [];
    this.onChange(this);
  }
}
