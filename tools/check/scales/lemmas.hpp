// The lemmas of a certificate about other scales. docs/scales-proofs.md has the format.
#pragma once

#include <optional>
#include <vector>

#include "tools/check/read/verdict.hpp"
#include "tools/check/scales/inclusion.hpp"

namespace assay::check::scales {

struct Lemma : Position {
  bool won = false;
  bool plan = false;  // only plans are lost
  Budget rounds{};    // that its strategy takes, or within which it is lost
  // What its strategy takes at most in all cases together, or else what any takes at least. Nothing
  // if there is no strategy.
  std::optional<Count> total{};
};

class Lemmas {
 public:
  explicit Lemmas(const Rules& rules) : rules_(rules) {}

  // Checks it, and keeps it. Throws Invalid and Refused.
  void add(const Json& line);

  const Lemma& numbered(const Json& number) const;

 private:
  struct Link {
    const Lemma* lemma;
    Targets targets;
  };
  struct Fork {
    Round round;
    std::map<Code, Link> next{};
  };

  Position position_in(const Json& object) const;
  Part part_in(const Json& list, std::size_t at, const Classes& classes) const;
  Fork fork_in(const Json& object, const Classes& classes) const;
  Round refuted_by(const Json& citation, const Lemma& lemma, Budget left) const;

  void check_won(const Json& line, Lemma& lemma) const;
  void check_lost(const Json& line, const Lemma& lemma) const;
  bool refutes_itself(const Lemma& lemma, const Round& round,
                      const std::map<Round, Fork>& forks) const;

  const Rules& rules_;
  std::vector<Lemma> all_;
};

}  // namespace assay::check::scales
