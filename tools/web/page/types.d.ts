// What tools/web/jobs/ is asked, and what it replies.

/** As on the command line, without dashes. A flag's value is empty. */
type Options = [name: string, value: string][];

interface Reading {
  rules: string;
  /** Whether its tests go by name: on other scales, and in a listed game, which has no coins. */
  listed: boolean;
  /** What a budget counts. */
  noun: string;
  coins: number;
  reference: number;
  budget: number | null;
  letters: string;
  weights: Weights;
}

interface Verdict {
  verdict: "feasible" | "impossible" | "unknown";
  summary: string;
  notes: string;
  /** The weighings of the best strategy that was found. */
  suffice: number | null;
}

interface Judgement {
  valid: boolean;
  summary: string;
  details: string;
}

interface Attempt {
  budget: number | null;
  /** Records, such as "1 2 < 3 4". */
  tried: string[];
}

interface TypedPans {
  left: string;
  right: string;
}

interface Standing {
  state: "open" | "unknown" | "won" | "lost";
  summary: string;
  why: string;
  /** What the balance has just shown. */
  report: string;
  /** The coins that have no use left. */
  spent: Runs;
  over: boolean;
  outcomes: Outcome[];
  stage: Stage;
  moves: Move[];
}

/** By name: the request, and the reply. */
interface Jobs {
  read: [{}, Reading];
  solve: [{}, Verdict];
  play: [{ outcomes: string }, Puzzle];
  explain: [{ patient: boolean }, { text: string }];
  /** `lacks` is empty unless the file is shortened. */
  write: [{ format: string }, { text: string; lacks: string }];
  prove: [{}, Judgement];
  check: [{ text: string; dashes: string }, Judgement];
  challenge: [Attempt, Standing];
  pans: [TypedPans, Pans];
  weigh: [Attempt & TypedPans, { tried: string[] }];
  hint: [Attempt, Pans];
}

interface Progress {
  positions: number;
  interval?: string;
  suffice?: number;
}

/** From the worker. Each has one member. */
interface EngineMessage {
  reply?: { error?: string; option?: string; unknown?: string };
  progress?: Progress;
  crash?: string;
}

/** What the address holds. */
interface Place {
  options: Options;
  view: string;
  outcomes: string;
  tried: string[];
}

/** One of the page's three modes. */
interface View {
  /** Shows what `place` holds, unless the address has moved on by the time the engine replies. */
  show(puzzle: Decided, place: Place): Promise<void>;
  hide(): void;
}

interface Decided extends Reading, Verdict {
  engine: Engine;
}

/** What unpack.c exports. */
type Unpacker = { memory: WebAssembly.Memory, start(): number, unpack(): number };
