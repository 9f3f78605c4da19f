#include "search/proof/json_lines.hpp"

#include <fmt/format.h>

#include <ostream>
#include <tuple>

#include "engine/base/joined.hpp"
#include "engine/rules/puzzle_json.hpp"

namespace assay {
namespace {

// In base 26, highest digit first. Only the last digit is a capital.
void append_letters(std::string& text, std::size_t number, char zero = 'A') {
  if (number >= 26) append_letters(text, number / 26, 'a');
  text += static_cast<char>(zero + number % 26);
}

void append_fork(std::string& text, const CoinTree& tree, int at) {
  const CoinTree::Fork& fork = tree.forks[at];
  std::size_t forks_below = 0;
  for (std::size_t i = 0; i < fork.next.size(); ++i) {
    if (fork.next[i] != CoinTree::kLeaf) forks_below |= std::size_t{1} << i;
  }
  append_letters(text, forks_below);
  for (const auto* pan : {&fork.left, &fork.right}) {
    append_letters(text, pan->size());
    for (const std::uint16_t coin : *pan) append_letters(text, coin);
  }
  for (const int next : fork.next) {
    if (next != CoinTree::kLeaf) append_fork(text, tree, next);
  }
}

template <typename Items, typename Write>
std::string list_of(const Items& items, const Write& write) {
  std::string text = "[";
  for (const auto& item : items) {
    if (text.size() > 1) text += ',';
    text += write(item);
  }
  return text + ']';
}

std::string runs_of(const CoinSet& coins) {
  return list_of(coins.runs(), [](const Range& run) {
    return run.size() == 1 ? fmt::format("{}", run.low) : fmt::format("[{},{}]", run.low, run.high);
  });
}

void append_pattern(std::string& text, const Pattern& pattern) {
  if (pattern.terms.empty()) text += '-';
  int amounts = pattern.amounts;
  for (const Term& term : pattern.terms) {
    text += std::to_string(term.cls);
    for (int fake = 0; fake < term.fakes(); ++fake, amounts >>= 2)
      text.append(1, fake < term.heavy ? 'h' : 'l').append(amounts & 3, '\'');
  }
  if (pattern.lies > 0) text += fmt::format("+{}", pattern.lies);
}

std::string patterns_text(const Position& position) {
  std::string patterns;
  for (const Pattern pattern : position.patterns) {
    if (!patterns.empty()) patterns += ' ';
    append_pattern(patterns, pattern);
  }
  return patterns;
}

std::string position_members(const Position& position) {
  return fmt::format(R"("sizes":[{}],"patterns":"{}")", joined(position.sizes, ","),
                     patterns_text(position));
}

// Its tags. And within a focus, a position may have less ballast than the claim gives it, or
// another goal.
std::string further_members(const Position& position, const Rules& rules) {
  if (position.instrument.tagged()) {
    return R"(,"tags":)" + list_of(position.tags, [](const Tag& tag) {
             return fmt::format("[{},{},{},{}]", tag.weight.metal, tag.weight.amount,
                                tag.uses == kNoUseLimit ? -1 : int{tag.uses}, int{tag.truth});
           });
  }
  const Coins suspects = position.suspects();
  std::string members;
  if (position.ballast < std::min(suspects, rules.coins + rules.reference - suspects))
    members += fmt::format(R"(,"ballast":{})", position.ballast);
  if (position.goal != rules.goal)
    return members + (position.goal == Goal::full ? R"(,"sorts":true)" : R"(,"counts":true)");
  const Game by_default = Game::of(rules).after_clearing(rules.coins - suspects);
  if (position.wanted != by_default.wanted)
    members += fmt::format(R"(,"wanted":{})", position.wanted);
  if (position.cleared != by_default.cleared)
    members += fmt::format(R"(,"cleared":{})", position.cleared);
  return members;
}

std::string placement_member(const Placement& placement) {
  return R"("weigh":)" + list_of(placement, [](const Cut& cut) {
           return fmt::format("{},{}", cut.left, cut.right);
         });
}

std::string hint_members(const Hint& hint) {
  static_assert(kCleared == -1, "the format writes ballast as -1");
  return fmt::format(R"("see":{},"map":[{}])", hint.lemma, joined(hint.class_of, ","));
}

std::string weighing_members(const Placement& placement, const Hints& hints) {
  return placement_member(placement) + R"(,"then":)" +
         list_of(hints, [](const std::optional<Hint>& hint) {
           return hint ? fmt::format("{{{}}}", hint_members(*hint)) : "null";
         });
}

std::string start_object(std::size_t lemma, const Knowledge& knowledge) {
  return fmt::format(R"({{"start":{},"members":{}}})", lemma,
                     list_of(knowledge.classes(), runs_of));
}

class JsonLinesSink final : public ProofSink {
 public:
  JsonLinesSink(std::ostream& out, const Rules& rules) : out_(out), rules_(rules) {}

  void claim(const Solution& solution, bool budget_given) override {
    const bool least = solution.verdict == Verdict::feasible && !budget_given;
    write_claim(solution.budget, solution.verdict, least ? R"(,"least":true)" : "");
  }

  void claim_average(Budget budget, Count total, Count cases, Budget least_within) override {
    write_claim(budget, Verdict::feasible,
                fmt::format(R"(,"average":{{"total":{},"cases":{},"least_within":{}}})", total,
                            cases, least_within));
  }

  void settled(const Lemma& lemma) override { write("won", lemma, ""); }

