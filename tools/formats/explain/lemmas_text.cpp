#include "tools/formats/explain/lemmas_text.hpp"

#include <fmt/format.h>

#include <functional>
#include <map>

#include "engine/base/joined.hpp"
#include "search/bounds/counting.hpp"
#include "search/recipes/grouping.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/wording/recipe_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostRepliesListed = 12;

Prose table_of_replies(std::string lead, std::span<const Reply> replies,
                       const Instrument& instrument,
                       const std::function<std::string(const Placement&)>& weighing) {
  lead += fmt::format("Up to renumbering, {} the count and tell{} something.",
                      replies.size() == 1 ? "only one weighing passes"
                                          : fmt::format("{} weighings pass", replies.size()),
                      replies.size() == 1 ? "s" : "");
  if (replies.size() <= kMostRepliesListed) {
    std::vector<TextRow> rows{{"weighing", "outcome", "leaves"}};
    for (const Reply& reply : replies)
      rows.push_back({weighing(reply.placement),
                      std::string(instrument.names_of(reply.outcome).words), citation_of(reply)});
    return paragraph(lead) + columns(rows);
  }
  std::map<std::size_t, std::size_t> by_lemma;
  for (const Reply& reply : replies) ++by_lemma[reply.situation + 1];
  std::vector<std::string> counts;
  counts.reserve(by_lemma.size());
  for (const auto& [lemma, count] : by_lemma)
    counts.push_back(fmt::format("{} can leave Lemma {}", count, lemma));
  return paragraph(fmt::format("{} Of these, {}.", lead, joined(counts, ", ")));
}

// One group for each pool.
class LemmaWords {
 public:
  LemmaWords(const LostSituation& lost, std::size_t number)
      : lost_(lost),
        position_(lost.known.position()),
        number_(number),
        pools_(lost.known),
        order_(by_lowest_coin(pools_)),
        situation_(situation_of(lost.known, {}, {})) {}

  Prose prose() const {
    Prose prose = proved(fmt::format("Lemma {}. {} cannot settle this: {}. ", number_,
                                     counted(lost_.budget, "weighing"), statement()));
    prose.lemmas = {json()};
    return prose;
  }

 private:
  std::string statement() const {
    const std::string cases = cases_text(situation_, kHuge);
    const Coins limit = position_.instrument.pan_limit;
    return fmt::format("{}, with {} at hand{}{}{}", pools_text(situation_),
                       position_.ballast >= position_.suspects() ? "any number of genuine coins"
                       : position_.ballast == 0                  ? "no genuine coin"
                                                : counted(position_.ballast, "genuine coin"),
                       limit == kNoPanLimit ? "" : fmt::format(" and at most {} on a pan", limit),
                       cases.empty() ? "" : ". There is ", cases);
  }

  bool by_counting() const { return exceeds_bound(position_, lost_.budget); }

  Prose proved(const std::string& claim) const {
    if (by_counting())
      return paragraph(fmt::format("{}It has {}, and {}.", claim,
                                   demand_text(position_, lost_.budget),
                                   supply_text(position_, lost_.budget)));
    if (!lost_.replies)
      return paragraph(claim +
                       "The search refutes each of its weighings, and a certificate has them all.");
    if (!lost_.replies->empty())
      return table_of_replies(claim, *lost_.replies, position_.instrument,
                              [&](const Placement& placement) { return weighing_text(placement); });
    if (lost_.budget == 1)
      return paragraph(claim + "Whatever is weighed, one of its outcomes leaves the answer open.");
    return paragraph(fmt::format(
        "{}It has {}. Whatever is weighed tells nothing, or has an outcome that leaves too much: "
        "the remaining {}.",
        claim, counted(static_cast<Coins>(position_.cases()), "case"),
        supply_text(position_, lost_.budget - 1)));
  }

