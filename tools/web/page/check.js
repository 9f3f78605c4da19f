// @ts-check
/* global byId, Failure */
/* exported CheckView */
// Checks a solution or a certificate that the user pastes.
"use strict";

/** @implements {View} */
class CheckView {
  constructor() {
    /** @type {Engine | null} */
    this.engine = null;
    byId("check").addEventListener("input", () => this.report("", "", ""));
    byId("check").addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
  }

  hide() {
    byId("check").hidden = true;
  }

  /** @param {Decided} puzzle */
  async show({ engine }) {
    if (engine !== this.engine) this.report("", "", "");
    this.engine = engine;
    byId("check").hidden = false;
  }

  async check() {
    if (!this.engine) return;
    const [text, dashes] = ["solution", "dashes"].map((id) => /** @type {HTMLInputElement} */ (byId(id)).value);
    this.report("hint", "Checking\u2026", "");
    try {
      const { valid, summary, details } = await this.engine.ask("check", { text, dashes });
      this.report(valid ? "good" : "warning", summary, details);
    } catch (error) {
      this.report("warning", Failure.from(error).sentence, "");
    }
    byId("check-status").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} className
   * @param {string} summary
   * @param {string} details
   */
  report(className, summary, details) {
    Object.assign(byId("check-status"), { className, textContent: summary });
    byId("check-details").textContent = details.replace(/^\n/, "");
  }
}
