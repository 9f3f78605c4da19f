#include "search/explain/lost_situations.hpp"

#include <algorithm>

#include "search/adaptive/adversary.hpp"
#include "search/bounds/counting.hpp"
#include "search/driver/round.hpp"
#include "search/explain/contenders.hpp"
#include "search/explain/inclusion.hpp"

namespace assay {
namespace {

// The first weighing may rest on more situations than the proofs of those.
constexpr std::size_t kMostLostSituations = 20;
constexpr std::size_t kMostWithProofs = 12;
constexpr std::size_t kMostSituationsTried = 100;
constexpr std::uint64_t kStepsForReplies = 100'000;
constexpr int kEffortOnAPart = 1;

bool can_be_stated(const Position& position) {
  constexpr std::size_t kMostClasses = 8;
  constexpr std::size_t kMostPatterns = 16;
  return !position.instrument.tagged() && !position.patterns.have_amounts() &&
         position.sizes.size() <= kMostClasses && position.patterns.size() <= kMostPatterns;
}

// With only `kept` coins of that class as suspects.
std::optional<Knowledge> part_of(const Knowledge& known, std::size_t cls, Coins kept) {
  std::vector<Coins> sizes = known.position().sizes;
  sizes[cls] = kept;
  Position raw = thinned(known.position(), sizes);
  if (raw.patterns.empty()) return std::nullopt;
  std::vector<CoinSet> groups(known.classes().begin(), known.classes().end());
  const CoinSet cleared = groups[cls] - groups[cls].slice(0, kept);
  groups[cls] = groups[cls] - cleared;
  raw.ballast += cleared.size();
  return narrowed(known, normalise(raw), groups, cleared);
}

// The further genuine coins have numbers that no puzzle has.
Knowledge with_ample_ballast(const Knowledge& known) {
  Position raw = known.position();
  raw.ballast = raw.suspects();
  return narrowed(known, normalise(raw), known.classes(),
                  CoinSet::run(2 * kMaxCoins + 1, 2 * kMaxCoins + raw.ballast));
}

}  // namespace

// What counting refutes shrinks only as far as counting still does.
Knowledge LostSituations::smallest_lost_part(Knowledge known, Budget budget) const {
  if (!has_parts(known.position())) return known;
  const bool by_counting = exceeds_bound(known.position(), budget);
  const auto is_lost = [&](const std::optional<Knowledge>& part) {
    if (!part || part->settled()) return false;
    return by_counting ? exceeds_bound(part->position(), budget)
                       : try_to_win(search_, part->position(), budget, kEffortOnAPart).lost();
  };
  if (const Knowledge helped = with_ample_ballast(known); is_lost(helped)) known = helped;
  for (std::size_t cls = 0; cls < known.classes().size(); ++cls) {
    Range open{0, known.position().sizes[cls] - 1};
    std::optional<Knowledge> smallest;
    for (Coins kept = open.high; open.size() > 0; kept = open.low + open.size() / 2) {
      std::optional<Knowledge> part = part_of(known, cls, kept);
      if (is_lost(part)) {
        smallest = std::move(part), open.high = kept - 1;
      } else {
        open.low = kept + 1;
      }
    }
    if (smallest) return smallest_lost_part(std::move(*smallest), budget);
  }
  return known;
}

std::optional<Reply> LostSituations::reply_to(const Knowledge& known, const Placement& placement,
                                              Budget budget) {
  const Branches branches(known.position(), placement, budget);
  const auto cited = [&](std::span<const Outcome> outcomes) -> std::optional<Reply> {
    for (std::size_t at = 0; at < all_.size(); ++at) {
      for (const Outcome outcome : outcomes) {
        const Inclusion how =
            all_[at].budget < budget - 1
                ? Inclusion::none
                : inclusion_of(all_[at].known.position(), branches[outcome].position);
        if (how != Inclusion::none)
          return Reply{placement, outcome, at, how == Inclusion::mirrored};
      }
    }
    return std::nullopt;
  };
  if (auto reply = cited(branches.outcomes())) return reply;
  if (all_.size() + depth_ >= (depth_ == 0 ? kMostLostSituations : kMostWithProofs) ||
      (depth_ > 0 && ++tried_ > kMostSituationsTried))
    return std::nullopt;

  const std::optional<Outcome> too_large = branches.too_large();
  const Outcome outcome = too_large ? *too_large : lost_outcome(search_, branches);
  LostSituation lost{
      smallest_lost_part(known.after(weighing_of(known, placement), outcome).value(), budget - 1),
      budget - 1};
  if (!can_be_stated(lost.known.position())) return std::nullopt;
  if (!exceeds_bound(lost.known.position(), lost.budget)) {
    ++depth_;
    lost.replies = replies_in(lost.known, lost.budget);
    --depth_;
  }
  all_.push_back(std::move(lost));
  return Reply{placement, outcome, all_.size() - 1, false};
}

std::optional<std::vector<Reply>> LostSituations::replies_in(const Knowledge& known,
                                                             Budget budget) {
  const Contenders contenders = contenders_of(known.position(), budget, kStepsForReplies);
  if (!contenders.complete) return std::nullopt;
  const auto before = std::ssize(all_);
  std::vector<Reply> replies;
  for (const Placement& placement : contenders.placements) {
    std::optional<Reply> reply = reply_to(known, placement, budget);
    if (!reply) return all_.erase(all_.begin() + before, all_.end()), std::nullopt;
    replies.push_back(std::move(*reply));
  }
  return replies;
}

}  // namespace assay
