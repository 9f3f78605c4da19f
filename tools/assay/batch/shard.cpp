#include "tools/assay/batch/shard.hpp"

#include <fmt/format.h>

#include "assay/errors.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::cli {

Shard shard_from(const Arguments& arguments) {
  constexpr Range kShards{1, 1'000'000};
  const std::optional<std::string> text = arguments.text("shard");
  if (!text) return {};
  const std::vector<std::string_view> numbers = pieces(*text, "/");
  if (numbers.size() == 2) {
    const auto index = static_cast<std::size_t>(parse_number("--shard", numbers[0], kShards));
    const auto count = static_cast<std::size_t>(parse_number("--shard", numbers[1], kShards));
    if (index <= count) return {index - 1, count};
  }
  throw BadInput(fmt::format("--shard: {} is not I/N with I from 1 to N, as in 2/3", quote(*text)));
}

}  // namespace assay::cli
