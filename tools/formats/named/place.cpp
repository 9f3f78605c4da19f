#include "tools/formats/named/place.hpp"

#include "engine/base/watch.hpp"
#include "tools/formats/wording/game_words.hpp"

namespace assay::formats {
namespace {

bool decode_below(const Place& place, std::vector<std::string>& way, const Decoded& visit) {
  Watch::count(100);
  if (!place.has_test()) return visit(way, place);
  for (std::size_t at = 0; std::string & outcome : place.outcomes()) {
    way.push_back(std::move(outcome));
    if (!decode_below(*place.child(at++), way, visit)) return false;
    way.pop_back();
  }
  return true;
}

}  // namespace

bool decode(const Place& root, const Decoded& visit) {
  std::vector<std::string> way;
  return decode_below(root, way, visit);
}

std::string outcomes_text(const Place& place) { return one_of(place.outcomes()); }

}  // namespace assay::formats