  // The pools of suspects are the classes.
  std::string weighing_text(const Placement& placement) const {
    const Cut suspects = total(placement);
    const auto pan = [&](Coins Cut::*side) {
      std::vector<std::string> terms;
      for (std::size_t at = 0; at < order_.size(); ++at) {
        const Coins coins = order_[at] < placement.size() ? placement[order_[at]].*side : 0;
        const Recipe::Group& group = situation_.groups[at];
        if (coins > 0)
          terms.push_back(coins == group.coins ? group.name
                                               : fmt::format("{} of {}", coins, group.name));
      }
      if (const Coins lack = std::max(suspects.left, suspects.right) - suspects.*side; lack > 0)
        terms.push_back(fmt::format("{} genuine", lack));
      return joined(terms, " + ");
    };
    return pan(&Cut::left) + " v " + pan(&Cut::right);
  }

  std::string json() const {
    const auto name_of_class = [&](std::size_t cls) {
      return json_string(situation_.groups[std::ranges::find(order_, cls) - order_.begin()].name);
    };
    std::vector<std::string> groups;
    groups.reserve(situation_.groups.size());
    for (const Recipe::Group& group : situation_.groups)
      groups.push_back(fmt::format(R"("{}":{})", group.name, group.coins));
    std::vector<std::string> patterns;
    for (const Pattern pattern : position_.patterns) {
      std::array<std::vector<std::string>, 2> fakes;
      for (const Term& term : pattern.terms) {
        if (term.heavy > 0)
          fakes[0].push_back(fmt::format("{}:{}", name_of_class(term.cls), term.heavy));
        if (term.light > 0)
          fakes[1].push_back(fmt::format("{}:{}", name_of_class(term.cls), term.light));
      }
      patterns.push_back(fmt::format(R"({{"heavy":{{{}}},"light":{{{}}},"lies":{}}})",
                                     joined(fakes[0], ","), joined(fakes[1], ","), pattern.lies));
    }
    std::vector<std::string> replies;
    for (const Reply& reply : lost_.replies.value_or(std::vector<Reply>{})) {
      replies.push_back(fmt::format(R"({{"weighing":{},"outcome":"{}","lemma":{},"mirrored":{}}})",
                                    json_string(weighing_text(reply.placement)),
                                    position_.instrument.names_of(reply.outcome).key,
                                    reply.situation + 1, reply.mirrored));
    }
    return fmt::format(
        R"({{"lemma":{},"weighings":{},"situation":{},"groups":{{{}}},"genuine":{},"patterns":[{}],"cases":{},"by":"{}","replies":[{}]}})",
        number_, lost_.budget, json_string(statement()), joined(groups, ","), position_.ballast,
        joined(patterns, ","), position_.cases(),
        by_counting()   ? "counting"
        : lost_.replies ? "weighings"
                        : "search",
        joined(replies, ","));
  }

  const LostSituation& lost_;
  const Position& position_;
  std::size_t number_;
  Pools pools_;
  std::vector<std::size_t> order_;
  Recipe::Situation situation_;
};

}  // namespace

Prose lemmas_text(std::span<const LostSituation> lost) {
  if (lost.empty()) return {};
  Prose prose =
      paragraph(fmt::format("The proof rests on {}. An outcome that leaves all the cases of one, "
                            "and perhaps more, is lost too.",
                            counted(std::ssize(lost), "lost situation")));
  for (std::size_t number = 0; const LostSituation& one : lost)
    prose += LemmaWords(one, ++number).prose();
  return prose;
}

std::string citation_of(const Reply& reply) {
  return fmt::format("Lemma {}{}", reply.situation + 1, reply.mirrored ? ", heavy for light" : "");
}

Prose replies_text(const Knowledge& known, std::span<const Reply> replies) {
  return table_of_replies(
      "", replies, known.position().instrument,
      [&](const Placement& placement) { return to_text(weighing_of(known, placement)); });
}

}  // namespace assay::formats
