// @ts-check
/* global naming, byId, write, element, runsText, withCommas, without, drawCoins */
/* exported weighingItem, Board */
// The card with the balance: it draws a turn, and takes the clicks and keys.
"use strict";

/** @type {Record<string, string>} How the balance leans, by sign. These name their buttons too. */
const LEANS = { "<": "lighter", "=": "balanced", ">": "heavier" };

/**
 * @param {Pans} pans
 * @param {string} sign
 * @param {string} remark
 */
function weighingItem(pans, sign, remark) {
  const item = element("li", "", `${pans.test || runsText(pans.left)} `);
  const right = element("span", "", pans.test ? "" : ` ${runsText(pans.right)} `);
  item.append(element("b", "", sign), right, element("span", "hint", remark));
  return item;
}

class Board {
  constructor() {
    /** @type {Turn | null} */
    this.turn = null;
    /** @type {number | null} The moves of the turn that has been asked for, until it is shown. */
    this.awaited = null;
    /** @type {Outcome[]} Those that have a button. */
    this.outcomes = [];
    byId("back").addEventListener("click", (event) => event.detail < 2 && this.stepBack(1));
    byId("restart").addEventListener("click", () => this.stepBack(Infinity));
    document.addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {Outcome[]} outcomes */
  offer(outcomes) {
    if (JSON.stringify(outcomes) === JSON.stringify(this.outcomes)) return;
    this.outcomes = outcomes;
    byId("signs").textContent = outcomes.map(({ sign }) => sign).filter((sign) => sign.length === 1).join(" ");
    byId("outcomes").replaceChildren(...outcomes.map(({ sign, words }, outcome) => {
      const button = document.createElement("button");
      button.type = "button";
      button.append(element("b", "", sign), words && ` ${words[0].toUpperCase()}${words.slice(1)}`);
      if (LEANS[sign]) button.id = LEANS[sign];
      if (sign.length === 1) button.setAttribute("aria-keyshortcuts", sign);
      button.addEventListener("click", (event) => {
        // The second click of a double click would answer a weighing that nobody has seen.
        if (event.detail < 2) this.report(outcome);
      });
      button.addEventListener("pointerenter", () => { byId("balance").className = button.id; });
      button.addEventListener("pointerleave", () => { byId("balance").className = ""; });
      return button;
    }));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    // Some keyboards need AltGr, which counts as Ctrl and Alt, for the signs.
    if (!this.turn || event.metaKey || event.ctrlKey !== event.altKey) return;
    const outcome = this.outcomes.findIndex(({ sign }) => sign === event.key);
    const typing = event.target instanceof Element && event.target.matches("[type=text], textarea, select");
    if (typing) return;
    const held = event.repeat && (outcome >= 0 || event.key === "Enter");
    if (!held && outcome < 0 && event.key !== "Backspace") return;
    event.preventDefault();
    if (held) return;
    byId("game").scrollIntoView({ block: "nearest" });
    if (outcome >= 0) {
      this.report(outcome);
    } else {
      this.stepBack(1);
    }
  }

  /** @param {number} outcome */
  report(outcome) {
    if (!this.turn || !this.turn.report || this.turn.stage.answer || this.awaited !== null) return;
    if (this.turn.stage.next[outcome] < 0) {
      this.warn(`No case gives \u201c${this.outcomes[outcome].words}\u201d here. Weigh again, or step back.`);
      return;
    }
    this.awaited = this.turn.moves.length + 1;
    this.turn.report(outcome);
    this.reveal();
  }

  /** @param {number} steps */
  stepBack(steps) {
    if (!this.turn) return;
    const moves = Math.min(this.turn.moves.length, this.awaited === null ? Infinity : this.awaited);
    if (moves === 0) return;
    this.awaited = Math.max(moves - steps, 0);
    this.turn.backTo(this.awaited);
  }

  // So that the next weighing is seen before it is answered.
  reveal() {
    if (byId("prompt").getBoundingClientRect().top < 0) byId("game").scrollIntoView({ block: "start" });
  }

  /** @param {string} text */
  warn(text) {
    byId("possible").textContent = text;
    byId("possible").className = "warning";
  }

  hide() {
    this.turn = this.awaited = null;
    byId("game").hidden = true;
  }

  /** @param {Turn} turn */
  show(turn) {
    const { stage, moves } = turn;
    const lies = stage.lies || [];
    this.turn = turn;
    this.offer(turn.outcomes);
    byId("game").hidden = false;
    byId("game").className = `card ${turn.report ? "follow" : "choose"} ${stage.answer ? "solved" : ""}`;
    byId("game").classList.toggle("listed", naming.listed);
    write(byId("heading"), withCommas(stage.answer || turn.heading));
    write(byId("task"), [...lies.map((step) => `The outcome of weighing ${step} was false.`), turn.task].join(" "));
    byId("history").replaceChildren(...moves.map(({ pans, outcome, shown }, step) => {
      const { sign, words } = shown || this.outcomes[outcome];
      return weighingItem(pans, sign, lies.includes(step + 1) ? `${words}: false` : words);
    }));
    byId("scene").scrollTop = 0;
    for (const id of ["back", "restart"]) byId(id).toggleAttribute("disabled", moves.length === 0);
    [...byId("outcomes").children].forEach((button, outcome) => {
      button.setAttribute("aria-disabled", String(Boolean(stage.answer) || stage.next[outcome] < 0));
    });
    this.load(stage.answer ? { left: [], right: [] } : stage);
    // The button that was pressed has gone, so the keyboard needs a new place to stand.
    if (this.awaited !== null && (stage.answer || moves.length === 0)) byId("heading").focus({ preventScroll: true });
    this.awaited = null;
  }

  /**
   * Draws these coins on the pans, and the others on the table.
   * @param {Pans} pans
   * @param {number} [outcome] that the balance shows
   */
  load({ left, right }, outcome) {
    if (!this.turn) return;
    const { coins, stage } = this.turn;
    byId("possible").className = "";
    write(byId("possible"), stage.answer ? "" : `Still possible, ${withCommas(stage.possible)}.`);
    if (naming.listed) return;
    byId("balance").className = LEANS[outcome === undefined ? "=" : this.outcomes[outcome].sign] || "";
    drawCoins(byId("left"), left, stage);
    drawCoins(byId("right"), right, stage);
    drawCoins(byId("table"), without(without([[1, coins]], left), right), stage);
    const marks = [...document.querySelectorAll(".coins .coin")].map((coin) => coin.className);
    for (const entry of byId("key").children) {
      entry.toggleAttribute("hidden", !marks.includes(entry.children[0].className));
    }
  }
}
