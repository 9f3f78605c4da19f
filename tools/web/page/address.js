// @ts-check
/* exported readAddress, addressOf, goTo, isHere */
// The part of the address after "#": the options of the puzzle, and how far it has been played.
"use strict";

/** @returns {Place} */
function readAddress(hash = location.hash) {
  const given = new URLSearchParams(hash.slice(1));
  return {
    options: [...given].filter(([name]) => !["view", "outcomes", "tried"].includes(name)),
    view: given.get("view") || "",
    outcomes: given.get("outcomes") || "",
    tried: given.getAll("tried"),
  };
}

/** @param {Partial<Place>} place */
function addressOf({ options = [], view = "", outcomes = "", tried = [] }) {
  const play = [["view", view], ["outcomes", outcomes], ...tried.map((record) => ["tried", record])];
  const query = new URLSearchParams([...options, ...play.filter(([, value]) => value)]);
  return `#${query}`.replace(/=(?=&|$)/g, "").replace(/%2C|%2F|%3A/g, decodeURIComponent);
}

/**
 * Makes a new entry in the history, and tells the page as Back does.
 * @param {Partial<Place>} changes
 */
function goTo(changes) {
  const place = { ...readAddress(), ...changes };
  if (!isHere(place)) history.pushState(null, "", addressOf(place));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {Place} place */
function isHere(place) {
  return addressOf(place) === addressOf(readAddress());
}
