#include "tools/formats/render/outline.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assay/errors.hpp"
#include "search/bounds/counting.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr Budget kSummaryDepth = 3;
constexpr std::size_t kLongestPanLabel = 44;

// The outcomes that no case left would have given.
std::vector<int> lies_among(std::span<const Record> way, const Knowledge& knowledge) {
  constexpr Count kMostCasesTried = 1000;
  std::vector<int> lies;
  // The cases are listed without their amounts, on which the outcomes may depend.
  if (knowledge.cases() > kMostCasesTried || knowledge.position().patterns.have_amounts())
    return lies;
  const std::vector<Case> cases = knowledge.list_cases(kMostCasesTried);
  for (int step = 0; step < std::ssize(way); ++step) {
    const auto agrees = [&](const Case& one) {
      return game_of(knowledge).instrument.may_show(way[step].outcome, one, way[step].weighing);
    };
    if (std::ranges::none_of(cases, agrees)) lies.push_back(step + 1);
  }
  return lies;
}

bool may_lie(const Knowledge& start) { return start.factors().front().position().most_lies() > 0; }

Stage stage_at(const Node& node, std::span<const Record> way, const Knowledge& start) {
  Stage stage = stage_of(node.knowledge(), way, start);
  if (node.leaf()) return stage;
  stage.missing = node.weighing() == Weighing{};
  if (!stage.missing) stage.weighing = node.weighing();
  return stage;
}

class Unfolder {
 public:
  Unfolder(const Node& root, OutlineLimits limits) : limits_(limits), start_(root.knowledge()) {
    whole = add(root);
  }

  Outline outline;
  bool whole = false;  // or else there were too many stages

 private:
  // Adds `node` and what is below it, folding at the depth limit.
  bool add(const Node& node) {
    if (outline.size() == limits_.stages) return false;
    Watch::poll();
    const std::size_t at = outline.size();
    outline.push_back(stage_at(node, way_, start_));
    outline[at].folded = outline[at].weighing && outline[at].depth == limits_.depth;
    if (!outline[at].weighing || outline[at].folded) return true;

    for (const Outcome outcome : start_.outcomes()) {
      const std::optional<Node> child = node.child(outcome);
      if (!child) continue;
      outline[at].next[index(outcome)] = static_cast<int>(outline.size());
      way_.push_back({node.weighing(), outcome});
      if (!add(*child)) return false;
      way_.pop_back();
    }
    return true;
  }

  OutlineLimits limits_;
  const Knowledge& start_;
  std::vector<Record> way_;
};

}  // namespace

Stage stage_of(const Knowledge& knowledge, std::span<const Record> way, const Knowledge& start) {
  Stage stage{.depth = static_cast<Budget>(way.size()),
              .sign = way.empty() ? "" : start.names_of(way.back().outcome).sign,
              .cases = knowledge.cases(),
              .may_be_heavy = knowledge.may_be_heavy(),
              .may_be_light = knowledge.may_be_light(),
              .possible = still_possible(knowledge),
              .next = std::vector(knowledge.outcomes().size(), kNoStage)};
  if (!knowledge.settled()) return stage;
  stage.answer = knowledge.answer();
  if (may_lie(start)) stage.lies = lies_among(way, knowledge);
  return stage;
}

Outline outline_along(const Node& root, std::span<const Outcome> outcomes) {
  Outline outline;
  std::vector<Record> way;
  for (std::optional<Node> node = root; node; node = node->child(way.back().outcome)) {
    Stage& stage = outline.emplace_back(stage_at(*node, way, root.knowledge()));
    if (!stage.weighing) break;
    for (const Outcome outcome : node->knowledge().outcomes()) {
      if (node->knowledge().after(*stage.weighing, outcome))
        stage.next[index(outcome)] = stage.depth + 1;
    }
    if (way.size() == outcomes.size()) break;
    way.push_back({*stage.weighing, outcomes[way.size()]});
  }
  return outline;
}

std::optional<Outline> whole_outline(const Node& root, OutlineLimits limits) {
  // Each answer needs a leaf, so many trees are seen to be too large before any is unfolded.
  const bool one_leaf = root.knowledge().factors().front().position().instrument.truth;
  if (!one_leaf && count_answers(root.knowledge()) > limits.stages) return std::nullopt;
  Unfolder unfolded(root, limits);
  if (!unfolded.whole || has_folds(unfolded.outline)) return std::nullopt;
  return std::move(unfolded.outline);
}

Outline outline_of(const Presentation& presentation, OutlineLimits easy, std::size_t most_stages) {
  if (!presentation.root) return {};
  const OutlineLimits limits = presentation.whole ? OutlineLimits{most_stages} : easy;
  if (std::optional<Outline> whole = whole_outline(*presentation.root, limits))
    return std::move(*whole);
  if (presentation.whole) {
    throw BadInput(fmt::format(
        "{} But a file gets the whole strategy, and this format holds at most {} nodes: JSON "
        "holds more, standard output gets a summary, and --no-strategy leaves it out",
        presentation.verdict, most_stages));
  }
  const OutlineLimits top{.stages = kHuge, .depth = kSummaryDepth};
  Outline summary = Unfolder(*presentation.root, top).outline;
  for (Stage& stage : summary) stage.in_summary = true;
  return summary;
}

bool has_folds(const Outline& outline) { return std::ranges::any_of(outline, &Stage::folded); }

// In a proportional font, "1 11" would pass for one number.
std::string pan_label(const CoinSet& coins) {
  std::string label;
  for (const char c : to_text(coins)) label += c == ' ' ? ", " : std::string(1, c);
  return label;
}

std::string picture_label(const Stage& stage) {
  if (stage.folded) return counted_cases(stage.cases) + " ...";
  if (stage.missing) return "missing: " + counted_cases(stage.cases);
  const std::size_t longest = stage.in_summary ? kLongestPanLabel : std::size_t{kHuge};
  if (!stage.weighing) return elided(to_text(stage.answer), 2 * longest);
  return elided(pan_label(stage.weighing->left), longest) + "  v  " +
         elided(pan_label(stage.weighing->right), longest);
}

std::string picture_key(const Presentation& presentation, const Outline& outline) {
  if (outline.size() <= 1) return "";
  return "Left pan v right pan: " + key_to_the_signs(presentation.instrument()) + '.' +
         (has_folds(outline) ? "\nThe dashed branches are folded: assay play follows them." : "");
}

}  // namespace assay::formats
