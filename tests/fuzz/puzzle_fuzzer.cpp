// The puzzle reader refuses an input in one printable line, or reads rules that survive a round
// trip.
#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "assay/errors.hpp"
#include "engine/rules/puzzle_json.hpp"
#include "tools/formats/rules/puzzle_reader.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/wording.hpp"

namespace {

assay::Rules rules_in(const std::string& text) {
  std::istringstream in(text);
  const assay::Statement stated = assay::formats::read_puzzle(in).stated;
  assay::Rules rules = stated.dependence().applied_to(completed(stated));
  validate(rules);
  return rules;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace assay::formats;
  assay::Rules rules;
  try {
    rules = rules_in({data, data + size});
  } catch (const assay::BadInput& refusal) {
    if (printable(refusal.what()) != refusal.what()) std::abort();
    return 0;
  }
  if (describe(rules).empty() || rules_in(puzzle_json(rules)) != rules) std::abort();
  return 0;
}
