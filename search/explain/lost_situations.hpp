// A refutation that a person can read: a few lost situations, of which every weighing can leave
// one.
#pragma once

#include <optional>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "search/runtime/context.hpp"

namespace assay {

// The outcome that defeats a weighing, as it leaves all the cases of a lost situation.
struct Reply {
  Placement placement;
  Outcome outcome;
  std::size_t situation;
  bool mirrored;  // with heavy and light exchanged
};

struct LostSituation {
  Knowledge known;
  Budget budget;
  // To each weighing that passes the count and tells something. Nothing if counting refutes the
  // situation itself, or if only the search does.
  std::optional<std::vector<Reply>> replies{};
};

class LostSituations {
 public:
  explicit LostSituations(Search& search) : search_(search) {}

  // Each comes after those that its replies name.
  const std::vector<LostSituation>& all() const { return all_; }

  // Both require that `known` is lost. They give nothing, and add nothing, if it would take too
  // many situations, or one that is too hard to state.
  std::optional<std::vector<Reply>> replies_in(const Knowledge& known, Budget budget);
  std::optional<Reply> reply_to(const Knowledge& known, const Placement& placement, Budget budget);

 private:
  Knowledge smallest_lost_part(Knowledge known, Budget budget) const;

  Search& search_;
  std::vector<LostSituation> all_;
  std::size_t depth_ = 0;  // of the situations whose replies are being found
  std::size_t tried_ = 0;
};

}  // namespace assay
