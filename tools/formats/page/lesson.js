// @ts-check
/* global element, withCommas */
/* exported lessonBlocks */
// The program's explanations, which are laid out for a terminal, as paragraphs and tables.
"use strict";

/**
 * Lines whose columns are parted by two spaces or more. Its cells wrap on a narrow screen.
 * @param {string} text
 * @returns {HTMLTableElement}
 */
function tableOf(text) {
  const table = document.createElement("table");
  for (const line of text.trimEnd().split("\n")) {
    const tag = table.rows.length === 0 && !/\d/.test(line) ? "th" : "td";
    table.insertRow().append(...line.trim().split(/ {2,}/).map((cell) =>
      element(tag, /\S{12}/.test(cell) ? "long" : "", withCommas(cell))));
  }
  return table;
}

/**
 * Indented lines are a table. The others are prose, which flows.
 * @param {string} lesson
 * @param {string} said what the page has said already, such as the rules with which the lesson starts
 * @returns {HTMLElement[]}
 */
function lessonBlocks(lesson, said) {
  const blocks = lesson.match(/(?:^ .*\n?)+|(?:^\S.*\n?)+/gm) || [];
  const news = blocks.findIndex((text) => !said.includes(text.replace(/\n/g, " ").trim().replace(/\.$/, "")));
  return blocks.slice(news < 0 ? blocks.length : news).map((text) => (text.startsWith(" ")
    ? tableOf(text)
    : element("p", /^(Feasible|Impossible) in/.test(text) ? "claim" : "",
      withCommas(text).replace(/ x (?=\d)/g, "\u00a0\u00d7\u00a0"))));
}
