// The reader of listed games refuses an input in one printable line, or reads a game that survives
// a round trip through JSON.
#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "assay/errors.hpp"
#include "tools/formats/games/table_reader.hpp"
#include "tools/formats/json/game_json.hpp"
#include "tools/formats/rules/puzzle_reader.hpp"
#include "tools/formats/strings/quote.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace assay::formats;
  std::string json;
  try {
    json = game_json(
        {std::make_shared<const assay::games::Table>(read_table(std::string(data, data + size)))});
  } catch (const assay::BadInput& refusal) {
    if (printable(refusal.what()) != refusal.what()) std::abort();
    return 0;
  }
  std::istringstream in(R"({"puzzle":)" + json + '}');
  if (game_json(read_puzzle(in).game.value()).size() != json.size()) std::abort();
  return 0;
}
