#include "tools/formats/typed/numbering.hpp"

#include <algorithm>

#include "engine/base/joined.hpp"
#include "engine/rules/instrument.hpp"
#include "engine/rules/weights.hpp"
#include "tools/formats/wording/coin_names.hpp"

namespace assay::formats {
namespace {

// A letter counts as its place in the alphabet. A dash between neighbours, one that runs backwards
// and those of a chain such as 1-3-5 only part the coins.
std::vector<Range> runs_as_typed(Tokens tokens, Dashes dashes) {
  std::vector<Range> runs;
  const auto tag = [&](std::size_t at) { return at < tokens.size() ? tokens[at].tag : '\n'; };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tag(at) != 'c') continue;
    const bool number = tokens[at].text[0] <= '9';
    for (const char& c : number ? tokens[at].text.substr(0, 1) : tokens[at].text) {
      const Coins coin = number ? tokens[at].value : (c | 0x20) - 'a' + 1;
      const bool joined = !runs.empty() && &c == tokens[at].text.data();
      const bool dash = joined && tag(at - 1) == '-' && tag(at + 1) != '-' && tag(at - 3) != '-' &&
                        coin > runs.back().low;
      if ((dash && dashes != Dashes::pair) || (joined && tag(at - 1) == '~')) {
        runs.back().high = coin;
      } else {
        runs.push_back({coin, coin});
      }
    }
  }
  return runs;
}

Coins size_of(Tokens tokens, Dashes dashes) {
  Coins size = 0;
  for (const Range& run : runs_as_typed(tokens, dashes))
    size = std::min(size + run.size(), 4 * kMaxCoins);
  return size;
}

}  // namespace

bool equal_pans(Tokens left, Tokens right) {
  return size_of(left, Dashes::range) == size_of(right, Dashes::range) ||
         size_of(left, Dashes::pair) == size_of(right, Dashes::pair);
}

Numbering::Numbering(std::span<const TypedPans> weighings, const Rules& rules, Dashes dashes,
                     bool in_prose, Draft& draft)
    : names_(draft.names), dashes_(dashes) {
  choose_names(weighings, rules, draft);
  draft.names = names_;
  if (dashes_ == Dashes::unstated) choose_dashes(weighings, rules, in_prose, draft.notes);
}

void Numbering::choose_names(std::span<const TypedPans> weighings, const Rules& rules,
                             Draft& draft) {
  CoinSet named;
  const Token* example = nullptr;
  for (const TypedPans& pans : weighings) {
    for (const Tokens pan : pans) {
      for (const Range& run : runs_as_typed(pan, Dashes::pair))
        named.insert(Range{std::min(run.low, run.high), run.high});
      if (example == nullptr) example = find(pan, "c");
    }
  }
  if (example == nullptr) return;
  const Coins highest = named.runs().back().high;
  if (example->text[0] <= '9') {
    if (!named.contains(0) || highest >= rules.coins + rules.reference) return;
    names_.first = 0;
    return draft.notes.push_back(
        "The coins are read as numbered from 0, with any references last.");
  }
  names_.letters = example->lower_case() ? "abcdefghijklmnopqrstuvwxyz" : kCapitals;
  // Letters from all over the alphabet spell a mnemonic. Any numbering of them will do, as long as
  // the rules treat all coins alike.
  if (highest <= rules.coins || named.size() > rules.coins || !treats_coins_alike(rules))
    return draft.notes.push_back(fmt::format("Letters {}..{} are read as 1..{}.", names_.letters[0],
                                             names_.letters[highest - 1], highest));
  std::ranges::stable_partition(
      names_.letters, [&](char letter) { return named.contains((letter | 0x20) - 'a' + 1); });
  draft.notes.push_back(fmt::format("Letters {} are read as 1..{}.",
                                    joined(names_.letters.substr(0, named.size()), " "),
                                    named.size()));
}

void Numbering::choose_dashes(std::span<const TypedPans> weighings, const Rules& rules,
                              bool in_prose, std::vector<std::string>& notes) {
  std::array<int, 2> only{};  // the first line that fits only as ranges, and only as pairs
  bool open = false;          // some line fits both ways
  Tokens example;
  for (const TypedPans& pans : weighings) {
    std::array<Weighing, 2> read;
    std::array<bool, 2> fits{};
    for (const bool pair : {false, true}) {
      dashes_ = pair ? Dashes::pair : Dashes::range;
      const DraftEntry one = entry(pans);
      const auto& [left, right] = read[pair] = *one.weighing;
      fits[pair] =
          !pan_faults(*one.weighing, rules).unequal && (left & right).empty() && one.repeated == 0;
    }
    if (read[0] == read[1]) continue;
    if (fits[0] != fits[1] && only[fits[1]] == 0) only[fits[1]] = pans[0][0].line;
    open = open || (fits[0] && fits[1]);
    const Tokens pan = pans[has(pans[0], "-") ? 0 : 1];
    if (example.empty()) example = {std::ranges::find(pan, '-', &Token::tag) - 1, 3};
  }
  dashes_ = only[1] == 0 ? Dashes::range : Dashes::pair;
  if (example.empty()) return;
  const auto as = [&](const char* join) {
    return printable(fmt::format("{}{}{}", example[0].text, join, example[2].text));
  };
  if ((only[0] == 0) == (only[1] == 0) && (only[0] != 0 || (open && !in_prose))) {
    refuse_line(example[0].line, fmt::format("'{}' may be a range or a pair of coins; write {} or "
                                             "{}, or give --dashes range or --dashes pair",
                                             as("-"), as(".."), as(" ")));
  }
  notes.push_back(fmt::format("A dash is read as a {}: on line {}, {} is {}.",
                              only[1] == 0 ? "range" : "pair", example[0].line, as("-"),
                              as(only[1] == 0 ? ".." : " ")));
}

std::vector<Range> Numbering::runs(Tokens tokens) const {
  std::vector<Range> runs;
  for (const auto [low, high] : runs_as_typed(tokens, dashes_)) {
    if (high < low)
      refuse_line(tokens[0].line, fmt::format("the range {} runs backwards", quote(tokens)));
    if (names_.letters.empty()) runs.push_back({low + 1 - names_.first, high + 1 - names_.first});
    for (Coins letter = low; !names_.letters.empty() && letter <= high; ++letter) {
      const std::size_t at =
          names_.letters.find(static_cast<char>((names_.letters[0] & 0x60) + letter));
      const auto coin = static_cast<Coins>(at) + 1;
      runs.push_back({coin, coin});
    }
  }
  return runs;
}

DraftEntry Numbering::entry(const TypedPans& pans) const {
  DraftEntry entry{.line = pans[0].empty() ? 0 : pans[0][0].line, .weighing = Weighing{}};
  for (const bool left : {true, false}) {
    std::vector<Range> sorted = runs(pans[left ? 0 : 1]);
    std::ranges::sort(sorted, {}, &Range::low);
    CoinSet& pan = left ? entry.weighing->left : entry.weighing->right;
    for (const Range& run : sorted) {
      if (entry.repeated == 0 && !pan.empty() && run.low <= pan.runs().back().high)
        entry.repeated = run.low;
      pan.insert(run);
    }
  }
  return entry;
}

}  // namespace assay::formats
