// @ts-check
/* eslint-env worker */
// Runs the engine, one request after another. Emscripten's loader comes before this in the worker.
"use strict";

/**
 * @typedef {object} Instance The other end is wasm/main.cpp.
 * @property {Uint8Array} request
 * @property {(done: boolean, json: Uint8Array) => void} receive
 * @property {() => void} _respond
 */

/** @type {Promise<Instance>} */
let loaded;

/**
 * @param {ArrayBuffer} wasmBinary
 * @returns {Promise<Instance>}
 */
async function load(wasmBinary) {
  /** @type {(settings: object) => Promise<Instance>} */
  const loadEngine = Reflect.get(self, "loadEngine");
  const instance = await loadEngine({ wasmBinary, printErr: (/** @type {string} */ note) => postMessage({ note }) });
  instance.receive = (done, json) => {
    postMessage({ [done ? "reply" : "progress"]: JSON.parse(new TextDecoder().decode(json)) });
  };
  return instance;
}

// The first message is the WebAssembly, and each later one a request.
onmessage = async ({ data }) => {
  try {
    if (!loaded) loaded = load(data);
    const instance = await loaded;
    if (typeof data !== "string") return;
    instance.request = new TextEncoder().encode(data);
    instance._respond();
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
