#include "tools/formats/render/plan_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "tools/formats/render/handout.hpp"
#include "tools/formats/render/listing.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

// A table with more rows is left out. This is enough for every plan of seven weighings.
constexpr std::size_t kMostPlanRows = 2187;

// Coins that are always weighed together.
struct CoinWord {
  CoinSet coins;
  std::string word;
};

std::optional<std::vector<CoinWord>> coin_words(const Plan& plan, Coins coins) {
  std::vector<CoinWord> words{{CoinSet::run(1, coins), ""}};
  for (const auto& [left, right] : plan) {
    std::vector<CoinWord> longer;
    for (const auto& [together, word] : words) {
      Watch::poll();
      longer.push_back({together & left, word + " L"});
      longer.push_back({together & right, word + " R"});
      longer.push_back({together - left - right, word + " -"});
    }
    std::erase_if(longer, [](const CoinWord& part) { return part.coins.empty(); });
    if (longer.size() > kMostPlanRows) return std::nullopt;
    words = std::move(longer);
  }
  std::ranges::sort(words, {}, [](const CoinWord& part) { return part.coins.runs().front().low; });
  return words;
}

void write_words(std::ostream& out, const Presentation& presentation) {
  const auto words = coin_words(*presentation.plan, presentation.coins + presentation.reference);
  if (!words) return write_comment(out, "The coins' words are too many to list.");
  write_comment(
      out, "Each coin's word, a letter a weighing: L is the left pan, R the right, - neither.");
  for (const auto& [coins, word] : *words)
    out << fmt::format("#  {}   {}\n", word, coins_phrase(coins));
}

void write_decoding(std::ostream& out, const Presentation& presentation) {
  const Handout handout = handout_of(presentation, kMostPlanRows).value();
  write_comment(out, handout.key);
  std::size_t width = 0;
  for (const Handout::Row& row : handout.rows) width = std::max(width, row.outcomes.size());
  for (const auto& [outcomes, answer] : handout.rows)
    out << printable(fmt::format("{}   {:{}}   {}", presentation.idiom ? '#' : ' ', outcomes, width,
                                 answer))
        << '\n';
}

}  // namespace

void write_plan_text(std::ostream& out, const Presentation& presentation) {
  out << plan_lines(presentation, true) << '\n';
  if (presentation.plan) write_words(out, presentation), out << '\n';
  write_decoding(out, presentation);
}

}  // namespace assay::formats
