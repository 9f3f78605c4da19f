#include "engine/scales/split.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "engine/base/watch.hpp"
#include "engine/scales/answers.hpp"

namespace assay::scales {

Position& Splitter::branch_of(Code outcome) {
  const auto place =
      std::ranges::lower_bound(places_, outcome, {}, &std::pair<Code, std::size_t>::first);
  if (place != places_.end() && place->first == outcome) return branches_[place->second].position;
  if (used_ == kMaxClasses) throw PositionTooLarge("a round has too many outcomes");
  Watch::count(spreads_.classes.size());
  places_.insert(place, {outcome, used_});
  if (used_ == branches_.size()) branches_.emplace_back();
  Branch& branch = branches_[used_++];
  branch.outcome = outcome;
  branch.position.classes = spreads_.classes;
  branch.position.keep_rows(0);
  return branch.position;
}

Alphabets Splitter::true_readings() const {
  Alphabets alphabets(setup_.scales);
  std::vector<Code> different = tilts_;
  std::ranges::sort(different);
  different.erase(std::unique(different.begin(), different.end()), different.end());
  for (const Code tilts : different) {
    for (std::size_t scale = 0; const Coins tilt : setup_.digits_of(tilts)) {
      std::vector<Coins>& own = alphabets[scale++];
      setup_.ties&& tilt == 0 ? void(own.insert(own.end(), {-1, 1}))
                              : own.push_back(setup_.reading_of(tilt));
    }
  }
  for (std::vector<Coins>& own : alphabets) {
    std::ranges::sort(own);
    own.erase(std::unique(own.begin(), own.end()), own.end());
  }
  return alphabets;
}

// Adds a row to the branch of each outcome that begins with `readings`, and that its lies allow.
void Splitter::report(std::size_t row, const Alphabets& alphabets, Digits& readings,
                      const Digits& tilts, int lies) {
  const std::size_t scale = readings.size();
  if (scale == tilts.size()) {
    Watch::count(spreads_.terms(row).size() + 8);
    Mark mark = spreads_.mark(row);
    mark.lies = static_cast<std::uint8_t>(lies);
    return branch_of(setup_.code_of(readings)).add(spreads_.terms(row), mark);
  }
  for (const Coins reading : alphabets[scale]) {
    const bool is_true =
        reading == setup_.reading_of(tilts[scale]) || (setup_.ties && tilts[scale] == 0);
    if (!is_true && lies == 0) continue;
    readings.push_back(reading);
    report(row, alphabets, readings, tilts, is_true ? lies : lies - 1);
    readings.pop_back();
  }
}

std::span<Branch> Splitter::branches(const Position& position, const Placement& placement,
                                     const Alphabets* alphabets) {
  if (placement.size() > kMaxClasses) throw PositionTooLarge("the coins make too many classes");
  spreads_.classes.clear();
  for (const Part& part : placement) {
    Tag tag = position.classes[part.cls].tag;
    tag.uses -= static_cast<std::uint32_t>(std::min<Coins>(tag.uses, part.taken));
    spreads_.classes.push_back({part.size, tag});
  }
  spreads_.keep_rows(0);
  tilts_.clear();
  places_.clear();
  used_ = 0;
  true_outcome_.reset();
  if (setup_.rules.truth)
    true_outcome_ = setup_.outcome_of(true_tilts(setup_, position, placement));

  const bool one_report = !setup_.ties && setup_.rules.lies == 0;
  spread_.prepare(placement, position.classes.size());
  blocks_.clear();
  for (std::size_t row = 0; row < position.rows(); ++row) {
    const Mark mark = position.mark(row);
    spread_(position.terms(row), [&](Code tilts, Count) {
      Watch::count(spread_.terms().size() + 4);
      tilts_.push_back(tilts);
      blocks_.push_back(mark.block);
      if (!one_report) return spreads_.add(spread_.terms(), mark), true;
      const Code outcome = setup_.outcome_of(tilts);
      if (true_outcome_.value_or(outcome) == outcome) branch_of(outcome).add(spread_.terms(), mark);
      return true;
    });
  }
  if (!one_report) {
    const Alphabets own = alphabets ? *alphabets : true_readings();
    Digits readings;
    for (std::size_t row = 0; row < spreads_.rows(); ++row)
      report(row, own, readings, setup_.digits_of(tilts_[row]), spreads_.mark(row).lies);
  }
  const std::span<Branch> all(branches_.data(), used_);
  std::ranges::sort(all, {}, &Branch::outcome);
  return all;
}

// Without ties a block needs one true outcome. With them, no scale may tip both ways.
std::optional<Code> Splitter::idle() const {
  std::map<std::uint32_t, Code> shared;
  for (std::size_t at = 0; at < tilts_.size(); ++at) {
    const Code outcome = setup_.outcome_of(tilts_[at]);
    Code& so_far = shared.try_emplace(blocks_[at], outcome).first->second;
    if (so_far == outcome) continue;
    if (!setup_.ties) return std::nullopt;
    Digits both = setup_.digits_of(so_far);
    for (std::size_t scale = 0; const Coins reading : setup_.digits_of(outcome)) {
      if (reading * both[scale] < 0) return std::nullopt;
      both[scale] = reading == 0 ? both[scale] : reading;
      ++scale;
    }
    so_far = setup_.code_of(both);
  }
  const Code first = shared.empty() ? 0 : shared.begin()->second;
  return setup_.ties ? setup_.tipped(first, 1) : first;
}

void Splitter::join_for_a_plan() {
  Position& all = spreads_;
  all.keep_rows(0);
  std::uint32_t blocks = 0;
  std::vector<std::uint32_t> order;
  for (const auto& [outcome, left] : std::span(branches_).first(used_)) {
    order.resize(left.rows());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&, &left = left](std::uint32_t row) { return left.mark(row).block; });
    for (std::size_t at = 0; at < order.size();) {
      const std::size_t begin = all.rows();
      for (const std::uint32_t block = left.mark(order[at]).block;
           at < order.size() && left.mark(order[at]).block == block; ++at) {
        all.add(left.terms(order[at]), left.mark(order[at]));
        all.set_block(all.rows() - 1, blocks);
      }
      settled(setup_, all, {begin, all.rows()}) ? all.keep_rows(begin) : void(++blocks);
    }
  }
  used_ = blocks == 0 ? 0 : 1;
  if (blocks > 0) branches_[0] = {0, all};
}

std::span<Branch> Splitter::children(const Position& position, const Placement& placement,
                                     bool plan) {
  const std::span<Branch> all = branches(position, placement);
  if (plan) return join_for_a_plan(), std::span(branches_).first(used_);
  std::size_t open = 0;
  for (Branch& branch : all)
    if (!settled(setup_, branch.position)) std::swap(branch, all[open++]);
  return all.first(open);
}

}  // namespace assay::scales
