#include "search/plans/by_word/decoding_table.hpp"

#include <limits>
#include <map>

#include "engine/base/hash.hpp"

namespace assay::plans {
namespace {

// Limits on memory: past them the searches by word stand aside.
constexpr std::size_t kMostLinks = 1 << 16;
constexpr std::size_t kMostGrowing = 1 << 21;

}  // namespace

std::optional<PartialPatterns> PartialPatterns::of(const Position& position) {
  PartialPatterns partials;
  partials.classes_ = position.sizes.size();
  std::map<std::vector<Term>, int> numbers;
  std::vector<std::vector<Term>> parts;
  const auto number_of = [&](const std::vector<Term>& terms) {
    const auto [entry, fresh] = numbers.emplace(terms, static_cast<int>(parts.size()));
    if (fresh) {
      parts.push_back(terms);
      partials.partials_.emplace_back();
      partials.next_.resize(partials.next_.size() + 2 * partials.classes_, kNone);
    }
    return entry->second;
  };

  number_of({});
  for (const Pattern pattern : position.patterns) {
    if (partials.next_.size() > kMostLinks) return std::nullopt;
    if (pattern.fakes() > std::numeric_limits<SignedWord::value_type>::max()) return std::nullopt;
    const int at = number_of({pattern.terms.begin(), pattern.terms.end()});
    partials.partials_[at] = {.lies = pattern.lies,
                              .label = labelled(position.goal) ? label_in(position, pattern) : 0};
  }
  for (int at = 0; at < std::ssize(parts); ++at) {
    if (partials.next_.size() > kMostLinks) return std::nullopt;
    for (std::size_t term = 0; term < parts[at].size(); ++term) {
      for (const bool heavy : {false, true}) {
        std::vector<Term> fewer = parts[at];
        const std::size_t cls = fewer[term].cls;
        if ((heavy ? fewer[term].heavy : fewer[term].light)-- == 0) continue;
        std::erase_if(fewer, [](const Term& each) { return each.fakes() == 0; });
        const int before = number_of(fewer);
        partials.partials_[before].grows = true;
        partials.next_[partials.link(before, cls, heavy)] = at;
      }
    }
  }
  return partials;
}

DecodingTable::DecodingTable(const PartialPatterns& partials, AnswerForm form, Budget length,
                             StepMeter& meter)
    : partials_(partials), form_(form), length_(length), meter_(meter) {
  meter.spend(power_of_three(length));
  entries_.resize(power_of_three(length));
  keep({.tag = form == AnswerForm::genuine_coins ? 0U : 1U});
}

bool DecodingTable::add(std::size_t cls, const SignedWord& word, int count) {
  ++lots_;
  const std::size_t earlier = growing_.size();
  if (earlier > kMostGrowing) throw CutShort();
  for (std::size_t at = 0; at < earlier; ++at) {
    meter_.spend();
    const PartialCase fakes = growing_[at];
    if (!grow(fakes, cls, word, count, false) || !grow(fakes, cls, word, count, true)) return false;
  }
  return true;
}

// Adds a fake of the latest lot, and then up to `count` - 1 more: heavy ones before light ones, so
// that each mixture comes once.
bool DecodingTable::grow(const PartialCase& fakes, std::size_t cls, const SignedWord& word,
                         int count, bool heavy) {
  const int partial = partials_.with_fake(fakes.partial, cls, heavy);
  if (partial == PartialPatterns::kNone) return true;
  PartialCase more{fakes.tilts, fakes.tag, partial};
  for (std::size_t at = 0; at < word.size(); ++at) {
    more.tilts[at] = static_cast<std::int8_t>(more.tilts[at] + (heavy ? word[at] : -word[at]));
  }
  if (form_ == AnswerForm::genuine_coins) {
    more.tag |= std::uint64_t{1} << (lots_ - 1);
  } else {
    more.tag += scramble(2 * lots_ + (heavy && form_ == AnswerForm::whole_case ? 1 : 0));
  }
  if (!keep(more)) return false;
  if (count == 1) return true;
  meter_.spend();
  return grow(more, cls, word, count - 1, false) &&
         (!heavy || grow(more, cls, word, count - 1, true));
}

bool DecodingTable::keep(const PartialCase& fakes) {
  const PartialPatterns::Partial& partial = partials_.partial(fakes.partial);
  if (partial.grows) growing_.push_back(fakes);
  if (partial.lies == PartialPatterns::kNone) return true;
  return enter(sequence_of(fakes.tilts, length_),
               form_ == AnswerForm::label ? partial.label + 1 : fakes.tag, partial.lies, 1);
}

// Also enters each sequence that differs in up to `lies` digits, from the digit worth `place` on.
bool DecodingTable::enter(std::size_t sequence, std::uint64_t tag, int lies, std::size_t place) {
  std::uint64_t& entry = entries_[sequence];
  if (form_ != AnswerForm::genuine_coins && entry != 0 && entry != tag) return false;
  if ((entry | tag) != entry) {
    changes_.push_back({sequence, entry});
    entry |= tag;
  }
  for (; lies > 0 && place < entries_.size(); place *= 3) {
    meter_.spend(2);
    const std::size_t digit = sequence / place % 3;
    for (const std::size_t lie : {(digit + 1) % 3, (digit + 2) % 3}) {
      if (!enter(sequence - digit * place + lie * place, tag, lies - 1, 3 * place)) return false;
    }
  }
  return true;
}

void DecodingTable::undo(const Mark& mark) {
  lots_ = mark.lots;
  growing_.resize(mark.growing);
  for (; changes_.size() > mark.changes; changes_.pop_back()) {
    entries_[changes_.back().sequence] = changes_.back().before;
  }
}

}  // namespace assay::plans
