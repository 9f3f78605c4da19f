#include "search/scales/proof.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/joined.hpp"
#include "engine/base/watch.hpp"

namespace assay::scales {
namespace {

template <class Items, class Write>
std::string array_of(const Items& items, const Write& write) {
  std::string text = "[";
  for (const auto& item : items) text.append(text.size() > 1 ? "," : "").append(write(item));
  return text + ']';
}

}  // namespace

std::string ProofWriter::position_json(const Position& position) const {
  Watch::count(4 * position.term_count());
  std::string text =
      R"({"classes":)" + array_of(position.classes, [&](const Class& cls) {
        const auto [uses, weight, truth, reference] = cls.tag;
        if (cls.tag == Tag{} && !setup_.keeps_ballast) return std::to_string(cls.size);
        return fmt::format("[{},{},{},{},{}]", cls.size, uses,
                           setup_.keeps_ballast ? weights_[weight].coins.runs()[0].low : 0,
                           setup_.offsets[truth], reference ? 1 : 0);
      });
  std::vector<std::string> blocks(position.blocks());
  for (std::size_t row = 0; row < position.rows(); ++row) {
    const auto [block, label, lies] = position.mark(row);
    std::string& own = blocks[block];
    own += fmt::format("{}[{},{}", own.empty() ? "" : ",", label, lies);
    for (const auto [cls, state, count] : position.terms(row))
      own += fmt::format(",{},{},{}", cls, setup_.offsets[state], count);
    own += ']';
  }
  return text + R"(,"blocks":[[)" + joined(blocks, "],[") + "]]}";
}

std::string ProofWriter::part_json(const Part& part) const {
  return fmt::format("{},{},{}", part.cls, part.size, joined(setup_.digits_of(part.lever), ","));
}

std::string ProofWriter::citation_json(const Citation& citation) {
  std::string text = '[' + std::to_string(number_of(*citation.link.lemma));
  for (std::size_t at = 0; const Part& part : citation.parts)
    text += fmt::format(",{},{}", citation.link.class_of[at++], part_json(part));
  return text + ']';
}

std::string ProofWriter::fork_json(const Fork& fork) {
  std::vector<std::string> links;
  for (const auto& [lemma, class_of, outcome] : fork.links) {
    if (!lemma) continue;
    links.push_back(fmt::format(R"({{"shows":[{}],"lemma":{},"classes":[{}]}})",
                                joined(setup_.digits_of(outcome), ","), number_of(*lemma),
                                joined(class_of, ",")));
  }
  return fmt::format(
      R"("round":{},"next":[{}])",
      array_of(fork.round, [&](const Part& part) { return '[' + part_json(part) + ']'; }),
      joined(links, ","));
}

std::size_t ProofWriter::number_of(const Lemma& lemma) {
  const bool bare = lemma.loss && lemma.citations.empty();
  if (const auto known = numbers_.find(&lemma); known != numbers_.end()) return known->second;
  if (bare) {
    const auto [same, fresh] = by_a_bound_.try_emplace({lemma.heap, lemma.budget}, lemmas_);
    if (!fresh) return same->second;
  }
  std::string rest;
  if (lemma.win) rest += ',' + fork_json(*lemma.win);
  if (!lemma.win && lemma.budget != kNoBudget) rest += fmt::format(R"(,"within":{})", lemma.budget);
  if (!lemma.win && lemma.total > 0) rest += fmt::format(R"(,"total":{})", lemma.total);
  if (lemma.plan) rest += R"(,"plan":true)";
  if (lemma.argument == Argument::words) rest += R"(,"words":true)";
  if (lemma.argument == Argument::inside) {
    rest += R"(,"inside":)" + citation_json(lemma.citations[0]);
  } else if (!lemma.citations.empty()) {
    rest += R"(,"by":)" +
            array_of(lemma.citations, [&](const Citation& one) { return citation_json(one); });
  }
  if (!lemma.forks.empty())
    rest += R"(,"rounds":)" +
            array_of(lemma.forks, [&](const Fork& one) { return '{' + fork_json(one) + '}'; });
  out_ << (lemma.win ? R"({"won":)" : R"({"lost":)") << position_json(position_of(lemma.heap))
       << rest << "}\n";
  return numbers_[&lemma] = lemmas_++;
}

// A lost lemma may have room for only some coins of a class.
void ProofWriter::write(const Link& start) {
  if (!start.lemma) return void(out_ << R"({"start":null})" << '\n');
  const std::size_t number = number_of(*start.lemma);
  const std::vector<Class> classes = position_of(start.lemma->heap).classes;
  std::size_t cls = 0;
  const std::string coins = array_of(
      regrouped(start_.members(), start.class_of, classes.size()), [&](const CoinSet& members) {
        return array_of(members.slice(0, classes[cls++].size).runs(),
                        [](Range run) { return fmt::format("[{},{}]", run.low, run.high); });
      });
  out_ << fmt::format(R"({{"start":{},"coins":{}}})", number, coins) << '\n';
}

void ProofWriter::write(const std::vector<Loading>& plan) {
  const auto pan_json = [](const Pan& pan) {
    std::vector<std::string> runs;
    for (const auto& [each, bags] : pan)
      for (const auto [low, high] : bags.runs())
        runs.push_back(fmt::format("[{},{},{}]", low, high, each));
    return joined(runs, ",");
  };
  out_ << R"({"plan":)" << array_of(plan, [&](const Loading& loading) {
    const auto pans_json = [&](const Pans& pans) {
      return fmt::format(R"({{"left":[{}],"right":[{}]}})", pan_json(pans.left),
                         pan_json(pans.right));
    };
    return R"({"scales":)" + array_of(loading, pans_json) + '}';
  }) << "}\n";
}

}  // namespace assay::scales
