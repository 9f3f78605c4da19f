#include "search/runtime/key.hpp"

#include <algorithm>
#include <cstring>
#include <functional>

#include "engine/base/hash.hpp"

namespace assay {

Key::Key(const Position& position, Budget budget) {
  bytes.reserve(16 + 2 * (position.sizes.size() + position.patterns.term_count()));
  // Most games have 0 for their later numbers, and no tags. The budget says whether those follow.
  constexpr std::size_t kFirstNumbers = 3;
  const auto& [goal, wanted, cleared, instrument] = position.game();
  const auto [pan_limit, rules] = instrument.numbers();
  const std::array numbers{static_cast<Coins>(goal), wanted, pan_limit, rules, cleared};
  const bool longer = std::any_of(numbers.begin() + kFirstNumbers, numbers.end(), std::identity{});
  put_number(bytes, budget + (longer ? kMaxBudget + 1 : 0));
  for (const Coins number : std::span(numbers).first(longer ? numbers.size() : kFirstNumbers))
    put_number(bytes, number);
  put_number(bytes, position.ballast);
  put_number(bytes, position.sizes.size());
  for (const Coins size : position.sizes) put_number(bytes, size);
  for (const auto& [ballast, truth, uses, weight] : position.tags) {
    put_number(bytes, ballast ? 3 : truth + 1);
    put_number(bytes, uses);
    put_number(bytes, weight.metal);
    put_number(bytes, weight.amount);
  }
  for (const Pattern pattern : position.patterns) {
    const std::size_t hidden = pattern.amounts * std::size_t{kMaxLies + 1} + pattern.lies;
    put_number(bytes, hidden * (kMaxTerms + 1) + pattern.terms.size());
    for (const Term& term : pattern.terms) {
      const auto [cls, heavy, light] = term;  // stops compiling when a term gains a member
      const bool single = term.fakes() == 1;
      put_number(bytes, 3 * cls + (single ? heavy : 2));
      // The low bytes come first, as stored keys have no others.
      if (!single)
        put_number(bytes, (heavy >> 8 << 8 | light >> 8) << 16 | heavy % 256 << 8 | light % 256);
    }
  }
  hash = digest(0);
}

// It begins with a number that no key of coins does.
Key::Key(std::uint64_t game, std::uint64_t question, Budget budget,
         std::span<const std::uint32_t> states) {
  for (const std::uint64_t number : {4 * std::uint64_t{kMaxBudget + 1} + budget, game, question})
    put_number(bytes, number);
  // The steps from each number to the next, as put_number() writes them. Most take one byte.
  const std::size_t head = bytes.size();
  bytes.resize(head + 5 * states.size());
  char* end = &bytes[head];
  std::uint32_t before = 0;
  for (const std::uint32_t state : states) {
    std::uint32_t step = state + 1 == 0 ? 0 : state + 1 - before;
    before = state + 1;
    for (; step >= 0x80; step >>= 7) *end++ = static_cast<char>(step | 0x80);
    *end++ = static_cast<char>(step);
  }
  bytes.resize(static_cast<std::size_t>(end - bytes.data()));
  hash = digest(0);
}

// The hash also seeds the climbs, so it must not depend on the standard library in use.
std::uint64_t Key::digest(std::uint64_t salt) const {
  std::uint64_t digest = bytes.size() + salt;
  for (std::size_t i = 0; i < bytes.size(); i += sizeof digest) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[i], std::min(sizeof word, bytes.size() - i));
    digest = scramble(digest + word);
  }
  return digest;
}

}  // namespace assay
