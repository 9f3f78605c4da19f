// @ts-check
/* global byId, Failure */
/* exported TableField */
// The table of a listed game, which is pasted or opened.
"use strict";

// The options that a listed game shares with coins.
const SHARED_OPTIONS = ["game", "weighings", "fixed", "lies", "after", "truth", "minimise", "time-limit",
  "memory-limit", "seed"];

// A longer table stays out of the field and the address, where a short note stands for it.
const LONGEST_TABLE_SHOWN = 20000;
const NOTE = /^\(table \d+: .*\)$/;

class TableField {
  /** @param {HTMLTextAreaElement} field */
  constructor(field) {
    this.field = field;
    /** @type {Map<string, string>} By their notes. */
    this.kept = new Map();
    field.addEventListener("input", () => this.take(field.value, "pasted"));
    const chooser = /** @type {HTMLInputElement} */ (byId("table-file"));
    chooser.addEventListener("change", () => {
      const [file] = chooser.files || [];
      if (!file) return;
      // This goes by the byte-order mark, which file.text() does not.
      const reader = new FileReader();
      reader.onload = () => this.take(String(reader.result), file.name);
      reader.readAsText(file);
      chooser.value = "";
    });
  }

  /**
   * @param {string} text
   * @param {string} name
   */
  take(text, name) {
    const note = `(table ${Date.now()}: ${name}, ${Math.ceil(text.length / 1000)} kB)`;
    if (text.length > LONGEST_TABLE_SHOWN) this.kept.set(note, text);
    const shown = this.kept.has(note) ? note : text;
    if (this.field.value !== shown) this.field.value = shown;
    this.hideWhatIsForCoins();
  }

  hideWhatIsForCoins() {
    const listed = this.field.value.trim() !== "";
    for (const label of byId("form").querySelectorAll("label")) {
      const field = label.querySelector("[name]");
      const forCoins = field ? !SHARED_OPTIONS.includes(field.getAttribute("name") || "") : label.id === "k-label";
      label.classList.toggle("not-for-a-table", listed && forCoins);
    }
  }

  /**
   * The options with the table itself in place of its note. Throws if the page no longer has it.
   * @param {Options} options
   * @returns {Options}
   */
  inFull(options) {
    return options.map(([name, value]) => {
      if (name !== "game" || !NOTE.test(value)) return [name, value];
      const text = this.kept.get(value);
      if (!text) throw new Failure({ error: "The table was too long for the address. Open it again.", option: name });
      return [name, text];
    });
  }
}
