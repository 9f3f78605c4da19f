#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <ostream>
#include <string_view>

#include "engine/model/position.hpp"

namespace assay {

// Stands for a position, which is too large to keep. Should two ever collide, the checker rejects
// the certificate: no verdict rests on it.
using Fingerprint = std::array<std::uint64_t, 2>;

Fingerprint fingerprint(const Position& position);

// The lines of a certificate, and which positions they have proved so far.
class Lemmas {
 public:
  explicit Lemmas(std::ostream& out) : out_(out) {}

  // The id of a lemma that shows the position to be won, or lost, within `budget`.
  std::optional<std::size_t> find(bool won, const Fingerprint& position, Budget budget) const;

  // Writes a lemma that find() does not know yet, and returns its id. `rest` has the members that
  // follow the budget.
  std::size_t add(bool won, const Fingerprint& position, Budget budget, std::string_view rest);

  void write_line(std::string_view line);

 private:
  struct Entry {
    std::size_t id;
    Budget budget;
  };

  std::ostream& out_;
  std::map<Fingerprint, Entry> won_;   // with the least budget
  std::map<Fingerprint, Entry> lost_;  // with the greatest
  std::size_t count_ = 0;
};

}  // namespace assay
