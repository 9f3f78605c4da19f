// @ts-check
/* global byId, element, runsText, withCommas, weighingItem */
/* exported showPlan, strategyTurn */
// One puzzle's strategy, played an outcome at a time.
"use strict";

/** @param {Puzzle | undefined} puzzle */
function showPlan(puzzle) {
  const { plan, decoding, outcomes } = puzzle || { plan: [], decoding: [], outcomes: [] };
  byId("plan-key").textContent = `${outcomes.map(({ sign, words }) => `${sign} is ${words}`).join(", ")}.`;
  byId("plan").hidden = plan.length === 0;
  byId("plan-list").replaceChildren(...plan.map((pans) => weighingItem(pans, "v", "")));
  byId("decoding").replaceChildren(...decoding.map((row) => element("li", "", withCommas(row))));
}

/**
 * Follows the outcomes as far as they can occur.
 * @param {Puzzle} puzzle which has stages
 * @param {string} outcomes as signs, with spaces between them if some sign is longer than a character
 * @param {(outcomes: string) => void} go shows the turn after other outcomes
 * @returns {Turn & {rest: string}} with the outcomes that could not be followed
 */
function strategyTurn(puzzle, outcomes, go) {
  /** @type {Move[]} */
  const moves = [];
  let stage = puzzle.stages[0];
  const gap = puzzle.outcomes.some(({ sign }) => sign.length > 1) ? " " : "";
  const signs = outcomes.split(gap).filter(Boolean);
  for (const reported of signs) {
    const outcome = puzzle.outcomes.findIndex(({ sign }) => sign === reported);
    if (stage.answer || !(stage.next[outcome] >= 0)) break;
    moves.push({ pans: stage, outcome });
    stage = puzzle.stages[stage.next[outcome]];
  }
  const ending = moves.length < puzzle.plan.length ? "The rest of the plan cannot change that." : "";
  return {
    coins: puzzle.coins + puzzle.reference,
    outcomes: puzzle.outcomes,
    stage,
    moves,
    rest: signs.slice(moves.length).join(gap),
    heading: `Weighing ${moves.length + 1}`,
    task: stage.answer
      ? ending
      : `Put ${runsText(stage.left)} on the left pan and ${runsText(stage.right)} on the right.`,
    backTo: (length) => go(signs.slice(0, length).join(gap)),
    report: (outcome) => go([...signs.slice(0, moves.length), puzzle.outcomes[outcome].sign].join(gap)),
  };
}
