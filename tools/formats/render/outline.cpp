#include "tools/formats/render/outline.hpp"

#include <fmt/format.h>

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

// The way down a tree of weighings. Its outcomes are the places in a stage's `next`.
class CoinWalk {
 public:
  explicit CoinWalk(const Node& root) : path_{root} {}

  Stage stage() const {
    const Node& node = path_.back();
    Stage stage = stage_of(node.knowledge(), way_, path_.front().knowledge());
    if (node.leaf()) return stage;
    stage.missing = node.weighing() == Weighing{};
    stage.asks = !stage.missing;
    if (stage.asks) stage.weighing = node.weighing();
    return stage;
  }

  bool can_occur(std::size_t at) const {
    return path_.back()
        .knowledge()
        .after(path_.back().weighing(), static_cast<Outcome>(at))
        .has_value();
  }

  bool descend(std::size_t at) {
    std::optional<Node> child = path_.back().child(static_cast<Outcome>(at));
    if (!child) return false;
    way_.push_back({path_.back().weighing(), static_cast<Outcome>(at)});
    return path_.push_back(std::move(*child)), true;
  }

  void ascend() { path_.pop_back(), way_.pop_back(); }

 private:
  std::vector<Node> path_;
  std::vector<Record> way_;
};

std::optional<std::string> fault_at(const Place& place) {
  const Playbook::Step* step = place.step();
  if (step == nullptr || place.won()) return std::nullopt;
  if (step->answer) return place.objection_to(*step->answer);
  const std::optional<std::string> why = step->test ? place.illegality() : std::nullopt;
  return why ? std::optional(fmt::format("{}, as {}", place.test(Voice::plain), *why)) : why;
}

// The same by name, where a stage has only the outcomes that can occur.
class NamedWalk {
 public:
  explicit NamedWalk(PlacePtr root) : path_{{std::move(root), "", {}}} {}

  Stage stage() {
    auto& [place, sign, outcomes] = path_.back();
    Stage stage{.depth = static_cast<Budget>(path_.size() - 1),
                .sign = sign,
                .asks = !place->leaf() && place->has_test(),
                .missing = place->gap(),
                .cases = place->cases(),
                .possible = place->possible(),
                .won = place->won()};
    const auto words = [&, &place = place](Voice voice) {
      return stage.asks ? place->test(voice) : stage.missing ? "" : place->answer(voice);
    };
    stage.name = words(Voice::plain);
    stage.typed = words(Voice::typed);
    stage.spoken = words(Voice::spoken);
    if (const std::optional<std::string> fault = fault_at(*place)) {
      stage.label = "WRONG: " + elided(*fault, 2 * kLongestPanLabel);
      stage.faulty = true;
      stage.asks = stage.missing = false;
    }
    if (stage.asks) stage.shows = outcomes = place->outcomes();
    stage.next.assign(outcomes.size(), kNoStage);
    return stage;
  }

  static bool can_occur(std::size_t /*at*/) { return true; }

  bool descend(std::size_t at) {
    path_.push_back({path_.back().place->child(at), path_.back().outcomes[at], {}});
    return true;
  }

  void ascend() { path_.pop_back(); }

 private:
  struct Visit {
    PlacePtr place;
    std::string sign;
    std::vector<std::string> outcomes;
  };

  std::vector<Visit> path_;
};

// Adds what is below the walk, folding at the depth limit. False if there are too many stages.
template <class Walk>
bool unfold(Walk& walk, OutlineLimits limits, Outline& outline) {
  if (outline.size() == limits.stages) return false;
  Watch::poll();
  const std::size_t at = outline.size();
  outline.push_back(walk.stage());
  outline[at].folded = outline[at].asks && outline[at].depth == limits.depth;
  if (!outline[at].asks || outline[at].folded) return true;
  for (std::size_t outcome = 0; outcome < outline[at].next.size(); ++outcome) {
    if (!walk.descend(outcome)) continue;
    outline[at].next[outcome] = static_cast<int>(outline.size());
    if (!unfold(walk, limits, outline)) return false;
    walk.ascend();
  }
  return true;
}

template <class Walk>
std::optional<Outline> unfolded(Walk walk, OutlineLimits limits) {
  Outline outline;
  return unfold(walk, limits, outline) ? std::optional(std::move(outline)) : std::nullopt;
}

std::optional<Outline> unless_folded(std::optional<Outline> outline) {
  return outline && !has_folds(*outline) ? std::move(outline) : std::nullopt;
}

Outline blanked(std::optional<Outline> outline, std::size_t most_stages) {
  if (!outline)
    throw BadInput(fmt::format(
        "the tree is too large for a worksheet: this format holds at most {} nodes", most_stages));
  for (Stage& stage : *outline) {
    const std::string_view before = !stage.asks ? "answer " : stage.weighing ? kBlank : "";
    stage.label = fmt::format("{}{}{}", before, stage.weighing ? " v " : "", kBlank);
    stage.answer = {};
  }
  return std::move(*outline);
}

