#include "tools/check/certificate.hpp"

#include <climits>

#include "tools/check/base/errors.hpp"
#include "tools/check/read/fields.hpp"
#include "tools/check/read/head.hpp"
#include "tools/check/read/patterns.hpp"
#include "tools/check/rules/exhaustion.hpp"
#include "tools/check/rules/inclusion.hpp"
#include "tools/check/rules/parity.hpp"
#include "tools/check/rules/tree.hpp"
#include "tools/check/rules/twins.hpp"

namespace assay::check {
namespace {

// A position that has been proved won or lost. Its patterns stay text, which is far smaller.
struct Lemma {
  bool won = false;
  int budget = 0;
  std::vector<Coins> sizes;
  std::string patterns;

  Position position() const { return read_position(sizes, patterns); }
};

class CertificateChecker {
 public:
  CertificateChecker(const Claim& claim, Input& input)
      : claim_(claim), puzzle_(claim.puzzle), input_(input), start_(starting_knowledge(puzzle_)) {}

  void run() {
    while (!proved()) {
      const Json line = next_line();
      if (line.contains("won") || line.contains("lost")) {
        check_lemma(line);
      } else if (line.contains("start")) {
        check_start(line);
      } else if (line.contains("plan")) {
        check_plan(line);
      } else if (line.contains("twins")) {
        check_twins(line);
      } else {
        require(line.contains("parity"), "this line is no step of a proof");
        check_parity(line);
      }
    }
  }

 private:
  static constexpr int kAnyBudget = INT_MAX;

  bool proved() const {
    if (!claim_.feasible) return start_lost_ >= claim_.budget.value_or(kAnyBudget);
    return start_won_ <= *claim_.budget && (!claim_.least || start_lost_ >= *claim_.budget - 1);
  }

  Json next_line() {
    Json line;
    read_value(input_, line);
    return line;
  }

  // A lemma joins the list only once it is proved, so none can rest on itself.
  const Lemma& earlier_lemma(const Json& object, const char* key) const {
    const Coins id = number_at(object, key, 1, INT64_MAX);
    require(id <= std::ssize(lemmas_), "position {} has not been proved yet", id);
    return lemmas_[id - 1];
  }

  Placement read_placement(const Json& object, const Position& position) const {
    Placement placement = numbers_at(object, "weigh", 0, puzzle_.coins);
    require(placement.size() == 2 * position.sizes.size(), "\"weigh\" needs two numbers a class");
    require(legal(puzzle_, position, placement), "the weighing is not legal");
    return placement;
  }

  void check_hint(const Json& hint, Position branch, bool won, int budget) const {
    const Lemma& target = earlier_lemma(hint, "see");
    require(target.won == won && (won ? target.budget <= budget : target.budget >= budget),
            "the position it names is not proved {} within {}", won ? "won" : "lost", budget);
    const ClassMap map = numbers_at(hint, "map", kToBallast, std::ssize(target.sizes) - 1);
    require(map.size() == branch.sizes.size(), "\"map\" needs one number a part");
    require_inherits(std::move(branch), map, target.position(), won);
  }

  void check_lemma(const Json& line) {
    const bool won = line.contains("won");
    const Coins id = std::ssize(lemmas_) + 1;
    require(number_at(line, "id", 1, INT64_MAX) == id, "position {} should come here", id);
    Lemma lemma{won, static_cast<int>(limited_at(line, won ? "won" : "lost", 0, kMaxBudget)),
                numbers_at(line, "sizes", 1, puzzle_.coins), text_at(line, "patterns")};
    Coins suspects = 0;
    for (const Coins size : lemma.sizes) {
      suspects += size;
      require(suspects <= puzzle_.coins, "the classes have more coins than the puzzle");
    }
    if (won) {
      check_won(line, lemma.position(), lemma.budget);
    } else if (line.contains("keep")) {
      check_thinned(line, lemma.position(), lemma.budget);
    } else {
      check_lost(line, lemma.position(), lemma.budget);
    }
    lemmas_.push_back(std::move(lemma));
  }

  void check_won(const Json& line, const Position& position, int budget) {
    allow_keys(line, {"id", "won", "sizes", "patterns", "tree", "weigh", "then"});
    if (flag_at(line, "tree")) return replay_tree(puzzle_, position, budget, input_);
    if (!line.contains("weigh")) {
      return require(settled(puzzle_, position),
                     "the position is not settled, and has no weighing");
    }
    require(budget > 0, "the budget allows no weighing");
    Balance balance(position);
    balance.weigh(part_sizes(position, read_placement(line, position)));
    const Json::array_t& hints = list_at(line, "then");
    require(hints.size() == 3, "\"then\" needs an entry for each of the three outcomes");
    for (int outcome = 0; outcome < 3; ++outcome) {
      Position& branch = balance.branches()[outcome];
      if (hints[outcome].is_null()) {
        require(settled(puzzle_, branch), "the outcome {} is not settled",
                kOutcomeSymbols[outcome]);
      } else {
        allow_keys(hints[outcome], {"see", "map"});
        check_hint(hints[outcome], std::move(branch), true, budget - 1);
      }
    }
  }

