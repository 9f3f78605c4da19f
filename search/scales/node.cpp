#include "search/scales/node.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "engine/rules/scale_rules.hpp"
#include "engine/scales/answers.hpp"

namespace assay::scales {
namespace {

Members members_after(const Link& link, const Members& parts) {
  return regrouped(parts, link.class_of, link.lemma->win->round.back().cls + 1);
}

// Fills the lighter pans from bags that are genuine, and on no pan yet.
void even_out(Loading& loading, const CoinSet& spare, Coins in_a_bag) {
  Coins used = 0;
  for (Pans& pans : loading) {
    const Coins lead = size_of(pans.left) - size_of(pans.right);
    for (Coins lacking = std::abs(lead); lacking > 0;) {
      const Coins each = std::min(lacking, in_a_bag - used % in_a_bag);
      const Coins bags = each == in_a_bag ? lacking / each : 1;
      add_to(lead > 0 ? pans.right : pans.left, spare.slice(used / in_a_bag, bags), each);
      used += each * bags;
      lacking -= each * bags;
    }
  }
}

}  // namespace

Laid::Laid(const Setup& setup, const Placement& round, const Members& members) {
  Loading all(setup.scales);
  CoinSet spare = CoinSet::run(1, setup.rules.coins + setup.rules.reference);
  // The coins that stay off the scales are the last of their class.
  std::vector<Coins> dealt(members.size());
  parts.resize(round.size());
  for (const bool weighed : {true, false}) {
    for (std::size_t at = 0; at < round.size(); ++at) {
      const Part& part = round[at];
      if ((part.taken > 0) != weighed) continue;
      parts[at] = members[part.cls].slice(
          std::exchange(dealt[part.cls], dealt[part.cls] + part.size), part.size);
      spare = spare - parts[at];
      for (auto pans = all.begin(); const Coins take : setup.digits_of(part.lever)) {
        if (take != 0) add_to(take > 0 ? pans->left : pans->right, parts[at], std::abs(take));
        ++pans;
      }
    }
  }
  if (setup.even_pans && !setup.keeps_ballast) even_out(all, spare, setup.rules.bags);
  for (int scale = 0; scale < setup.scales; ++scale)
    if (all[scale] != Pans{}) loading.push_back(std::move(all[scale])), scales.push_back(scale);
}

std::vector<Loading> plan_of(const Known& start, const Link& link) {
  std::vector<Loading> plan;
  Members parts = start.members();
  for (const Link* next = &link; next != nullptr && next->lemma;) {
    const auto& [round, links] = *next->lemma->win;
    Laid laid(start.setup(), round, members_after(*next, parts));
    if (!laid.loading.empty()) plan.push_back(std::move(laid.loading));
    parts = std::move(laid.parts);
    next = links.empty() ? nullptr : links.data();
  }
  return plan;
}

// A lemma may have more cases than are left. So its round may weigh cleared coins, which are left
// out where they only stand in for others, or tell nothing, and then it is skipped.
Node::Node(Known known, std::shared_ptr<const Pieces> pieces, const Link& link,
           const Members& parts)
    : known_(std::move(known)), pieces_(std::move(pieces)) {
  const Setup& setup = known_.setup();
  if (settled(setup, known_.position())) return;
  const CoinSet cleared = setup.monotone ? known_.ballast() : CoinSet{};
  for (const Link* next = &link;;) {
    if (!next->lemma) throw std::logic_error("a strategy ends too soon");
    Members members = members_after(*next, laid_ ? laid_->parts : parts);
    for (CoinSet& own : members) own = own - cleared;
    lemma_ = LemmaPtr(next->lemma);
    laid_.emplace(setup, lemma_->win->round, members);
    Known::Outcomes after = known_.after(laid_->loading);
    if (!after.idle) {
      outcomes_ = std::move(after.all);
      return;
    }
    next = &link_of(*after.idle);
  }
}

// A reading that no case of the lemma gives leaves less than any that one does.
const Link& Node::link_of(Code outcome) const {
  const Setup& setup = known_.setup();
  const std::vector<Link>& links = lemma_->win->links;
  Digits readings(setup.scales, setup.ties ? 1 : 0);
  const Digits shown = setup.digits_of(outcome);
  for (std::size_t at = 0; const int scale : laid_->scales) readings[scale] = shown[at++];
  for (int scale = 0; scale < setup.scales && setup.rules.lies > 0; ++scale) {
    const auto has_it = [&](const Link& link) {
      return setup.digits_of(link.outcome)[scale] == readings[scale];
    };
    if (std::ranges::none_of(links, has_it))
      readings[scale] = setup.digits_of(links[0].outcome)[scale];
  }
  const auto link = std::ranges::find(links, setup.code_of(readings), &Link::outcome);
  if (link == links.end()) throw std::logic_error("a strategy lacks an outcome");
  return *link;
}

Node Node::child(std::size_t at) const {
  return {outcomes_[at].second, pieces_, link_of(outcomes_[at].first), laid_->parts};
}

}  // namespace assay::scales
