// The numbers that steer the search, each with its reason. No verdict depends on any of them, but
// the strategy that is found does, so none may depend on the machine or on the number of threads.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstddef>
#include <cstdint>

#include "engine/base/count.hpp"

namespace assay::tuning {

// ---- Rounds

// Each round may do four times the work of the one before, so all earlier ones add only a third.
constexpr std::uint64_t scaled(std::uint64_t base, int effort) {
  constexpr int kLastGrowingRound = 20;  // its work would take years, and more would overflow
  return base << 2 * (effort < kLastGrowingRound ? effort : kLastGrowingRound);
}

// Weighings that the first round tries. Where counting is tight, the first nearly always wins.
inline constexpr std::size_t kFirstRanks = 4;

// Boxes that the first round enumerates, and weighings that it keeps: enough for one small class.
inline constexpr std::uint64_t kFirstEnumeration = 128;

// So many times more under a label and with tiny pans: a climb seldom wins there, and only a full
// list refutes. With larger pans the list is far too long to come first.
inline constexpr std::uint64_t kLabelEnumerations = 8;
inline constexpr std::uint64_t kTinyPanEnumerations = 64;
inline constexpr Coins kLargestTinyPan = 2;

// Later rounds add so many boxes for each step of a climb, which gives both about equal time.
inline constexpr std::uint64_t kBoxesPerClimbStep = 8;

// With fewer cases, a first round is over before another thread has woken up.
inline constexpr Count kCasesWorthThreads = 2000;

// The rounds by which an outcome lags behind one that is still open, as winning it may be for
// nothing. A deeper tree needs more rounds, so the lag grows with the budget.
constexpr int lag_behind_open(Budget budget) { return 2 + budget / 4; }

// A lone class loses a coin at a time, so the smallest core is found; a large one shrinks to powers
// of two, so that many share them.
constexpr Coins size_of_the_next_core(Coins size) {
  return size > 16 ? static_cast<Coins>(std::bit_floor<Count>(size - 1)) : size - 1;
}

// Of very many fakes, so many are enough to refute two weighings, and more are out of reach anyway.
inline constexpr int kFakesOfACore = 6;

// Each pair of classes gives a halving weighing, and each is split to rank it.
inline constexpr std::size_t kMostHalvingClasses = 6;

// ---- Enumeration

// A longer enumeration is cut into boxes for the threads. There are far more boxes than most
// machines have cores, as a few hold nearly all the work; so each gets a quarter of the whole
// limit.
inline constexpr std::uint64_t kStepsOfOneBox = 2048;
inline constexpr std::size_t kBoxes = 32;
inline constexpr std::uint64_t kBoxShare = 4;

// A step of the walk over labels is a few instructions. It counts for less than it costs, as a last
// weighing that is cut short has to start again, and keeps every position above it open.
inline constexpr std::uint64_t kLabelStepsPerBox = 4096;

// Weighings are gone through one by one under a pan limit up to this, and where witnesses can
// refute them and the classes have no more cuts than this between them. So many of the refuted cost
// a box.
inline constexpr Coins kLargestSmallPan = 3;
inline constexpr double kMostPlainPlacements = 1e7;
inline constexpr std::uint64_t kPlainPlacementsPerBox = 16;

// Cases drawn to refute last weighings. Most fall to the first twenty.
inline constexpr std::size_t kWitnesses = 256;

// The three-sets bound gives up here, about where enumerating the last weighing would be as quick.
inline constexpr int kMostThreeSetsSteps = 20'000;

// The fewest coins that hit every case are a hard problem, but few classes take few steps.
inline constexpr int kMostHittingSteps = 2000;

// ---- Climbs

// A climb stops at once when no outcome has more cases than this, given an even third and the most
// that counting allows. It leaves three quarters of the room to spare to the weighings below.
template <class Number>
constexpr Number aim_of_a_climb(Number even, Number room) {
  return even + ((room - even) / 4 < even / 32 ? (room - even) / 4 : even / 32);
}

// A fresh start does better than a longer climb, and a kick better than a longer walk on a plateau.
inline constexpr double kMostClimbSteps = 500;
inline constexpr int kStepsBetweenKicks = 32;

// Descent can creep along a narrow valley, so its visits to each class are capped.
inline constexpr std::size_t kMostVisitsOfDescent = 40;

// Room to spare makes a whole subtree easier, so a climb holds out for it by one step for so many
// cases: for each term on classes, where a step costs more, and in all on listed cases.
inline constexpr Count kCasesPerPatientStep = 30;
inline constexpr int kListedCasesPerPatientStep = 20;

// A tabu search takes a random move once in so many steps, which breaks its cycles.
inline constexpr int kStepsPerRandomMove = 8;

// A mirrored weighing saves a third of the tree below it, which is worth half of the room to spare,
// and a few fresh starts. With fewer cases, the tree costs less than they do.
constexpr Count aim_of_a_mirrored_climb(Count even, Count room) {
  return even + ((room - even) / 2 < even / 8 ? (room - even) / 2 : even / 8);
}
inline constexpr int kMirroredDescents = 30;
inline constexpr Count kCasesWorthMirroring = 1000;

// Retries run side by side in batches of up to this many. A win wastes the rest of its batch.
inline constexpr std::size_t kMostClimbsAtOnce = 64;

// ---- Listed cases

// With no more classes than this a position is cheap as it is, and likely to recur.
inline constexpr std::size_t kFewClasses = 3;

// Past these, the columns of a matrix no longer fit a processor's cache.
inline constexpr Count kMostListedCases = power_of_three(10);
inline constexpr Coins kMostListedCoins = 4096;

// A pass of a climb costs a word of each column on listed cases, and on classes a product of
// polynomials for each term, which takes about as long as so many words for each term in it.
inline constexpr std::size_t kWordsPerTerm = 4;

// Climbs at one fork, before the weighing above takes the blame.
inline constexpr int kTriesPerFork = 4;

// A climb on listed cases walks further with more coins, which have more plateaus to cross, and
// with more cases, as more is lost when it gives up.
constexpr int steps_of_a_listed_climb(int coins, Count cases) {
  return 30 + 4 * (coins < 100 ? coins : 100) + static_cast<int>(cases / 8);
}

// Flipping pays once so many coins are fake in most cases. They are looked for only where a case
// may have many fakes, and every few scattered climbs do without, to reach the other weighings.
inline constexpr int kDenseCoinsWorthFlipping = 3;
inline constexpr int kFakesWorthFlipping = 6;
inline constexpr int kClimbsPerUnflipped = 4;

// Certain fakes are only counterweights, and the last levels need no more of them than this.
inline constexpr int kListedCertainFakes = 3;

// ---- Untouched coins

// With fewer, to list all their ways costs no more than to keep them a factor, or a block.
inline constexpr Coins kFewestUntouched = 4;
inline constexpr Count kLeastCasesOfALastBlock = 1000;

// On listed cases, so many are drawn in for each weighing, until the list is far longer than the
// factor. Fresh coins cut a list more evenly than any others, so they should last.
inline constexpr int kDrawnAtAFork = 2;
inline constexpr Count kListsPerFactor = 64;

// Above those, coins are drawn in until a weighing takes only one share of the room to spare. Each
// list gets a few long climbs, as thousands of leaves hang on them. A list past the first length
// seldom cuts more evenly, and one past the second makes the positions below it too dear.
inline constexpr Count kSharesOfTheRoom = 5;
inline constexpr int kClimbsOnAList = 6;
inline constexpr int kPatienceOnAList = 10;
inline constexpr int kLongEnoughList = 2000;
inline constexpr int kLongestList = 20'000;
inline constexpr int kMostDrawnAtOnce = 7;

// ---- Strategies for people

// A tree with more cases, and more weighings, is for programs to read: any weighing will do.
inline constexpr Count kClassroomCases = 1000;
inline constexpr Budget kClassroomBudget = 4;

// The hunt for the simplest weighing runs at every node, so it is cut short: by the boxes for each
// size of pan, the weighings searched, and the size of a pan that anybody would fill by hand.
inline constexpr std::uint64_t kSimplestSteps = 4000;
inline constexpr int kSimplestTries = 100;
inline constexpr Coins kSimplestPan = 128;
inline constexpr std::size_t kSimplestWeights =
    30;  // classes; with more, few even pans come in time

// ---- The search with slack. A step is some ten nanoseconds.

// With no more fakes than this to name, round numbers already make positions recur.
inline constexpr int kFewFakes = 2;

// What a split costs, by the terms of the position; and a leaf of the search on listed cases.
constexpr std::uint64_t steps_to_split(std::size_t terms) { return 100 + 4 * terms; }
inline constexpr Count kStepsPerLeaf = 30;

// Where counting does not guide it, a first round takes several times as long for each weighing.
constexpr std::uint64_t steps_of_a_loose_round(Budget budget) {
  return multiply(1000, power_of_three(budget + budget / 2));
}

// A first attempt ends after a second or so, whatever the alternative.
inline constexpr std::uint64_t kMostFirstSlackSteps = 100'000'000;

// The complete search wins so few cases in a millisecond, within a weighing or two of counting.
inline constexpr Count kCasesLeftToTheSolver = 3000;
inline constexpr Budget kBudgetsPastCounting = 2;

// With more, the tilts of the walk over labels no longer fit a word, and its choices are very many.
inline constexpr int kMostFakesOfAQuickLastWeighing = 31;

// A weighing that makes more patterns is not simple, unless all do.
inline constexpr double kMostRefinements = 10'000;

// Genuine coins, and fakes, that are kept to weigh others against. One of each makes a pair that
// any other pair can be counted by.
inline constexpr Coins kCounterweights = 1;

// Enough for each of the pans with the most fakes.
inline constexpr std::uint64_t kStepsForPlainPiles = 10'000'000;

// Among fewer coins for each fake, halves leave too many patterns before any count is known.
inline constexpr Coins kCoinsOfABisectedFake = 8;

// A larger block would take longer than a first attempt may.
inline constexpr Coins kLargestBlock = 24;
inline constexpr Count kMostCasesOfABlock = kMostFirstSlackSteps / kStepsPerLeaf / 4;

// Few piles are a restriction only when each has some coins. Their weighings are then so few beside
// all weighings that a search of them may as well run to its end, in shares for the threads.
inline constexpr Coins kCoinsOfAPile = 3;
inline constexpr Count kPatienceWithPiles = 100;
inline constexpr std::size_t kSharesOfPiles = 4;

// A try of the descent is one random move, where a step of the climb looks at many.
inline constexpr int kTriesPerClimbStep = 8;
inline constexpr int kMostRepairs = 12;  // of the pans, after one try

// A descent stops at once when no branch is more crowded than this, which spends one weighing's
// share of the room that is left.
constexpr double aim_of_a_descent(double crowding, Budget budget) {
  return crowding + (crowding < 0.5 ? crowding : 1 - crowding) / budget;
}

// A position of h heaps has some 3^h weighings, and a coin that is left over costs about as much as
// a heap. With such coins beside small heaps, it would nearly be a search of all weighings.
constexpr Coins most_heaps(int effort) { return 6 + 2 * effort; }
inline constexpr Coins kCoinsOfALargeHeap = 8;

// Where the complete search has its filters, it does better than more heaps, or more fakes in them.
inline constexpr Coins kMostClassicHeaps = 4;
inline constexpr int kMostFakesInClassicHeaps = 3;

// Their last weighing is any, and to look for it costs as much as so many splits.
inline constexpr std::uint64_t kSplitsOfALastWeighing = 20;

// Where heaps serve at all, few weighings do, and to refute more takes far longer.
constexpr Budget depth_of_heaps(int effort) { return 4 + effort; }

// Each pair of classes costs a pass over the patterns.
inline constexpr std::size_t kMostClassesToForget = 6;

// Simple weighings take each pair of classes.
inline constexpr std::size_t kMostClassesOfSimpleTests = 12;

// The search for a dead end takes some 5 ms at the counting bound, and twice as long for each
// weighing past it: a long budget is a sign that none may suffice.
constexpr std::uint64_t steps_to_a_dead_end(Budget past_counting) {
  return std::uint64_t{1} << (19 + (past_counting < 0 ? 0 : past_counting < 6 ? past_counting : 6));
}

// ---- Products

// With fewer patterns, the whole is quick to search, and its strategy is easier to read.
inline constexpr Count kPatternsWorthFactors = 1024;

// Factors are won in bundles of at most so many cases. A larger one wastes less of its last
// weighing, and takes longer.
inline constexpr std::array<Count, 5> kCasesOfABundle{1, 100, 2500, 20'000, 200'000};

// ---- Both ends

// The upper end starts only once the lower has proved slow, with a slice of time that doubles once
// a few are spent. After a slice that failed it rests as long, and longer once the ends are within
// a half of each other. The greedy strategy gets several slices. Once there is a strategy, no other
// tactic gets more than about one.
inline constexpr std::chrono::milliseconds kBeforeTheUpperEnd{100};
inline constexpr std::chrono::milliseconds kFirstSlice{20};
inline constexpr int kSlicesOfOneLength = 3;
inline constexpr int kRestWhenNear = 4;
inline constexpr int kSlicesOfGreed = 3;
inline constexpr std::chrono::nanoseconds kSliceForEachStep{10};

// When the lower end cannot go on, the upper has this long for each budget.
inline constexpr std::chrono::milliseconds kLastSlice{500};

// ---- Stores and shards

// A decision is stored if it took this long, and this share of the run so far. So a store grows
// ever more slowly, and a kill loses little.
inline constexpr std::chrono::milliseconds kShortestPart{10};
inline constexpr int kPartsOfARun = 1000;

// Parts differ in cost, so a share gets many. Every share repeats the search above them, which is
// little beside parts that are too large to list.
inline constexpr Count kPartsOfAShare = 27;
inline constexpr Budget kLeastBudgetOfAPart = 11;
inline constexpr std::size_t kTableOfAScout = 16 << 20;  // bytes, for that search

// ---- Certificates

// A checker keeps some three bytes for each term of a won position, and as much as for so many
// terms besides. It is told to forget at about 100 MiB.
inline constexpr std::size_t kTermsOfALemma = 100;
inline constexpr std::size_t kMostTermsHeld = 1 << 25;

// ---- Fixed plans

// The steps of the first round: about a millisecond.
inline constexpr std::uint64_t kFirstPlanSteps = 1 << 17;

// With so many weighings past counting, the greedy climb is by far the likeliest to find a plan,
// and gets so many times the steps of a round.
inline constexpr Budget kRoomForGreed = 2;
inline constexpr std::uint64_t kShareOfGreed = 8;

// The greedy climb judges a weighing by branches with about so many patterns between them.
inline constexpr std::size_t kPatternsOfASample = 256;

// How long the finders go on when nothing is left that could refute: about a minute.
inline constexpr int kRoundsWhenStuck = 8;

// Beginnings that are searched side by side, for the same reason as kBoxes. One with more children
// than this stays whole, to bound the memory.
inline constexpr std::size_t kBeginningsAtOnce = 32;
inline constexpr std::size_t kMostChildren = 4096;

// Moves without gain after which the greedy climb ends: enough to try each class a few times.
constexpr Count greedy_patience(std::size_t classes) { return 100 + 10 * classes; }

// Annealing lists each coin and each case. Its table has so many slots for each entry, if the
// sequences of outcomes are more than that, but it must still fit a processor's cache.
inline constexpr Coins kMostAnnealedCoins = 20'000;
inline constexpr Count kMostAnnealedCases = 200'000;
inline constexpr Count kSlotsOfAnEntry = 256;
inline constexpr Count kMostSlots = 1 << 22;

// It waits for a round that can afford to list the cases, and gets so many times its steps unless
// the budget is the least that counting allows.
inline constexpr Count kStepsToListACase = 100;
inline constexpr std::uint64_t kShareOfAnnealing = 4;

// At that budget, symmetric plans are by far the likelier to be found, where they apply.
inline constexpr std::uint64_t kTightSharesOfSymmetry = 16;

// A move may add n to the cost with the nth power of a chance, which falls from the first to the
// last. A warmer start only wastes time, as the moves are aimed.
inline constexpr double kFirstChanceUphill = 0.08;
inline constexpr double kLastChanceUphill = 0.01;

// Most moves take a coin that is confused, and even the pans again by one of a few others.
inline constexpr double kChanceOfAim = 0.75;
inline constexpr double kChanceOfEvening = 0.6;
inline constexpr int kTriesToEven = 8;

// A coin past the pan limit tells many cases apart, so it must cost more than one confused pair.
inline constexpr Coins kCostOfOverload = 3;

// Words with one letter more than needed give the swaps room, unless there are more than this.
inline constexpr Count kMostSpareWords = 1 << 16;

// The last swap of words has to be just the right one, which takes about as many tries as there are
// words, or pairs of weighings. After that the assignment is shaken, up to kMostShakes times.
constexpr std::size_t swap_patience(std::size_t words, std::size_t weighings) {
  return 200 + 2 * words + 64 * weighings * weighings;
}
inline constexpr std::size_t kMostShakes = 16;

// ---- Averages

// Each climb is twice as patient as the last. More take longer than the first pass over all
// weighings.
inline constexpr int kMostAverageClimbs = 2;

// Weighings that are gathered before the best of them are searched, which lowers the cutoff.
inline constexpr std::size_t kFirstMovesSorted = 16;
inline constexpr std::size_t kMovesSortedAtOnce = 1024;

// Each pass over the weighings takes a range of bounds so many times as wide as the last.
inline constexpr Count kGrowthOfAPass = 8;

// The product of a position's ranges is about so many times the steps to enumerate them.
inline constexpr Count kPlacementsWorthBoxes = 1000;

// ---- Listed games

// With a smaller budget a position is decided about as fast as it is looked up,
inline constexpr Budget kLeastBudgetKept = 2;
// as its symmetries are worked out,
inline constexpr Budget kLeastBudgetForSymmetries = 3;
// or as another thread wakes up.
inline constexpr Budget kLeastBudgetForThreads = 4;

// The same for the symmetries and the threads of a total, which has no budget to go by.
inline constexpr std::size_t kLeastStatesForSymmetries = 24;

// The top of the tree is cut into about so many pieces for the threads.
inline constexpr std::size_t kGamePieces = 4096;

// So many random elements generate nearly any group that a game has, or most of it.
inline constexpr int kRandomSymmetries = 6;

// A poll stands for some 50 microseconds of search, and nauty takes about that for 500 cells.
constexpr std::uint64_t polls_before_symmetries(Count cells) { return 4 + cells / 500; }

// A node of nauty's may visit every edge. The generators that it has by then serve as they are.
constexpr std::size_t most_nauty_nodes(std::size_t edges) {
  return 100 + 20'000'000'000 / (edges + 100'000);
}