  void won_by_tree(const Lemma& lemma, const CoinTree& tree) override {
    write("won", lemma, R"(,"tree":true)");
    std::string text = "\"";
    append_fork(text, tree, 0);
    write(text += '"');
  }

  void won_by_weighing(const Lemma& lemma, const Placement& placement,
                       const Hints& hints) override {
    write("won", lemma, "," + weighing_members(placement, hints));
  }

  void won_by_focus(const Lemma& lemma, const Focus& focus, const std::optional<Hint>& first,
                    std::span<const Sorted> rest) override {
    std::string reason = fmt::format(R"(,"focus":[{}],"first":{})", joined(focus.kept, ","),
                                     first ? fmt::format("{{{}}}", hint_members(*first)) : "null");
    if (focus.sorts()) {
      reason += R"(,"rest":)" + list_of(rest, [](const Sorted& one) {
                  std::string found;
                  append_pattern(found, {one.found});
                  return fmt::format(R"({{"found":"{}",{}}})", found, hint_members(one.hint));
                });
    }
    write("won", lemma, reason);
  }

  void lost_by_part(const Lemma& lemma, std::span<const Coins> kept, const Hint& hint) override {
    write("lost", lemma, fmt::format(R"(,"keep":[{}],{})", joined(kept, ","), hint_members(hint)));
  }

  void lost_by_refutations(const Lemma& lemma, std::span<const Refutation> refutations) override {
    write("lost", lemma, fmt::format(R"(,"hints":{})", refutations.size()));
    for (const auto& [weighing, outcome, hint] : refutations) {
      const auto* placement = std::get_if<Placement>(&weighing);
      const std::string which =
          placement ? placement_member(*placement)
                    : fmt::format(R"("placed":[{}])", joined(std::get<1>(weighing), ","));
      write(fmt::format(R"({{{},"outcome":"{}",{}}})", which,
                        lemma.position.instrument.names_of(outcome).sign, hint_members(hint)));
    }
  }

  void forget(std::size_t first, std::span<const std::size_t> kept) override {
    write(fmt::format(R"({{"forget":{},"keep":[{}]}})", first, joined(kept, ",")));
  }

  void lost_for_plans(const Lemma& lemma, bool by_word) override {
    write("lost", lemma, fmt::format(R"(,"plans":"{}")", by_word ? "by_word" : "by_weighing"));
  }

  void total_at_most(const Lemma& lemma, Count total,
                     const std::optional<HintedWeighing>& first) override {
    write("within", lemma,
          fmt::format(R"(,"at_most":{}{})", total,
                      first ? "," + weighing_members(first->placement, first->hints) : ""));
  }

  void total_at_least(const Lemma& lemma, Count total,
                      std::span<const HintedWeighing> weighings) override {
    write("within", lemma, fmt::format(R"(,"at_least":{},"hints":{})", total, weighings.size()));
    for (const auto& [placement, hints] : weighings)
      write(fmt::format("{{{}}}", weighing_members(placement, hints)));
  }

  void start(std::size_t lemma, const Knowledge& knowledge) override {
    write(start_object(lemma, knowledge));
  }

  void bundles(std::span<const std::pair<std::size_t, Knowledge>> bundles) override {
    const auto object = [](const auto& bundle) { return std::apply(start_object, bundle); };
    write(fmt::format(R"({{"bundles":{}}})", list_of(bundles, object)));
  }

  void factors_exceed(Budget budget) override {
    write(fmt::format(R"({{"factors_exceed":{}}})", budget));
  }

  void plan(const Plan& plan) override {
    const auto pans = [](const Weighing& weighing) {
      return fmt::format(R"({{"left":{},"right":{}}})", runs_of(weighing.left),
                         runs_of(weighing.right));
    };
    write(fmt::format(R"({{"plan":{}}})", list_of(plan, pans)));
  }

  void parity(Budget budget) override { write(fmt::format(R"({{"parity":{}}})", budget)); }

  void inseparable(const std::vector<Case>& cases) override {
    const auto fakes = [](const Case& one) {
      return fmt::format(R"({{"heavy":{},"light":{}}})", runs_of(one.heavy), runs_of(one.light));
    };
    write(fmt::format(R"({{"twins":{}}})", list_of(cases, fakes)));
  }

  void dead_end(const Knowledge& cases) override {
    write(fmt::format(R"({{"dead_end":"{}","members":{}}})", patterns_text(cases.position()),
                      list_of(cases.classes(), runs_of)));
  }

 private:
  void write_claim(std::optional<Budget> budget, Verdict verdict, std::string_view more) {
    write(fmt::format(
        R"({{"format":"assay-certificate","version":1,"puzzle":{},"weighings":{},"verdict":"{}"{}}})",
        puzzle_json(rules_), budget ? std::to_string(*budget) : "null", name(verdict), more));
  }

  void write(std::string_view standing, const Lemma& lemma, std::string_view reason) {
    write(fmt::format(R"({{"id":{},"{}":{},{}{}}})", lemma.id, standing, lemma.budget,
                      position_members(lemma.position) + further_members(lemma.position, rules_),
                      reason));
  }

  void write(std::string_view line) {
    if (!(out_ << line << '\n')) throw std::ios_base::failure("cannot write the certificate");
  }

  std::ostream& out_;
  const Rules& rules_;
};

}  // namespace

std::unique_ptr<ProofSink> json_lines_sink(std::ostream& out, const Rules& rules) {
  return std::make_unique<JsonLinesSink>(out, rules);
}

}  // namespace assay
