#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

namespace assay {

struct Search;
struct Settings;

struct SolverOptions {
  int threads = 0;  // 0 is all cores
  std::uint64_t seed = 0;
  std::size_t table_bytes = std::size_t{1} << 30;  // the position table grows to at most this
  std::shared_ptr<const Settings> settings{};      // for assay itself: which ideas are on
};

struct Statistics {
  std::uint64_t positions = 0;         // searched on classes
  std::uint64_t listed_positions = 0;  // searched on listed cases
  std::uint64_t weighings = 0;         // whose outcomes were searched
  std::uint64_t table_hits = 0;
  std::size_t table_bytes = 0;
  double share_done = 0;  // an estimate for the latest call, from 0 to 1; it may fall back
};

// The threads and the position table. One solver serves any number of puzzles, from any number of
// threads. Every result depends only on the arguments and the seed.
class Solver {
 public:
  explicit Solver(const SolverOptions& options = {});
  ~Solver();

  const SolverOptions& options() const;
  Statistics statistics() const;

  Search& search() const { return *search_; }  // for assay itself

 private:
  std::unique_ptr<Search> search_;
};

// Names the sources that this library was built from. A stored verdict says which build decided it.
std::string_view build_id();

}  // namespace assay
