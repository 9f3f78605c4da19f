// @ts-check
/* global byId, Board, readAddress, addressOf, goTo, isHere, Failure, Engine, ProgressBar, RulesForm, decide,
   SolutionView, ChallengeView, CheckView */
// Shows whatever the address holds. Every action changes the address first.
"use strict";

const TITLE = document.title;
const board = new Board();
const progressBar = new ProgressBar();

/** @type {Map<string, View>} By the address's `view`. */
const views = new Map(Object.entries({
  solution: new SolutionView(board),
  challenge: new ChallengeView(board),
  check: new CheckView(),
}));

/** @type {{ address: string, engine: Engine, decided: Promise<Decided | null> } | null} */
let current = null;
/** @type {View | null} */
let visible = null;

const form = new RulesForm((options) => {
  closePuzzle();
  goTo({ options, outcomes: "", tried: [] });
  if (options.length === 0) form.refuse(new Failure({ error: "Give the number of coins.", option: "coins" }));
});

/** @param {View | null} view */
function switchTo(view) {
  if (view === visible) return;
  if (visible) visible.hide();
  board.hide();
  visible = view;
}

function closePuzzle() {
  if (current) current.engine.close();
  current = null;
  switchTo(null);
  byId("views").hidden = byId("result").hidden = true;
  document.title = TITLE;
}

/**
 * Null where the options state no puzzle.
 * @param {Options} options
 * @returns {Promise<Decided | null>}
 */
async function puzzleOf(options) {
  const address = addressOf({ options });
  if (current && current.address === address) return current.decided;
  closePuzzle();
  form.fill(options);
  if (options.length === 0) return null;
  const engine = new Engine(options, (changed) => progressBar.watch(changed));
  const decided = (async () => {
    engine.options = form.table.inFull(options);
    return decide(engine, options);
  })().catch((error) => {
    byId("result").hidden = true;
    form.refuse(Failure.from(error));
    return null;
  });
  current = { address, engine, decided };
  return decided;
}

async function showAddress() {
  const place = readAddress();
  byId("trouble").hidden = true;
  const puzzle = await puzzleOf(form.tidied(place.options));
  if (!puzzle || !isHere(place)) return;

  byId("view-challenge").hidden = puzzle.listed;
  const chosen = views.has(place.view) && !byId(`view-${place.view}`).hidden ? place.view : "solution";
  for (const name of views.keys()) {
    byId(`view-${name}`).setAttribute("href", addressOf({ ...place, view: name === "solution" ? "" : name }));
    byId(`view-${name}`).setAttribute("aria-current", String(name === chosen));
  }
  byId("views").hidden = false;
  const view = /** @type {View} */ (views.get(chosen));
  const fresh = view !== visible;
  switchTo(view);
  try {
    await view.show(puzzle, place);
    if (fresh && isHere(place) && !byId("game").hidden) byId("game").scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (!isHere(place)) return;
    board.hide();
    byId("trouble").hidden = false;
    const { sentence, unknown } = Failure.from(error);
    byId("trouble-text").textContent = sentence;
    byId("retry").hidden = !unknown;
    byId("afresh").hidden = place.outcomes === "" && place.tried.length === 0;
    byId("afresh").setAttribute("href", addressOf({ ...place, outcomes: "", tried: [] }));
  }
}

// A link to the address that is open would do nothing, though the form or the screen may have moved on.
byId("classics").addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  closePuzzle();
  goTo(readAddress(event.target.hash));
});

history.scrollRestoration = "manual";
byId("retry").addEventListener("click", showAddress);
addEventListener("popstate", showAddress);
showAddress();
