#include "search/proof/lemmas.hpp"

#include <fmt/core.h>

#include "engine/base/hash.hpp"

namespace assay {

// Within one puzzle, the sizes fix the ballast and the rest of a position.
Fingerprint fingerprint(const Position& position) {
  Fingerprint print{1, 2};
  const auto mix = [&](std::uint64_t value) {
    print[0] = scramble(print[0] + value);
    print[1] = scramble(print[1] ^ value) + print[0];
  };
  mix(position.sizes.size());
  for (const Coins size : position.sizes) mix(size);
  for (const Pattern pattern : position.patterns) {
    mix(pattern.terms.size() << 8 | pattern.lies);
    for (const Term& term : pattern.terms) {
      mix(std::uint64_t{term.cls} << 16 | term.heavy << 8 | term.light);
    }
  }
  return print;
}

std::optional<std::size_t> Lemmas::find(bool won, const Fingerprint& position,
                                        Budget budget) const {
  const auto& entries = won ? won_ : lost_;
  const auto found = entries.find(position);
  if (found == entries.end()) return std::nullopt;
  const Entry& entry = found->second;
  if (won ? entry.budget > budget : entry.budget < budget) return std::nullopt;
  return entry.id;
}

std::size_t Lemmas::add(bool won, const Fingerprint& position, Budget budget,
                        std::string_view rest) {
  (won ? won_ : lost_)[position] = {++count_, budget};
  write_line(fmt::format(R"({{"id":{},"{}":{},{}}})", count_, won ? "won" : "lost", budget, rest));
  return count_;
}

void Lemmas::write_line(std::string_view line) {
  if (!(out_ << line << '\n')) throw std::ios_base::failure("cannot write the certificate");
}

}  // namespace assay
