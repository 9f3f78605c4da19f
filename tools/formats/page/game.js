// @ts-check
/* global byId, element, runsText, withCommas, weighingItem */
/* exported showPlan, strategyTurn */
// One puzzle's strategy, played an outcome at a time.
"use strict";

/** @param {Partial<Puzzle>} puzzle */
function showPlan(puzzle = {}) {
  const { plan = [], decoding = [], outcomes = [], noun = "Weighing", key = "" } = puzzle;
  const signs = outcomes.map(({ sign, words }) => `${sign} is ${words}`).join(", ");
  byId("plan-key").textContent = puzzle.listed ? key : `${signs}.`;
  byId("plan-heading").textContent = `All ${noun.toLowerCase()}s, fixed in advance`;
  byId("plan").hidden = plan.length === 0;
  byId("plan-list").replaceChildren(...plan.map((pans) => weighingItem(pans, pans.test ? "" : "v", "")));
  byId("decoding").replaceChildren(...decoding.map((row) => element("li", "", withCommas(row))));
}

/**
 * Follows the outcomes as far as they can occur.
 * @param {Puzzle} puzzle which has stages
 * @param {string} outcomes as signs, with spaces between them if some sign is longer than a character; where
 *   tests go by name, as their places among those of each test
 * @param {(outcomes: string) => void} go shows the turn after other outcomes
 * @returns {Turn & {rest: string}} with the outcomes that could not be followed
 */
function strategyTurn(puzzle, outcomes, go) {
  /** @type {Move[]} */
  const moves = [];
  let stage = puzzle.stages[0];
  const gap = puzzle.listed || puzzle.outcomes.some(({ sign }) => sign.length > 1) ? " " : "";
  const offered = () => (puzzle.listed ? (stage.shows || []).map((sign) => ({ sign, words: "" })) : puzzle.outcomes);
  /** @param {number} outcome */
  const written = (outcome) => (puzzle.listed ? String(outcome) : puzzle.outcomes[outcome].sign);
  const signs = outcomes.split(gap).filter(Boolean);
  for (const reported of signs) {
    const outcome = offered().findIndex((_, at) => written(at) === reported);
    if (stage.answer || !(stage.next[outcome] >= 0)) break;
    moves.push({ pans: stage, outcome, shown: offered()[outcome] });
    stage = puzzle.stages[stage.next[outcome]];
  }
  const ending = moves.length < puzzle.plan.length ? "The rest of the plan cannot change that." : "";
  return {
    coins: puzzle.coins + puzzle.reference,
    outcomes: offered(),
    stage,
    moves,
    rest: signs.slice(moves.length).join(gap),
    heading: `${puzzle.noun || "Weighing"} ${moves.length + 1}`,
    task: stage.answer
      ? ending
      : stage.task || `Put ${runsText(stage.left)} on the left pan and ${runsText(stage.right)} on the right.`,
    backTo: (length) => go(signs.slice(0, length).join(gap)),
    report: (outcome) => go([...signs.slice(0, moves.length), written(outcome)].join(gap)),
  };
}
