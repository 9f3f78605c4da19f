// @ts-check
/* eslint-env worker */
// Runs the engine, one request after another. Emscripten's loader comes before this in the worker.
"use strict";

/**
 * @typedef {object} Instance The other end is wasm/host.cpp.
 * @property {Uint8Array} request
 * @property {(done: boolean, json: Uint8Array) => void} receive
 * @property {() => void} _respond
 */

/** @type {Instance} */
let instance;

/** @param {ArrayBuffer} binary */
async function load(binary) {
  const compiled = await WebAssembly.compile(binary);
  instance = await Reflect.get(self, "loadEngine")({
    /** @type {(imports: WebAssembly.Imports, take: (made: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, take) => take(new WebAssembly.Instance(compiled, imports)),
  });
  instance.receive = (done, json) => {
    postMessage({ [done ? "reply" : "progress"]: JSON.parse(new TextDecoder().decode(json)) });
  };
  postMessage({});
}

// The first message is the WebAssembly, and each later one a request.
onmessage = async ({ data }) => {
  try {
    if (instance) {
      instance.request = new TextEncoder().encode(data);
      instance._respond();
    } else {
      await load(data);
    }
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
