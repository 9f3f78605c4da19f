// @ts-check
/* global byId */
/* exported ProgressBar */
// The bar with the Stop button, which appears once the engine has been busy for a moment.
"use strict";

class ProgressBar {
  constructor() {
    /** @type {Engine | null} While it is busy. */
    this.engine = null;
    this.since = 0;
    this.timer = 0;
    byId("stop").addEventListener("click", () => this.stop());
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.stop());
  }

  stop() {
    if (this.engine) this.engine.interrupt();
  }

  /** @param {Engine} engine */
  watch(engine) {
    if (engine.waiting.length === 0) {
      clearInterval(this.timer);
      this.engine = null;
      if (document.activeElement === byId("stop")) byId("result").focus({ preventScroll: true });
      byId("busy").hidden = true;
    } else if (!this.engine) {
      this.engine = engine;
      this.since = performance.now();
      this.timer = setInterval(() => this.draw(engine.progress), 400);
    }
  }

  /** @param {Progress | null} progress */
  draw(progress) {
    const { positions, interval } = progress || { positions: 0, interval: "" };
    const seconds = Math.floor((performance.now() - this.since) / 1000);
    byId("busy").hidden = false;
    byId("so-far").textContent = [
      `${seconds} s`,
      positions > 0 && `${positions.toLocaleString("en")} positions`,
      interval && `it takes ${interval}`,
    ].filter(Boolean).join(", ");
  }
}
