/* global naming, byId, element, withCommas, titleOf, Board, showPlan, strategyTurn, lessonBlocks */
// Shows the page's one puzzle, or lets the reader choose a cell of its table.
"use strict";

const data = JSON.parse(byId("data").textContent);
Object.assign(naming, { letters: data.letters, first: data.first, listed: data.puzzles.some(({ listed }) => listed) });
if (data.puzzles.some(({ coins }) => coins === 0)) document.querySelector("h1").textContent = "A listed game";
const board = new Board();

const AXES = [
  {
    key: "reference",
    legend: "Is there a reference coin, known to be genuine?",
    label: (count) => (count === 0 ? "No" : `Yes, ${count}`),
  },
  { key: "budget", legend: "How many weighings?", label: String },
  { key: "coins", legend: "How many coins?", label: String },
];

const NO_PUZZLE = { rules: "", summary: "These rules leave no case at all.", verdict: "", notes: "", lesson: "" };

function show(puzzle) {
  const { rules, summary, verdict, notes, lesson } = puzzle || NO_PUZZLE;
  if (puzzle) document.title = titleOf(puzzle, summary);
  byId("rules").textContent = withCommas(rules);
  byId("summary").textContent = summary;
  byId("summary").className = verdict;
  byId("start").textContent = withCommas(notes);
  byId("notes").replaceChildren(...lessonBlocks(lesson, rules + summary + notes));
  byId("notes").hidden = !byId("notes").hasChildNodes();
  showPlan(puzzle);
  const play = (outcomes) => board.show(strategyTurn(puzzle, outcomes, play));
  if (puzzle && puzzle.stages.length > 0) {
    play("");
  } else {
    board.hide();
  }
}

function axisChoices({ key, legend, label }) {
  const values = [...new Set(data.puzzles.map((puzzle) => puzzle[key]))].sort((a, b) => a - b);
  const choices = element("div", "choices", "");
  for (const value of values) {
    const checked = key !== "coins" && value === values[0];
    const choice = element("label", "", "");
    choice.append(
      Object.assign(document.createElement("input"), { type: "radio", name: key, value, checked }),
      element("span", "", label(value)));
    choices.append(choice);
  }
  const group = element("fieldset", "", "");
  group.append(element("legend", "", legend), choices);
  group.hidden = key === "reference" && values.length === 1;
  return group;
}

// Each count of coins shows its verdict under the other choices.
function showChosen() {
  const chosen = new FormData(byId("chooser"));
  const column = new Map(data.puzzles
    .filter((puzzle) => ["reference", "budget"].every((key) => String(puzzle[key]) === chosen.get(key)))
    .map((puzzle) => [String(puzzle.coins), puzzle]));
  for (const input of document.querySelectorAll("[name=coins]")) {
    const verdict = column.has(input.value) ? column.get(input.value).verdict : "void";
    input.nextSibling.className = verdict;
    input.setAttribute("aria-label", `${input.value}, ${verdict}`);
  }
  if (chosen.has("coins")) show(column.get(chosen.get("coins")));
}

/** @param {Event} event */
function goToThePuzzle(event) {
  if (event.type === "submit") event.preventDefault();
  // The arrow keys click too, but without a count of clicks.
  if (event.type === "click" && (event.detail === 0 || !event.target.matches("[name=coins] + span"))) return;
  requestAnimationFrame(() => byId("puzzle").scrollIntoView({ block: "start" }));
}

if (data.table) {
  document.title = data.table;
  byId("rules").textContent = withCommas(data.table);
  byId("chooser").prepend(...AXES.map(axisChoices));
  byId("chooser").addEventListener("change", showChosen);
  byId("chooser").addEventListener("click", goToThePuzzle);
  byId("chooser").addEventListener("submit", goToThePuzzle);
  byId("chooser").hidden = false;
  showChosen();
} else {
  show(data.puzzles[0]);
}
