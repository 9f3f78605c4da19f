// @ts-check
/* global byId, element, runsText, withCommas, OUTCOMES, weighingItem */
/* exported showPlan, strategyTurn */
// One puzzle's strategy, played an outcome at a time.
"use strict";

/** @param {Puzzle | undefined} puzzle */
function showPlan(puzzle) {
  const { plan, decoding } = puzzle || { plan: [], decoding: [] };
  byId("plan").hidden = plan.length === 0;
  byId("plan-list").replaceChildren(...plan.map((pans) => weighingItem(pans, "v", "")));
  byId("decoding").replaceChildren(...decoding.map((row) => element("li", "", withCommas(row))));
}

/**
 * Follows the outcomes as far as they can occur.
 * @param {Puzzle} puzzle which has stages
 * @param {string} outcomes as signs
 * @param {(outcomes: string) => void} go shows the turn after other outcomes
 * @returns {Turn}
 */
function strategyTurn(puzzle, outcomes, go) {
  /** @type {Move[]} */
  const moves = [];
  let stage = puzzle.stages[0];
  for (const reported of outcomes) {
    const outcome = OUTCOMES.findIndex(({ sign }) => sign === reported);
    if (stage.answer || stage.next[outcome] < 0) break;
    moves.push({ pans: stage, outcome });
    stage = puzzle.stages[stage.next[outcome]];
  }
  const ending = moves.length < puzzle.plan.length ? "The rest of the plan cannot change that." : "";
  return {
    coins: puzzle.coins + puzzle.reference,
    stage,
    moves,
    heading: `Weighing ${moves.length + 1}`,
    task: stage.answer
      ? ending
      : `Put ${runsText(stage.left)} on the left pan and ${runsText(stage.right)} on the right.`,
    backTo: (length) => go(outcomes.slice(0, length)),
    report: (outcome) => go(outcomes.slice(0, moves.length) + OUTCOMES[outcome].sign),
  };
}