  void check_lost(const Json& line, const Position& position, int budget) {
    allow_keys(line, {"id", "lost", "sizes", "patterns", "hints"});
    Balance balance(position);
    std::set<Placement> refuted;
    for (Coins hints = number_at(line, "hints", 0, INT64_MAX); hints > 0; --hints) {
      const Json hint = next_line();
      allow_keys(hint, {"weigh", "outcome", "see", "map"});
      const Placement placement = read_placement(hint, position);
      balance.weigh(part_sizes(position, placement));
      const int outcome = word_at(hint, "outcome", kOutcomeSymbols);
      check_hint(hint, std::move(balance.branches()[outcome]), false, budget - 1);
      refuted.insert(placement);
    }
    require_lost(puzzle_, position, budget, refuted);
  }

  // The cases that lie wholly among the coins kept are some of the position's own.
  void check_thinned(const Json& line, const Position& position, int budget) const {
    allow_keys(line, {"id", "lost", "sizes", "patterns", "keep", "see", "map"});
    Position part{.sizes = numbers_at(line, "keep", 1, puzzle_.coins), .patterns = {}};
    require(std::ranges::equal(part.sizes, position.sizes, std::less_equal{}),
            "\"keep\" needs one number a class, at most its size");
    for (const auto& [terms, lies] : position.patterns) {
      if (part.cases(terms) > 0) part.add(terms, lies);
    }
    check_hint(line, std::move(part), false, budget);
  }

  // The members only suggest a map; require_inherits() judges it.
  void check_start(const Json& line) {
    allow_keys(line, {"start", "members"});
    const Lemma& lemma = earlier_lemma(line, "start");
    const Json::array_t& members = list_at(line, "members");
    require(members.size() == lemma.sizes.size(), "\"members\" needs one list a class");
    ClassMap map(start_.members.size(), kToBallast);
    for (std::size_t cls = 0; cls < members.size(); ++cls) {
      const CoinSet coins = coins_in(members[cls], "members", puzzle_.coins);
      for (std::size_t own = 0; own < map.size(); ++own) {
        if (without(start_.members[own], coins).empty()) map[own] = static_cast<Coins>(cls);
      }
    }
    require_inherits(start_.position, map, lemma.position(), lemma.won);
    if (lemma.won) {
      require(!puzzle_.fixed, "the puzzle asks for a fixed plan, and this is a strategy");
      start_won_ = std::min(start_won_, lemma.budget);
    } else {
      start_lost_ = std::max(start_lost_, lemma.budget);  // a plan is a strategy too
    }
  }

  void check_plan(const Json& line) {
    allow_keys(line, {"plan"});
    const std::vector<Weighing> plan = plan_in(line, puzzle_, claim_.budget.value_or(kMaxBudget));
    follow_plan(start_, plan, [&](const Knowledge& knowledge, const std::string& /*outcomes*/) {
      return settled(puzzle_, knowledge.position);
    });
    start_won_ = std::min(start_won_, static_cast<int>(plan.size()));
  }

  void check_twins(const Json& line) {
    allow_keys(line, {"twins"});
    std::vector<Case> twins;
    for (const Json& item : list_at(line, "twins")) {
      require(twins.size() < 3, "no more than three cases can be twins");
      allow_keys(item, {"heavy", "light"});
      twins.push_back(
          {coins_at(item, "heavy", puzzle_.coins), coins_at(item, "light", puzzle_.coins)});
    }
    require_twins(puzzle_, start_, twins);
    start_lost_ = kAnyBudget;
  }

  void check_parity(const Json& line) {
    allow_keys(line, {"parity"});
    const auto budget = static_cast<int>(limited_at(line, "parity", 0, kMaxBudget));
    require_parity(puzzle_, start_.position, budget);
    start_lost_ = std::max(start_lost_, budget);
  }

  const Claim& claim_;
  const Puzzle& puzzle_;
  Input& input_;
  Knowledge start_;
  std::vector<Lemma> lemmas_;
  int start_won_ = kAnyBudget;  // the least budget that is proved to suffice
  int start_lost_ = -1;         // the greatest that is proved not to
};

}  // namespace

Claim check_certificate(const Json& head, Input& input) {
  Claim claim = read_claim(head);
  claim.least = flag_at(head, "least");
  require(claim.feasible || !claim.least, "only a feasible budget can be the least");
  CertificateChecker(claim, input).run();
  return claim;
}

}  // namespace assay::check
