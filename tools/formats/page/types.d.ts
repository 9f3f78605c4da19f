// What page_data.cpp writes.

/** Coins, as ascending runs [low, high]. */
type Runs = number[][];

/** Runs of coins, each with what they weigh in words. */
type Weights = [low: number, high: number, words: string][];

interface Pans {
  left: Runs;
  right: Runs;
  /** Where the puzzle is `listed`, in place of all that speaks of coins. */
  test?: string;
}

interface Outcome {
  sign: string;
  words: string;
}

/** One node of a strategy. A leaf has `answer`, `named` and `lies`, and the others have the rest. */
interface Stage extends Pans {
  heavy: Runs;
  light: Runs;
  possible: string;
  /** By outcome: the index of the next stage, or -1 if no case gives it. */
  next: number[];
  /** With `test`: the outcomes of `next`, and what to do. */
  shows?: string[];
  task?: string;
  answer?: string;
  named?: Runs;
  lies?: number[];
}

interface Puzzle {
  /** Whether its tests go by name: in a listed game, and on other scales. Then it has the next two. */
  listed?: boolean;
  noun?: string;
  key?: string;
  coins: number;
  reference: number;
  plan: Pans[];
  decoding: string[];
  outcomes: Outcome[];
  stages: Stage[];
}

/** A weighing that was made, and the index of its outcome. */
interface Move {
  pans: Pans;
  outcome: number;
  shown?: Outcome;
}

/** What the board shows, and what its buttons do. */
interface Turn {
  /** Suspects and references. */
  coins: number;
  outcomes: Outcome[];
  stage: Stage;
  moves: Move[];
  heading: string;
  task: string;
  backTo(moves: number): void;
  /** Missing where the balance itself gives the outcomes. */
  report?(outcome: number): void;
}
