// Reading small JSON documents strictly. Everything here throws BadInput.
#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assay/coins.hpp"

namespace assay::formats {

struct DocumentLimits {
  std::size_t bytes = 0;
  std::size_t depth = 0;
};

// What to do with a member of the outermost object. One that is large or skipped is outside the
// limit of bytes.
enum class Member : std::uint8_t { wanted, large, skipped, past_the_end };
using MemberChoice = Member (*)(const nlohmann::json& before, std::string_view key);

// Parses one document, and refuses duplicate keys. More may follow one that names its `format`.
nlohmann::json read_document(std::istream& in, DocumentLimits limits, MemberChoice choose);

// A value with the path that leads to it, such as "puzzle.groups[0].size", for messages.
class Field {
 public:
  Field(const nlohmann::json& value, std::string path) : value_(value), path_(std::move(path)) {}

  const std::string& path() const { return path_; }
  bool is_list() const;
  bool is_text() const;

  // Requires an object with no keys but these.
  void allow_only(const std::vector<std::string_view>& keys) const;
  std::optional<Field> find(const std::string& key) const;
  Field at(const std::string& key) const;

  std::vector<std::pair<std::string, Field>> members() const;
  std::vector<Field> items() const;
  std::int64_t number(Range allowed) const;
  std::string text() const;
  bool flag() const;
  std::string json() const;

  [[noreturn]] void refuse(std::string_view expected) const;

 private:
  const nlohmann::json& value_;
  std::string path_;
};

}  // namespace assay::formats