// Pairs that are compared for the one that the fewest tests divide.
inline constexpr std::size_t kCoresTried = 64;

// A greedy tree tallies each cell once on each level, unless cases have many leaves. Each test to
// spare above the counting bound doubles the steps.
constexpr std::uint64_t survey_steps(Count cells, Budget spare) {
  return (cells + 100'000) << std::clamp(spare, 0, 30);
}

// A deeper strategy is of no use, and the stack has to hold it.
inline constexpr int kDeepestSurvey = 1000;

// Positions in which a trap is looked for as a part of others, and the steps to make one small.
inline constexpr std::size_t kSmallTrap = 3;
inline constexpr std::uint64_t kStepsToSimplify = 10'000'000;

// Narrow searches for a total find a good strategy early, which lowers the cutoff of the next.
inline constexpr std::array<std::size_t, 2> kNarrowWidths{1, 4};

// ---- Other scales

// A climb sweeps its moves at most so often with one number of coins. Each move tries so many
// slots, and takes so many more moves to make the round legal.
inline constexpr int kPassesOfAStride = 3;
inline constexpr std::uint32_t kSlotsTried = 12;
inline constexpr std::size_t kMovesToBeLegal = 3;

// With fewer rounds left, all are tried sooner than an even one is found.
inline constexpr int kLeastBudgetToClimb = 4;

// Past any of these, a heap is searched class by class.
inline constexpr std::size_t kLongestMenu = 20'000;
inline constexpr std::size_t kMostPiecesCombined = 64;

// Of a plan that is searched word by word.
inline constexpr Coins kMostCoinsWithWords = 200;
inline constexpr double kMostWords = 1 << 14;
inline constexpr double kMostOutcomesOfWords = 1 << 24;

// The most cases, and sets of coins, among which the first words that fit are sought.
inline constexpr std::size_t kMostCasesOfFirstWords = std::size_t{1} << 22;

// The steps of a complete search, and of each that may only save it some.
constexpr std::uint64_t scale_steps(int effort) {
  return std::uint64_t{100'000} << std::min(effort, 44);
}
constexpr std::uint64_t scale_side_steps(int effort) {
  return scale_steps(effort <= 8 ? effort : 4 + effort / 2);
}

// A budget that is lost by far is worth a longer look for a dead end.
constexpr std::uint64_t dead_end_steps(Budget above_counting) {
  return scale_steps(0) * static_cast<std::uint64_t>((above_counting + 1) * (above_counting + 1));
}

// The most even rounds that an attempt tries in one position.
inline constexpr int kWidestAttempt = 64;

// Once the complete search cannot go on, the others do so up to this effort.
inline constexpr int kLastEffortPastTheModel = 10;

// The cases nearest to a truth that are tried first, and by what their number grows.
inline constexpr std::size_t kNearestCases = 32;
inline constexpr std::size_t kGrowthOfNearestCases = 4;

inline constexpr std::size_t kMostMemos = std::size_t{1} << 18;

// ---- Recipes. These decide only how short a recipe is, and when it is given up.

// The work on other weighings than the strategy's own, in terms of patterns: about half a second.
inline constexpr std::uint64_t kRecipeWork = 600'000;
inline constexpr std::uint64_t kRecipeWorkOfASpot = 10;
inline constexpr std::uint64_t kRecipeWorkOfATrial = 300;
// A larger position keeps its own weighing. A smaller one lists so many others, within so many
// steps, and tries so many to their ends.
inline constexpr std::size_t kRecipeTermsToChoose = 100;
inline constexpr Coins kRecipeCoinsToChoose = 150;  // with more, the others are its thirds
inline constexpr std::size_t kRecipeChoices = 40;
inline constexpr std::uint64_t kRecipeSteps = 2000;
inline constexpr std::size_t kRecipeTrials = 8;
// On average. Positions that are larger than this make no recipe that anyone would read.
inline constexpr std::size_t kRecipeTermsOfASituation = 2000;

}  // namespace assay::tuning
