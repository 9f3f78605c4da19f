/* exported MOST_COINS_DRAWN, naming, byId, write, element, runsText, withCommas, titleOf, contains, without,
   drawCoins */
// Sets of coins, which are ascending lists of runs [low, high], as text and as drawings.
"use strict";

// Past this many coins in one place, each run is drawn as one piece.
const MOST_COINS_DRAWN = 45;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

// Text only ever enters the page as text, here or through textContent. No line breaks within a long number or a run.
function write(place, text) {
  place.replaceChildren(...text.split(/(\d+\u2013\d+|\d{4,})/).map((piece, at) =>
    (at % 2 === 0 ? piece : Object.assign(document.createElement("data"), { value: piece, textContent: piece })))
    .filter(Boolean));
  return place;
}

function element(tag, className, text) {
  return write(Object.assign(document.createElement(tag), { className }), text);
}

// What the page's data calls the coins. Where tests are `listed` by name, their text stays as it is.
const naming = { letters: "", first: 1, listed: false, weights: /** @type {Weights} */ ([]) };

function nameOf(coin) {
  return naming.letters[coin - 1] || String(coin - 1 + naming.first);
}

function coinsOf([low, high]) {
  return Array.from({ length: high - low + 1 }, (_, offset) => low + offset);
}

function runsText(runs) {
  const spelt = (run) => run[1] - run[0] < 4 || naming.letters;
  return runs.flatMap((run) => (spelt(run) ? coinsOf(run).map(nameOf) : run.map(nameOf).join("\u2013"))).join(", ");
}

/**
 * Puts the lists in a text of the program into the notation of runsText.
 * @param {string} text
 * @returns {string}
 */
function withCommas(text) {
  if (naming.listed) return text;
  const between = naming.letters ? /(\b[^\Wv\d]) (?=[^\Wv\d]\b)/g : /(\d) (?=\d)/g;
  return text.replace(between, "$1, ").replace(/(\w)\.\.(?=\w)/g, "$1\u2013");
}

/**
 * @param {{ coins: number }} puzzle
 * @param {string} summary
 */
function titleOf({ coins }, summary) {
  return `${coins === 0 ? "A listed game" : `${coins} coin${coins === 1 ? "" : "s"}`}. ${summary}`;
}

/**
 * The index of the first run that does not end before `coin`. A plan's sets have thousands of runs.
 * @param {Runs} runs
 * @param {number} coin
 */
function runFrom(runs, coin) {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = runs[middle][1] < coin ? [middle + 1, high] : [low, middle];
  }
  return low;
}

function contains(runs, coin) {
  const run = runs[runFrom(runs, coin)];
  return run !== undefined && run[0] <= coin;
}

// Cuts the runs wherever one of `others` starts or ends.
function cut(runs, others) {
  return runs.flatMap(([low, high]) => {
    const edges = others.slice(runFrom(others, low), runFrom(others, high) + 1).flatMap(([from, to]) => [from, to + 1]);
    const starts = [...new Set([low, ...edges.filter((edge) => low < edge && edge <= high), high + 1])];
    return starts.slice(1).map((end, at) => [starts[at], end - 1]);
  });
}

function without(runs, others) {
  return cut(runs, others).filter(([low]) => !contains(others, low));
}

// Draws the coins in `place`, each marked with what the stage knows of it.
function drawCoins(place, runs, stage) {
  const count = runs.reduce((sum, [low, high]) => sum + high - low + 1, 0);
  const pieces = count <= MOST_COINS_DRAWN
    ? runs.flatMap(coinsOf).map((coin) => [coin, coin])
    : [stage.heavy, stage.light, stage.named || [], naming.weights].reduce(cut, runs);
  place.replaceChildren(...pieces.slice(0, MOST_COINS_DRAWN).map(([low, high]) => {
    const coin = element("span", "coin", low === high ? nameOf(low) : `${nameOf(low)}\u2013${nameOf(high)}`);
    coin.classList.toggle("heavy", contains(stage.heavy, low));
    coin.classList.toggle("light", contains(stage.light, low));
    coin.classList.toggle("found", contains(stage.named || [], low));
    const weight = naming.weights[runFrom(naming.weights, low)];
    if (weight) coin.append(" ", element("i", "", weight[2]));
    return coin;
  }));
  if (pieces.length > MOST_COINS_DRAWN) place.append(element("span", "hint", `\u2026 ${count} in all`));
}
