#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>

#include "tools/assay/options/namespace.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::cli {

class WriteFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Whether a result is all that the command line asks for. One that a limit or a signal cut short is
// not, and neither is a shard's share of a table.
enum class Extent : std::uint8_t { whole, partial };

// Where a result goes. A file is replaced whole by commit(), or else not touched at all. Standard
// output, pipes and devices get the text as it comes, a buffer at a time.
class Output {
 public:
  // No path, or "-", is standard output. Throws WriteFailed at once if the path cannot be written,
  // so make the Output before the search.
  explicit Output(const std::optional<std::string>& path = std::nullopt);
  ~Output();

  // Writing to it throws WriteFailed, also on a full disk.
  std::ostream& stream() { return stream_; }

  // Takes back what has been written. False when some of it has left for good.
  bool retract();

  // A partial result never replaces a file. It is written beside it, and standard error says where.
  void commit(Extent extent = Extent::whole);

  // Whether the result goes to a file that an option names, and so is meant to be kept.
  bool is_a_file() const { return is_a_file_; }

 private:
  class Buffer;
  std::unique_ptr<Buffer> buffer_;
  std::ostream stream_;
  bool is_a_file_;
};

// --output FILE.
Option output_option();

}  // namespace assay::cli
