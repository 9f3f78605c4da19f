#include "tools/assay/typed/numbering.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <numeric>

#include "engine/base/errors.hpp"
#include "engine/base/joined.hpp"
#include "tools/assay/typed/places.hpp"

namespace assay::cli {
namespace {

std::size_t alphabet_place(Coins letter) { return static_cast<std::size_t>((letter | 0x20) - 'a'); }

// A dash between neighbours, or one that runs backwards, has only one reading.
bool two_readings(const Mention& mention) {
  const Coins gap = mention.letter ? (mention.last | 0x20) - (mention.first | 0x20)
                                   : mention.last - mention.first;
  return mention.join == Mention::Join::dash && gap > 1;
}

Mentions mentions_in(const TypedLine& line) {
  if (!line.pans) return {};
  Mentions all = (*line.pans)[0];
  all.insert(all.end(), (*line.pans)[1].begin(), (*line.pans)[1].end());
  return all;
}

std::string as_typed(const Mention& mention, std::string_view join) {
  if (!mention.letter) return fmt::format("{}{}{}", mention.first, join, mention.last);
  return fmt::format("{}{}{}", static_cast<char>(mention.first), join,
                     static_cast<char>(mention.last));
}

}  // namespace

Numbering::Numbering(std::span<const TypedLine> lines, const Rules& rules, Dashes dashes,
                     std::vector<std::string>& notes)
    : dashes_(dashes) {
  const TypedLine* first = nullptr;
  for (const TypedLine& line : lines) {
    if (!line.pans) continue;
    const bool letters = line.pans->front().front().letter;
    if (first == nullptr) {
      first = &line;
      letters_ = letters;
    } else if (letters != letters_) {
      refuse_line(line.number, fmt::format("the coins are {} here, but not on line {}",
                                           letters ? "letters" : "numbers", first->number));
    }
  }
  if (letters_) choose_letters(lines, rules, notes);
  if (dashes_ == Dashes::unstated) choose_dashes(lines, notes);
}

void Numbering::choose_letters(std::span<const TypedLine> lines, const Rules& rules,
                               std::vector<std::string>& notes) {
  std::array<std::bitset<26>, 2> by_case;
  bool ranges = false;
  for (const TypedLine& line : lines) {
    for (const Mention& mention : mentions_in(line)) {
      for (const Coins letter : {mention.first, mention.last}) {
        by_case[letter >= 'a' ? 1 : 0].set(alphabet_place(letter));
      }
      ranges = ranges || mention.join != Mention::Join::none;
    }
  }
  if ((by_case[0] & by_case[1]).any()) notes.emplace_back("A and a are read as one coin.");

  std::string used;
  for (std::size_t place = 0; place < letter_numbers_.size(); ++place) {
    if (by_case[0][place] || by_case[1][place]) used += static_cast<char>('A' + place);
  }
  std::iota(letter_numbers_.begin(), letter_numbers_.end(), 1);
  const Coins highest = used.back() - 'A' + 1;
  // Letters from all over the alphabet spell a mnemonic. Any numbering of them will do, as long as
  // the rules treat all coins alike.
  const bool alike = rules.reference == 0 && rules.groups.empty() && rules.after.empty();
  if (highest <= rules.coins || std::ssize(used) > rules.coins || !alike || ranges) {
    notes.push_back(fmt::format("Letters A..{} are read as 1..{}.", used.back(), highest));
    return;
  }
  std::ranges::stable_partition(letter_numbers_, [&](Coins number) {
    return used.find(static_cast<char>('A' + number - 1)) != std::string::npos;
  });
  const std::array order = letter_numbers_;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    letter_numbers_[order[rank] - 1] = static_cast<Coins>(rank) + 1;
  }
  notes.push_back(fmt::format("Letters {} are read as 1..{}.", joined(used, " "), used.size()));
}

bool Numbering::fits(const TypedLine& line, Dashes reading) {
  dashes_ = reading;
  const DraftEntry read = entry(line);
  const auto& [left, right] = *read.weighing;
  return left.size() == right.size() && (left & right).empty() && read.repeated == 0;
}

void Numbering::choose_dashes(std::span<const TypedLine> lines, std::vector<std::string>& notes) {
  std::array<int, 2> only{};  // the first line that fits only as ranges, and only as pairs
  int open_line = 0;          // the first line that fits both ways
  int dashed_line = 0;
  Mention example;
  for (const TypedLine& line : lines) {
    const Mentions mentions = mentions_in(line);
    const auto dash = std::ranges::find_if(mentions, two_readings);
    if (dash == mentions.end()) continue;
    const bool range = fits(line, Dashes::range);
    const bool pair = fits(line, Dashes::pair);
    if (range != pair && only[pair] == 0) only[pair] = line.number;
    if (dashed_line == 0 || (range && pair && open_line == 0)) {
      dashed_line = line.number;
      example = *dash;
      if (range && pair) open_line = line.number;
    }
  }
  const bool decided = (only[0] == 0) != (only[1] == 0);
  if (!decided && (open_line != 0 || only[0] != 0)) {
    refuse_line(
        dashed_line,
        fmt::format("'{}' may be a range or a pair of coins; write {} or {}, or give "
                    "--dashes range or --dashes pair",
                    as_typed(example, "-"), as_typed(example, ".."), as_typed(example, " ")));
  }
  dashes_ = only[1] == 0 ? Dashes::range : Dashes::pair;
  if (dashed_line == 0) return;
  notes.push_back(fmt::format(
      "A dash is read as a {}: on line {}, {} is {}. {}", only[1] == 0 ? "range" : "pair",
      dashed_line, as_typed(example, "-"), as_typed(example, only[1] == 0 ? ".." : " "),
      decided ? fmt::format("Only that fits line {}.", only[0] + only[1]) : "No reading fits."));
}

Coins Numbering::number_of(Coins coin, bool letter) const {
  return letter ? letter_numbers_[alphabet_place(coin)] : coin;
}

CoinSet Numbering::coins(const Mentions& mentions, Coins& repeated) const {
  std::vector<Range> runs;
  for (const Mention& mention : mentions) {
    const Coins first = number_of(mention.first, mention.letter);
    const Coins last = number_of(mention.last, mention.letter);
    if (mention.join == Mention::Join::dash &&
        (dashes_ == Dashes::pair || !two_readings(mention))) {
      runs.insert(runs.end(), {{first, first}, {last, last}});
    } else if (first <= last) {
      runs.push_back({first, last});
    } else {
      throw BadInput(fmt::format("the range {} runs backwards", as_typed(mention, "..")));
    }
  }
  std::ranges::sort(runs, {}, &Range::low);
  CoinSet coins;
  for (const Range& run : runs) {
    if (repeated == 0 && !coins.empty() && run.low <= coins.runs().back().high) repeated = run.low;
    coins.insert(run);
  }
  return coins;
}

DraftEntry Numbering::entry(const TypedLine& line) const {
  DraftEntry entry{.line = line.number};
  try {
    entry.weighing = {coins((*line.pans)[0], entry.repeated),
                      coins((*line.pans)[1], entry.repeated)};
  } catch (const BadInput& error) {
    refuse_line(line.number, error.what());
  }
  return entry;
}

}  // namespace assay::cli
