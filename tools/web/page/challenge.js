// @ts-check
/* global MOST_COINS_DRAWN, byId, element, runsText, contains, without, drawCoins, lessonBlocks,
   goTo, isHere, plainNumbers, write, Failure */
/* exported ChallengeView */
// The user loads the pans, and the engine chooses the outcomes.
"use strict";

/** @type {["left", "right"]} */
const SIDES = ["left", "right"];

/**
 * @param {Runs} runs
 * @param {number} coin
 * @returns {Runs}
 */
function withCoin(runs, coin) {
  const touching = runs.filter(([low, high]) => low - 1 <= coin && coin <= high + 1);
  const ends = [coin, ...touching.flat()];
  return [...runs.filter((run) => !touching.includes(run)), [Math.min(...ends), Math.max(...ends)]]
    .sort(([a], [b]) => a - b);
}

/** @param {"left" | "right"} side */
function panField(side) {
  return /** @type {HTMLInputElement} */ (byId(`${side}-field`));
}

/**
 * The page writes a run with a dash, and the engine reads it with dots.
 * @param {number} coins
 * @returns {TypedPans}
 */
function typedPans(coins) {
  const [left, right] = SIDES.map((side) =>
    plainNumbers(panField(side).value, coins).replace(/\s*[-\u2013]\s*|\s+to\s+/g, ".."));
  return { left, right };
}

/** @implements {View} */
class ChallengeView {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** @type {{ engine: Engine, attempt: Attempt, place: Place } | null} While a weighing may be made. */
    this.open = null;
    /** @type {Pans} */
    this.pans = { left: [], right: [] };
    /** @type {Runs} */
    this.spent = [];
    this.coins = 0;
    byId("scene").prepend(byId("tray"));
    byId("outcomes").after(byId("loading"));
    byId("loading").addEventListener("input", () => this.readFields());
    byId("hint").addEventListener("click", () => this.hint());
    // The second click of a double click would weigh the pans that the first has emptied.
    byId("weigh").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
    byId("loading").addEventListener("submit", (event) => {
      event.preventDefault();
      this.weigh();
    });
  }

  hide() {
    this.open = null;
    byId("loss").hidden = true;
  }

  /**
   * @param {Decided} puzzle
   * @param {Place} place
   */
  async show({ engine, coins, reference, budget, suffice }, place) {
    const attempt = { budget: budget === null ? suffice : budget, tried: place.tried };
    const { state, summary, why, report, spent, over, outcomes, stage, moves } = await engine.ask("challenge", attempt);
    if (!isHere(place)) return;
    const last = moves[moves.length - 1];
    const count = `Weighing ${moves.length + 1}${attempt.budget === null ? "" : ` of ${attempt.budget}`}`;
    const tray = !over && coins + reference <= MOST_COINS_DRAWN;
    const how = tray ? "Press a coin once for the left pan, twice for the right." : "Type the coins, as in 1-20, 25.";
    const hadFocus = byId("loading").contains(document.activeElement);
    this.board.show({
      coins: coins + reference,
      outcomes,
      stage,
      moves,
      heading: over ? "No weighing is left" : count,
      task: [report || (!over && how), summary].filter(Boolean).join(" "),
      backTo: (length) => goTo({ tried: place.tried.slice(0, length) }),
    });
    byId("game").classList.toggle("over", over);
    byId("game").classList.toggle("lost", state === "lost");
    byId("loss").hidden = state !== "lost";
    byId("loss-text").replaceChildren(...lessonBlocks(why, ""));
    this.open = over ? null : { engine, attempt, place };
    this.spent = spent;
    this.coins = coins + reference;
    this.fillTray(tray ? [[1, coins + reference]] : [], stage);
    this.put({ left: [], right: [] });
    if (last && !stage.answer) this.board.load(last.pans, last.outcome);
    if (over && hadFocus) byId("heading").focus({ preventScroll: true });
    if (document.activeElement === panField("right")) panField("left").focus({ preventScroll: true });
  }

  /**
   * No coin ever leaves its place here, so that a second press meets the same one.
   * @param {Runs} coins
   * @param {Stage} stage
   */
  fillTray(coins, stage) {
    const tray = byId("tray");
    drawCoins(tray, coins, stage);
    tray.replaceChildren(...[...tray.children].map((coin, at) => {
      const button = Object.assign(element("button", "", ""), { type: "button" });
      const suspicion = ["heavy", "light"].filter((way) => coin.classList.contains(way)).join(" or ");
      const spoken = element("span", "spoken", suspicion ? ` may be ${suspicion} ` : " is genuine ");
      button.append(coin, spoken, element("small", "", ""));
      button.addEventListener("click", () => this.move(at + 1));
      return button;
    }));
  }

  /** @param {number} coin */
  move(coin) {
    const [left, right] = SIDES.map((side) => without(this.pans[side], [[coin, coin]]));
    if (contains(this.pans.left, coin)) {
      this.put({ left, right: withCoin(right, coin) });
    } else {
      this.put({ left: contains(this.pans.right, coin) ? left : withCoin(left, coin), right });
    }
  }

  /** @param {Pans} pans */
  put(pans) {
    for (const side of SIDES) panField(side).value = runsText(pans[side]);
    this.draw(pans);
  }

  /** @param {Pans} pans */
  draw(pans) {
    this.pans = pans;
    this.board.load(pans);
    byId("tray").querySelectorAll("small").forEach((label, at) => {
      label.textContent = SIDES.find((side) => contains(pans[side], at + 1))
        || (contains(this.spent, at + 1) ? "used" : "");
    });
  }

  // What cannot be read may be half typed, so only weighing it complains.
  readFields() {
    const typed = typedPans(this.coins);
    this.act(({ engine }) => engine.ask("pans", typed).catch(() => this.pans), (pans) => {
      if (JSON.stringify(typed) === JSON.stringify(typedPans(this.coins))) this.draw(pans);
    });
  }

  hint() {
    this.act(({ engine, attempt }) => engine.ask("hint", attempt), (pans) => {
      this.put(pans);
      write(byId("possible"), `Hint: weigh ${runsText(pans.left)} against ${runsText(pans.right)}.`);
    });
  }

  weigh() {
    this.act(({ engine, attempt }) => engine.ask("weigh", { ...attempt, ...typedPans(this.coins) }), (reply) => {
      goTo(reply);
      this.board.reveal();
    });
  }

  /**
   * Asks the engine, and uses the reply if the game still stands where it did.
   * @template Reply
   * @param {(open: NonNullable<ChallengeView["open"]>) => Promise<Reply>} ask
   * @param {(reply: Reply) => void} use
   */
  async act(ask, use) {
    const open = this.open;
    if (!open) return;
    try {
      const reply = await ask(open);
      if (isHere(open.place)) use(reply);
    } catch (error) {
      if (!isHere(open.place)) return;
      const { sentence } = Failure.from(error);
      this.board.warn(sentence);
      const side = SIDES.find((name) => sentence.toLowerCase().replace(/^the /, "").startsWith(name));
      if (side) panField(side).focus({ preventScroll: true });
    }
  }
}
