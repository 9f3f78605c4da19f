#pragma once

#include <cstddef>

#include "tools/assay/options/namespace.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::cli {

// One of `count` disjoint shares of a numbered list of jobs.
struct Shard {
  std::size_t index = 0;  // from 0
  std::size_t count = 1;

  // Neighbours cost about the same, so they are dealt out like cards. Each round starts one seat
  // further on, or a cost that recurs with some period, as parity does, could fall on one shard.
  bool owns(std::size_t job) const { return (job + job / count) % count == index; }
};

// --shard I/N, or else the whole. Throws BadInput.
Shard shard_from(const Arguments& arguments);

}  // namespace assay::cli
