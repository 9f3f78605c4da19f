// @ts-check
/* global byId, element, showPlan, strategyTurn, lessonBlocks, goTo, isHere, Failure */
/* exported SolutionView */
// The solver's own answer: its strategy to step through, its explanation and its files.
"use strict";

const FILES = [
  { format: "json", name: "result.json", type: "application/json" },
  { format: "svg", name: "strategy.svg", type: "image/svg+xml" },
  { format: "text", name: "strategy.txt", type: "text/plain" },
  { format: "recipe", name: "recipe.txt", type: "text/plain" },
  { format: "latex", name: "strategy.tex", type: "application/x-tex" },
  { format: "certificate", name: "certificate.jsonl", type: "application/jsonl" },
];

/** @implements {View} */
class SolutionView {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** @type {Decided | null} */
    this.puzzle = null;
    this.saved = ""; // the address of the last download
    for (const file of FILES) {
      byId(`save-${file.format}`).addEventListener("click", () => this.work((puzzle) => this.save(puzzle, file)));
    }
    byId("prove").addEventListener("click", () => this.work(({ engine }) => engine.ask("prove", {})));
    byId("recipe").addEventListener("toggle", () => this.showRecipe());
    byId("explain").addEventListener("click", () => this.puzzle && this.explain(this.puzzle, true));
  }

  hide() {
    showPlan(undefined);
    byId("why").hidden = byId("files").hidden = byId("recipe").hidden = true;
  }

  /**
   * @param {Decided} puzzle
   * @param {Place} place
   */
  async show(puzzle, place) {
    if (puzzle.verdict === "unknown") return;
    const played = puzzle.verdict === "feasible" ? this.play(puzzle, place) : null;
    if (puzzle !== this.puzzle) {
      this.puzzle = puzzle;
      byId("files-status").textContent = byId("recipe-text").textContent = "";
      byId("recipe").removeAttribute("open");
      byId("save-recipe").hidden = true;
      this.explain(puzzle, false);
    }
    try {
      await played;
    } finally {
      if (isHere(place)) byId("why").hidden = byId("files").hidden = false;
    }
  }

  /**
   * @param {Decided} puzzle
   * @param {Place} place
   */
  async play({ engine }, place) {
    const strategy = await engine.ask("play", { outcomes: place.outcomes });
    if (!isHere(place)) return;
    const turn = strategyTurn(strategy, place.outcomes, (outcomes) => goTo({ outcomes }));
    showPlan(strategy);
    byId("recipe").hidden = byId("save-recipe").hidden = Boolean(strategy.listed) || strategy.plan.length > 0;
    this.board.show(turn);
    if (turn.rest) this.board.warn(`The address has more outcomes, but no case gives them: ${turn.rest}`);
  }

  /**
   * @param {Decided} puzzle
   * @param {boolean} patient or else it gives up soon, as it keeps the player waiting
   */
  async explain({ engine, rules, summary, notes }, patient) {
    byId("explain").hidden = true;
    byId("notes").replaceChildren(element("p", "hint", "Working it out\u2026"));
    try {
      const { text } = await engine.ask("explain", { patient });
      byId("notes").replaceChildren(...lessonBlocks(text, rules + summary + notes));
    } catch (error) {
      const { unknown, sentence } = Failure.from(error);
      const excuse = unknown && !patient ? "The explanation needs a search of its own." : sentence;
      byId("notes").replaceChildren(element("p", "hint", excuse));
      byId("explain").hidden = !unknown;
    }
  }

  async showRecipe() {
    const { puzzle } = this;
    if (!puzzle || !byId("recipe").hasAttribute("open")) return;
    byId("recipe-text").textContent = "Working it out\u2026";
    const { text } = await puzzle.engine.ask("write", { format: "recipe" })
      .catch((error) => ({ text: Failure.from(error).sentence }));
    if (puzzle === this.puzzle) byId("recipe-text").textContent = text;
  }

  /** @param {(puzzle: Decided) => Promise<{ valid: boolean, summary: string }>} job */
  async work(job) {
    if (!this.puzzle) return;
    const status = Object.assign(byId("files-status"), { textContent: "Working\u2026", className: "hint" });
    const { valid, summary } = await job(this.puzzle).catch((error) => (
      { valid: false, summary: Failure.from(error).sentence }));
    Object.assign(status, { textContent: summary, className: valid ? "good" : "warning" });
  }

  /**
   * @param {Decided} puzzle
   * @param {typeof FILES[0]} file
   */
  async save({ engine, coins }, { format, name, type }) {
    const { text, lacks } = await engine.ask("write", { format });
    const download = coins === 0 ? `game-${name}` : `${coins}-coins-${name}`;
    URL.revokeObjectURL(this.saved);
    this.saved = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement("a"), { href: this.saved, download }).click();
    return { valid: true, summary: `Wrote ${download}.${lacks && ` It is shortened: ${lacks}.`}` };
  }
}
