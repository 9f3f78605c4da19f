// @ts-check
/* global naming, byId, element, write, withCommas, titleOf, addressOf, Failure, MISCALCULATES */
/* exported decide */
// The head of the result: the rules in words, the command line, and the verdict.
"use strict";

byId("miscalculates").hidden = !MISCALCULATES;

/**
 * No line breaks within an option.
 * @param {Options} options
 */
function commandLine(options) {
  /** @param {string} word */
  const quoted = (word) => (/^[\w.,:/-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`);
  return options.map(([name, value]) => [name, name === "game" ? "game.csv" : value])
    .flatMap(([name, value]) => [" ", element("span", "", `--${name}${value && ` ${quoted(value)}`}`)]);
}

/**
 * @param {Failure} failure
 * @param {Progress | null} progress
 * @returns {Verdict}
 */
function undecided({ message }, progress) {
  const { interval = "", suffice = null } = progress || {};
  const summary = interval ? `${message} It takes ${interval}.` : message;
  return { verdict: "unknown", summary, notes: "", suffice };
}

/**
 * Where the browser may miscalculate, a verdict stands only once the checker has accepted its proof.
 * @param {Engine} engine
 * @returns {Promise<Verdict>}
 */
async function search(engine) {
  const found = await engine.ask("solve", {});
  if (!MISCALCULATES || found.verdict === "unknown") return found;
  const { valid, summary } = await engine.ask("prove", {}).catch((error) => {
    if (Failure.from(error).unknown) throw error;
    return { valid: false, summary: error.message };
  });
  if (valid) return found;
  const cause = `this browser may miscalculate, and the verdict has no accepted proof (${summary})`;
  engine.stop(cause);
  return undecided(new Failure({ unknown: cause }), null);
}

/**
 * A search that is ended from outside leaves only its last report.
 * @param {Engine} engine
 * @returns {Promise<Verdict>}
 */
async function verdictOf(engine) {
  try {
    return await search(engine);
  } catch (error) {
    const failure = Failure.from(error);
    if (!failure.unknown) throw failure;
    return undecided(failure, engine.progress);
  }
}

/**
 * Rejects with a Failure when the options state no puzzle.
 * @param {Engine} engine
 * @param {Options} options as the address has them
 * @returns {Promise<Decided>}
 */
async function decide(engine, options) {
  const reading = await engine.ask("read", {});
  Object.assign(naming, { letters: reading.letters, weights: reading.weights, listed: reading.listed });
  write(byId("rules"), withCommas(reading.rules));
  byId("command").replaceChildren("assay solve", ...commandLine(options));
  Object.assign(byId("summary"), { textContent: "Searching\u2026", className: "" });
  byId("puzzle").className = "searching";
  byId("start").textContent = "";
  byId("best").hidden = true;
  byId("result").hidden = false;
  byId("result").focus({ preventScroll: true });
  byId("result").scrollIntoView({ block: "start" });

  const found = await verdictOf(engine);
  const advice = found.verdict === "unknown" ? "Solve searches again. The command line is faster." : "";
  byId("puzzle").className = "";
  document.title = titleOf(reading, found.summary);
  Object.assign(byId("summary"), { textContent: found.summary, className: found.verdict });
  write(byId("start"), [withCommas(found.notes), advice].join(" "));
  Object.assign(byId("best"), {
    hidden: found.verdict !== "unknown" || found.suffice === null,
    textContent: `Play a strategy with ${found.suffice} ${reading.noun}s`,
    href: addressOf({ options: [...options, ["weighings", String(found.suffice)]] }),
  });
  return { ...reading, ...found, engine };
}
