// Checks that wait to be made side by side. What the file claims is proved only once all are made.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "tools/check/read/input.hpp"

namespace assay::check {

class Backlog {
 public:
  explicit Backlog(Input& input) : input_(input) {}

  // For the line that was read last. It calls finish() now and then, which bounds the memory.
  void add(std::function<void()> check);

  // Throws what the earliest check to fail throws, and makes the input name its line.
  void finish();

 private:
  struct Waiting {
    std::function<void()> check;
    std::int64_t line;
  };

  Input& input_;
  std::vector<Waiting> waiting_;
  std::int64_t bytes_checked_ = 0;
};

}  // namespace assay::check
