#include "tools/formats/verify/marked_tree.hpp"

#include <algorithm>

#include "assay/check_strategy.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostFaultsDrawn = 10;
constexpr std::size_t kLongestMark = 100;

class TreeMarker {
 public:
  explicit TreeMarker(const Submission& submission)
      : rules_(submission.rules),
        draft_(submission.draft),
        start_(rules_),
        faults_(check_strategy(rules_, draft_, submission.budget).faults) {}

  Outline run() && {
    add(0, start_);
    if (outline_.size() <= kPictureLimits.stages) return std::move(outline_);
    faults_.resize(std::min(faults_.size(), kMostFaultsDrawn), faults_.front());
    folds_ = true;
    marked_ = false;
    outline_.clear();
    add(0, start_);
    return std::move(outline_);
  }

 private:
  // Such a fault lies in a weighing, however one comes to it.
  static bool is_of_its_entry(const Fault& fault) {
    return fault.kind == FaultKind::illegal_weighing || fault.kind == FaultKind::over_budget ||
           fault.kind == FaultKind::overused || fault.kind == FaultKind::not_fixed;
  }

  bool is_at_or_below(int entry, int other) const {
    if (draft_.plan || entry == other) return entry <= other;
    return entry < other && std::ranges::any_of(draft_.entries[entry].next, [&](int next) {
             return next != kNoEntry && is_at_or_below(next, other);
           });
  }

  bool leads_to_a_fault(int entry) const {
    return std::ranges::any_of(faults_, [&](const Fault& fault) {
      if (is_of_its_entry(fault))
        return is_at_or_below(entry, fault.entry) && (!draft_.plan || !marked_);
      return std::ranges::mismatch(outcomes_, fault.outcomes).in1 == outcomes_.end();
    });
  }

  const Conclusion* conclusion_at(const DraftEntry* entry) const {
    const auto row = std::ranges::find(draft_.decoding, outcomes_, &DecodingRow::outcomes);
    return row != draft_.decoding.end()            ? &row->conclusion
           : entry != nullptr && entry->conclusion ? &*entry->conclusion
                                                   : nullptr;
  }

  void add(int at, const Knowledge& known) {
    Watch::poll();
    const DraftEntry* entry =
        at == kNoEntry || at == std::ssize(draft_.entries) ? nullptr : &draft_.entries[at];
    const Conclusion* conclusion = conclusion_at(entry);
    Stage stage = stage_of(known, way_, start_);
    stage.weighing = entry != nullptr ? entry->weighing : std::nullopt;
    stage.asks = stage.weighing || (entry != nullptr && entry->checked_elsewhere);
    stage.folded = stage.asks && (!stage.weighing || (folds_ && !leads_to_a_fault(at)));
    stage.missing = !stage.asks && conclusion == nullptr && !known.settled();
    if (!stage.asks && conclusion != nullptr) stage.label = to_text(*conclusion, rules_);
    if (entry != nullptr && !entry->objection.empty()) stage.label = entry->objection;
    stage.faulty = !stage.folded && std::ranges::any_of(faults_, [&](const Fault& fault) {
      const bool is_a_gap =
          fault.kind == FaultKind::unsettled || fault.kind == FaultKind::missing_answer;
      return is_of_its_entry(fault) ? fault.entry == at : fault.outcomes == outcomes_ && !is_a_gap;
    });
    if (stage.faulty) stage.label = "WRONG: " + elided(picture_label(stage), kLongestMark);
    marked_ = marked_ || stage.faulty;

    const std::size_t own = outline_.size();
    const bool goes_on =
        stage.asks && !stage.folded && pan_faults(*stage.weighing, rules_).playable();
    outline_.push_back(std::move(stage));
    for (const Outcome outcome : goes_on ? known.outcomes() : std::span<const Outcome>{}) {
      const std::optional<Knowledge> next = known.after(*entry->weighing, outcome);
      if (!next || outline_.size() > (folds_ ? kMostPictureStages : kPictureLimits.stages))
        continue;
      outline_[own].next[index(outcome)] = static_cast<int>(outline_.size());
      way_.push_back({*entry->weighing, outcome});
      outcomes_.push_back(outcome);
      add(draft_.plan ? at + 1 : entry->after(outcome), *next);
      way_.pop_back();
      outcomes_.pop_back();
    }
  }

  const Rules& rules_;
  const Draft& draft_;
  Knowledge start_;
  std::vector<Fault> faults_;
  bool folds_ = false;
  bool marked_ = false;  // some stage is
  std::vector<Record> way_;
  std::vector<Outcome> outcomes_;  // of that
  Outline outline_;
};

}  // namespace

Outline marked_tree(const Submission& submission) { return TreeMarker(submission).run(); }

}  // namespace assay::formats
