#include <nlohmann/json.hpp>

#include "tools/formats/strings/escape.hpp"

namespace assay::formats {

std::string json_string(std::string_view text) { return nlohmann::json(text).dump(-1, ' ', true); }

std::string from_json_string(std::string_view quoted) {
  const nlohmann::json value = nlohmann::json::parse(quoted, nullptr, false);
  return value.is_string() ? value.get<std::string>() : std::string(quoted);
}

}  // namespace assay::formats
