// Lemmas as the lines of a certificate. docs/scales-proofs.md has the format.
#pragma once

#include <map>
#include <ostream>
#include <string>

#include "search/scales/node.hpp"

namespace assay::scales {

class ProofWriter {
 public:
  ProofWriter(std::ostream& out, const Known& start)
      : out_(out), start_(start), setup_(start.setup()) {}

  // All the lemmas that it rests on, and then the line that ties it to the start.
  void write(const Link& start);
  void write(const std::vector<Loading>& plan);

 private:
  std::size_t number_of(const Lemma& lemma);
  std::string position_json(const Position& position) const;
  std::string part_json(const Part& part) const;
  std::string citation_json(const Citation& citation);
  std::string fork_json(const Fork& fork);

  std::ostream& out_;
  const Known& start_;
  const Setup& setup_;
  std::vector<CoinsOfAWeight> weights_ = coins_by_weight(setup_.rules);
  std::map<const Lemma*, std::size_t> numbers_;
  std::map<std::pair<Heap, Budget>, std::size_t> by_a_bound_;
  std::size_t lemmas_ = 0;
};

}  // namespace assay::scales
