// Strategies in numbered coins, unfolded from won lemmas.
#pragma once

#include <memory>
#include <vector>

#include "engine/scales/known.hpp"
#include "search/scales/lemma.hpp"

namespace assay::scales {

// What a Guide has of a puzzle on other scales.
struct Found {
  std::shared_ptr<const Pieces> pieces{};  // which the lemmas need
  Link start{};                            // whose parts are the classes of the start
  std::vector<Loading> plan{};             // in place of those, when it is fixed
};

// A round in numbered coins. A class may have fewer members than the round has room for.
struct Laid {
  Laid(const Setup& setup, const Placement& round, const Members& members);

  Loading loading;
  std::vector<int> scales;  // of the round, for each of the loading
  Members parts;
};

// The rounds of a won lemma for plans.
std::vector<Loading> plan_of(const Known& start, const Link& link);

// A place in a tree. It is a leaf as soon as what is known is settled.
class Node {
 public:
  Node(const Known& start, const std::shared_ptr<const Found>& found)
      : Node(start, found->pieces, found->start, start.members()) {}

  const Known& known() const { return known_; }
  bool leaf() const { return !laid_; }
  Budget depth() const { return leaf() ? 0 : lemma_->budget; }  // at most

  // Of any other node.
  const Loading& loading() const { return laid_->loading; }
  const std::vector<std::pair<Code, Known>>& outcomes() const { return outcomes_; }
  Node child(std::size_t at) const;

 private:
  Node(Known known, std::shared_ptr<const Pieces> pieces, const Link& link, const Members& parts);

  const Link& link_of(Code outcome) const;

  Known known_;
  std::shared_ptr<const Pieces> pieces_;
  LemmaPtr lemma_;
  std::optional<Laid> laid_;
  std::vector<std::pair<Code, Known>> outcomes_;
};

}  // namespace assay::scales
