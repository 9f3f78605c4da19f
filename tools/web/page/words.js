// @ts-check
/* exported inPageWords, plainNumbers */
// Between the words of the command line, which the engine speaks, and those of the page.
"use strict";

/** @type {[RegExp, string][]} Advice that the page gives in another way, or not at all. */
const ADVICE = [
  [/: (use --no-strategy|JSON holds more).*/, ": download the recipe or the certificate instead"],
  [/use --format text or json/, "download the text or the JSON"],
  [/ --format text gives a summary|; --puzzle reads it|; assay-check takes any size| or --puzzle/, ""],
  [/give --dashes range or --dashes pair/g, "choose what \u201c3-5 means\u201d"],
  [/assay explain says why/, "the Solution says why"],
  [/give assay solve (each \w+ on the way there), like --after/, "put $1 under --after, like"],
  [/a table as --game/, "a table"],
];

/**
 * Options become the names of their fields. What stands in quotes is the user's own text.
 * @param {string} text
 */
function inPageWords(text) {
  return ADVICE.reduce((said, [advice, instead]) => said.replace(advice, instead), text)
    .replace(/(^|\s)'.*?'|--([a-z][a-z-]*)/g, (found, _, name) => {
      const field = name && document.querySelector(`#form [name="${name}"]`);
      const label = field && field.closest("label");
      if (!label || !label.firstChild) return found;
      return `\u201c${label.dataset.called || String(label.firstChild.textContent).split(",")[0].trim()}\u201d`;
    });
}

/**
 * Reads 1,000,000 and 1 to 33 as the engine does not. In a list, 100,101 may be two numbers: it is one only if it is
 * at most `most`, or if the second could not stand alone, as in 1,000.
 * @param {string} text
 * @param {number} most
 */
function plainNumbers(text, most) {
  return text
    .replace(/\b[1-9]\d{0,2}(?:[,'\u00a0\u202f]\d{3})+\b/g, (grouped) => {
      const digits = grouped.replace(/\D/g, "");
      return Number(digits) <= most || /\D0/.test(grouped) ? digits : grouped;
    })
    .replace(/(\d)(?:\s*[\u2013\u2014]\s*|\s+to\s+| - |-)(?=\d+\b|N\b)/gi, "$1..");
}
