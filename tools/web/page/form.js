// @ts-check
/* global byId, plainNumbers, TableField */
/* exported RulesForm */
// The form with the rules. Each field has the name of an option, and an empty one leaves it out.
"use strict";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

// These take lists. Every other field of text takes one number.
const LISTS = ["fakes", "goal", "after", "truth", "case", "group", "weights"];

/**
 * @param {Options} options
 * @returns {Options}
 */
function withPlainNumbers(options) {
  const given = new Map(options);
  /** @param {string} text */
  const number = (text) =>
    plainNumbers(text.replace(/^[1-9]\d{0,2}( \d{3})+$/, (all) => all.replace(/ /g, "")), Infinity);
  const coins = Number(number(given.get("coins") || "0")) || 0;
  return options.map(([name, value]) => {
    if (!LISTS.includes(name)) return [name, name === "game" ? value : number(value)];
    if (given.has("game")) return [name, value];
    // A case may end in a label.
    const most = name === "weights" ? 0 : coins;
    return [name, value.replace(name === "case" ? /^[^=]*/ : /.*/, (list) => plainNumbers(list, most))];
  });
}

class RulesForm {
  /** @param {(options: Options) => void} onSolve */
  constructor(onSolve) {
    this.fields = [.../** @type {NodeListOf<Field>} */ (byId("form").querySelectorAll("[name]"))];
    this.goal = /** @type {HTMLSelectElement} */ (this.field("goal"));
    this.k = /** @type {HTMLInputElement} */ (byId("k"));
    this.table = new TableField(/** @type {HTMLTextAreaElement} */ (this.field("game")));
    this.goal.addEventListener("change", () => this.offerK());
    byId("form").addEventListener("input", () => { byId("stale").hidden = false; });
    byId("form").addEventListener("submit", (event) => {
      event.preventDefault();
      onSolve(this.options());
    });
  }

  /** @param {string} name */
  field(name) {
    return this.fields.find((field) => field.name === name);
  }

  offerK() {
    byId("k-label").hidden = !this.goal.querySelector(".with-k:checked");
  }

  /** @returns {Options} */
  options() {
    const k = byId("k-label").hidden ? "" : this.k.value.trim();
    return this.fields.flatMap((field) => {
      if (field.closest(".not-for-a-table")) return [];
      if (field === this.table.field) return field.value.trim() ? [[field.name, field.value]] : [];
      if (field.type === "checkbox") return field.matches(":checked") ? [[field.name, ""]] : [];
      const values = field === this.goal && k ? [`${field.value}:${k}`] : field.value.split("\n");
      return /** @type {Options} */ (values.map((value) => [field.name, value.trim()]).filter(([, value]) => value));
    });
  }

  /**
   * The options of an address as the engine takes them: people also write fixed=true, or fixed=0.
   * @param {Options} options
   * @returns {Options}
   */
  tidied(options) {
    return withPlainNumbers(options).flatMap(([spelt, value]) => {
      const name = spelt === "minimize" ? "minimise" : spelt;
      const field = this.field(name);
      if (!field) return [[name, value]];
      if (field.type !== "checkbox") return value ? [[name, value]] : [];
      return /^(0|false|no|off)$/i.test(value) ? [] : [[name, value.replace(/^(1|true|yes|on)$/i, "")]];
    });
  }

  /** @param {Options} options */
  fill(options) {
    for (const field of this.fields) {
      const values = options.filter(([name]) => name === field.name).map(([, value]) => value);
      if (field instanceof HTMLInputElement && field.type === "checkbox") {
        field.checked = values.length > 0;
      } else if (field === this.goal) {
        [field.value, this.k.value] = [...(values[0] || "").split(":"), ""];
      } else {
        field.value = (field.type === "textarea" ? values.join("\n") : values[0]) || "";
      }
      if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
      if (values.length > 0) this.unfold(field);
    }
    for (const field of [...this.fields, this.k]) {
      field.removeAttribute("aria-invalid");
      field.removeAttribute("aria-describedby");
    }
    this.offerK();
    this.table.hideWhatIsForCoins();
    byId("refusal").hidden = byId("stale").hidden = true;
  }

  /** @param {Field} field */
  unfold(field) {
    const details = field.closest("details");
    if (details) details.open = true;
  }

  /**
   * Puts the engine's message beside the field at fault, or else above the button.
   * @param {Failure} failure
   */
  refuse({ message, option }) {
    const field = option === "goal" && !byId("k-label").hidden ? this.k : this.field(option);
    const refusal = Object.assign(byId("refusal"), { textContent: message, hidden: false });
    if (field) {
      if (field.parentElement) field.parentElement.after(refusal);
      this.unfold(field);
      field.setAttribute("aria-invalid", "true");
      field.setAttribute("aria-describedby", "refusal");
      field.focus();
    } else {
      byId("solve").before(refusal);
    }
    refusal.scrollIntoView({ block: "nearest" });
  }
}
