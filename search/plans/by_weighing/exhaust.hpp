// The complete search for a plan, weighing by weighing. It serves every rule and every budget.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "search/runtime/context.hpp"
#include "search/runtime/result.hpp"

namespace assay::plans {

class Path;

class Exhaustion {
 public:
  // `start` is not settled, and must outlive the search.
  Exhaustion(const Knowledge& start, Budget budget);
  Exhaustion(Exhaustion&&) = delete;  // what is left behind would seem to have come to its end

  // Goes on for about `steps` steps, on all threads. Lost once every beginning of a plan is.
  Result resume(std::uint64_t steps, const Context& context);

  // Whether nothing is left but beginnings that lead past the limits of the model.
  bool stuck() const { return open_.empty(); }

  // Whether a plan begins with the legal weighings `made`, and has at most `more` others. Throws
  // PositionTooLarge.
  static Result complete(const Knowledge& start, const Plan& made, Budget more,
                         const Settings& settings);

 private:
  using Beginning = std::vector<Placement>;

  static Result search(Path& path, const Knowledge& start, const Plan& made);
  void subdivide(std::uint64_t steps, const Context& context);

  const Knowledge& start_;
  Budget budget_;
  std::deque<Beginning> open_;
  std::vector<Result> closed_;  // of the beginnings that left `open_` without being lost
};

}  // namespace assay::plans