template <class Walk>
Outline along(Walk walk, std::span<const Outcome> outcomes) {
  Outline outline;
  for (std::size_t made = 0;; ++made) {
    Stage& stage = outline.emplace_back(walk.stage());
    if (!stage.asks) return outline;
    for (std::size_t at = 0; at < stage.next.size(); ++at)
      if (walk.can_occur(at)) stage.next[at] = stage.depth + 1;
    if (made == outcomes.size() || index(outcomes[made]) >= stage.next.size() ||
        !walk.descend(index(outcomes[made])))
      return outline;
  }
}

}  // namespace

Stage stage_of(const Knowledge& knowledge, std::span<const Record> way, const Knowledge& start) {
  Stage stage{.depth = static_cast<Budget>(way.size()),
              .sign = std::string(way.empty() ? "" : start.names_of(way.back().outcome).sign),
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
  return along(CoinWalk(root), outcomes);
}

Outline outline_along(PlacePtr root, std::span<const Outcome> places_in_next) {
  return along(NamedWalk(std::move(root)), places_in_next);
}

std::optional<Outline> whole_outline(const Node& root, OutlineLimits limits) {
  // Each answer needs a leaf, and two leaves a weighing, so many trees are seen to be too large
  // before any is unfolded.
  const bool one_leaf = root.knowledge().factors().front().position().instrument.truth;
  if (!one_leaf && count_answers(root.knowledge()) > limits.stages / 3 * 2 + 2) return std::nullopt;
  return unless_folded(unfolded(CoinWalk(root), limits));
}

std::optional<Outline> whole_outline(const Presentation& presentation, OutlineLimits limits) {
  if (presentation.root) return whole_outline(*presentation.root, limits);
  if (presentation.place->fewest_leaves() > limits.stages) return std::nullopt;
  return unless_folded(unfolded(NamedWalk(presentation.place), limits));
}

Outline outline_of(const Presentation& presentation, OutlineLimits easy, std::size_t most_stages) {
  return std::get<Outline>(outline_or_recipe(presentation, easy, most_stages, 0));
}

std::variant<Outline, ToldRecipe> outline_or_recipe(const Presentation& presentation,
                                                    OutlineLimits easy, std::size_t most_stages,
                                                    std::size_t most_situations) {
  if (presentation.marked) return *presentation.marked;
  if (!presentation.has_strategy()) return {};
  if (presentation.blank) return blanked(whole_outline(presentation, {most_stages}), most_stages);
  const OutlineLimits limits = presentation.whole ? OutlineLimits{most_stages} : easy;
  if (std::optional<Outline> whole = whole_outline(presentation, limits)) return std::move(*whole);
  if (presentation.recipe && most_situations > 0)
    if (auto recipe = presentation.recipe(most_situations)) return std::move(*recipe);
  if (presentation.whole) {
    throw BadInput(fmt::format(
        "{} But a file gets the whole strategy, and this format holds at most {} nodes: JSON "
        "holds more, standard output gets a summary, and --no-strategy leaves it out",
        presentation.verdict, most_stages));
  }
  std::optional<Outline> summary;
  for (Budget depth = kSummaryDepth; !summary; --depth) {
    const OutlineLimits top{depth == 1 ? kHuge : easy.stages, depth};
    summary = presentation.root ? unfolded(CoinWalk(*presentation.root), top)
                                : unfolded(NamedWalk(presentation.place), top);
  }
  for (Stage& stage : *summary) stage.in_summary = true;
  return std::move(*summary);
}

bool has_folds(const Outline& outline) { return std::ranges::any_of(outline, &Stage::folded); }

// In a proportional font, "1 11" would pass for one number.
std::string pan_label(const CoinSet& coins) {
  std::string label;
  for (const char c : to_text(coins)) label += c == ' ' ? ", " : std::string(1, c);
  return label;
}

std::string picture_label(const Stage& stage) {
  if (!stage.label.empty()) return stage.label;
  if (stage.folded) return counted_cases(stage.cases) + " ...";
  if (stage.missing) return "missing: " + counted_cases(stage.cases);
  const std::size_t longest = stage.in_summary ? kLongestPanLabel : std::size_t{kHuge};
  if (stage.name) return stage.won ? "won" : elided(*stage.name, 2 * longest);
  if (!stage.weighing) return elided(to_text(stage.answer), 2 * longest);
  return elided(pan_label(stage.weighing->left), longest) + "  v  " +
         elided(pan_label(stage.weighing->right), longest);
}

std::string picture_key(const Presentation& presentation, const Outline& outline) {
  if (outline.size() <= 1) return "";
  return (presentation.idiom
              ? (presentation.idiom->key.empty() ? "Make each test, and follow its outcome."
                                                 : presentation.idiom->key)
              : "Left pan v right pan: " + key_to_the_signs(presentation.instrument()) + '.') +
         (has_folds(outline) ? "\nThe dashed branches are folded: assay play follows them." : "");
}

}  // namespace assay::formats
