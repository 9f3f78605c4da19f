// @ts-check
/* global byId, inPageWords, Failure */
/* exported CheckView */
// Checks a solution or a certificate that the user pastes.
"use strict";

/**
 * The text is too long for the address. Where storage is forbidden or full, it is not kept.
 * @param {HTMLTextAreaElement} field
 */
async function keepOverReload(field) {
  field.value = sessionStorage.getItem(field.id) || "";
  addEventListener("pagehide", () => sessionStorage.setItem(field.id, field.value));
}

/** @implements {View} */
class CheckView {
  constructor() {
    /** @type {Engine | null} */
    this.engine = null;
    this.edits = 0;
    byId("check").addEventListener("input", () => this.clear());
    keepOverReload(/** @type {HTMLTextAreaElement} */ (byId("solution"))).catch(() => {});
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
    if (engine !== this.engine) this.clear();
    this.engine = engine;
    byId("check").hidden = false;
  }

  // A report, or one that is on its way, must not pass for that of another text or puzzle.
  clear() {
    this.edits += 1;
    this.report("", "", "");
  }

  async check() {
    if (!this.engine) return;
    const [text, dashes] = ["solution", "dashes"].map((id) => /** @type {HTMLInputElement} */ (byId(id)).value);
    this.report("hint", "Checking\u2026", "");
    const edits = this.edits;
    const { valid, summary, details } = await this.engine.ask("check", { text, dashes })
      .catch((error) => ({ valid: false, summary: Failure.from(error).sentence, details: "" }));
    if (edits !== this.edits) return;
    this.report(valid ? "good" : "warning", inPageWords(summary), inPageWords(details));
    if (summary.includes("--dashes")) byId("dashes").focus();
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
