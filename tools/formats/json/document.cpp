#include "tools/formats/json/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::formats {
namespace {

// Builds the document from the parser's events. The library's own builder has no limit on depth,
// lets the last duplicate key win, and cannot end early.
class StrictBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  using Value = nlohmann::json;

  StrictBuilder(Value& root, std::size_t most_depth, MemberChoice choose)
      : root_(root), most_depth_(most_depth), choose_(choose) {}

  bool skipping() const { return member_ == Member::skipped; }
  bool metered() const { return member_ == Member::wanted; }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return add(Value::object()); }
  bool start_array(std::size_t /*size*/) override { return add(Value::array()); }
  bool end_object() override { return end_array(); }

  bool end_array() override {
    if (skipped_depth_ > 0) return --skipped_depth_, true;
    open_.pop_back();
    if (open_.size() <= 1) member_ = Member::wanted;
    return !open_.empty() || !root_.contains("format");
  }

  bool key(string_t& key) override {
    if (skipped_depth_ > 0) return true;
    if (open_.back()->contains(key)) throw BadInput(fmt::format("duplicate key {}", quote(key)));
    key_ = key;
    if (open_.size() == 1) member_ = choose_(root_, key);
    return member_ != Member::past_the_end;
  }

  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                   const Value::exception& error) override {
    // The library's message is "[json.exception.ID] CAUSE; last read: TOKEN", with any length of
    // token.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(' ') + 1);
    throw BadInput(fmt::format("not valid JSON: {:.200}",
                               printable(cause.substr(0, cause.find("; last read")))));
  }

 private:
  bool add(Value value) {
    if (skipping()) return skipped_depth_ += value.is_structured() ? 1 : 0, true;
    Value& slot = open_.empty()              ? root_
                  : open_.back()->is_array() ? open_.back()->emplace_back()
                                             : (*open_.back())[key_];
    slot = std::move(value);
    if (slot.is_structured()) open_.push_back(&slot);
    if (open_.size() > most_depth_) {
      throw BadInput(fmt::format("the nesting is past the limit of {} levels", most_depth_));
    }
    return true;
  }

  Value& root_;
  std::size_t most_depth_;
  MemberChoice choose_;
  Member member_ = Member::wanted;
  std::size_t skipped_depth_ = 0;
  std::vector<Value*> open_;  // the objects and arrays around the next value
  std::string key_;
};

// Passes on the bytes of another buffer, and throws past a limit.
class MeteredBuffer final : public std::streambuf {
 public:
  MeteredBuffer(std::streambuf& source, std::size_t limit, const StrictBuilder& builder)
      : source_(source), limit_(limit), builder_(builder) {}

 private:
  int_type underflow() override { return source_.sgetc(); }

  int_type uflow() override {
    const int_type next = source_.sbumpc();
    if (next != traits_type::eof() && builder_.metered() && ++read_ > limit_) {
      throw BadInput(fmt::format("the size is past the limit of {} MiB", limit_ >> 20));
    }
    return next;
  }

  std::streambuf& source_;
  std::size_t limit_;
  const StrictBuilder& builder_;
  std::size_t read_ = 0;
};

}  // namespace

nlohmann::json read_document(std::istream& in, DocumentLimits limits, MemberChoice choose) {
  nlohmann::json document;
  StrictBuilder builder(document, limits.depth, choose);
  MeteredBuffer buffer(*in.rdbuf(), limits.bytes, builder);
  if (const int first = buffer.sgetc(); first == 0xff || first == 0xfe) {
    throw BadInput("the text is UTF-16: save it as UTF-8");
  }
  std::istream metered(&buffer);
  nlohmann::json::sax_parse(metered, &builder);
  return document;
}

bool Field::is_list() const { return value_.is_array(); }
bool Field::is_text() const { return value_.is_string(); }

void Field::allow_only(const std::vector<std::string_view>& keys) const {
  if (!value_.is_object()) refuse("an object");
  for (const auto& member : value_.items()) {
    if (std::ranges::count(keys, member.key()) > 0) continue;
    throw BadInput(fmt::format("unknown key {} in {}, which may have {}", quote(member.key()),
                               path_, joined(keys, ", ")));
  }
}

std::optional<Field> Field::find(const std::string& key) const {
  const auto member = value_.find(key);
  if (member == value_.end()) return std::nullopt;
  return Field(*member, fmt::format("{}.{}", path_, key));
}

Field Field::at(const std::string& key) const {
  if (const std::optional<Field> member = find(key)) return *member;
  throw BadInput(fmt::format("{} lacks the key '{}'", path_, key));
}

std::vector<std::pair<std::string, Field>> Field::members() const {
  if (!value_.is_object()) refuse("an object");
  std::vector<std::pair<std::string, Field>> fields;
  for (const auto& member : value_.items()) fields.emplace_back(member.key(), at(member.key()));
  return fields;
}

std::vector<Field> Field::items() const {
  if (!is_list()) refuse("a list");
  std::vector<Field> fields;
  fields.reserve(value_.size());
  for (const nlohmann::json& item : value_) {
    fields.emplace_back(item, fmt::format("{}[{}]", path_, fields.size()));
  }
  return fields;
}

std::int64_t Field::number(Range allowed) const {
  if (!value_.is_number()) refuse("a whole number");
  // Every limit is far below 2^53, so a double loses nothing; and JSON makes 12.0 the same as 12.
  const auto number = value_.get<double>();
  if (number != std::floor(number)) refuse("a whole number");
  return parse_number(path_, fmt::format("{:.0f}", number), allowed);
}

std::string Field::text() const {
  if (!value_.is_string()) refuse("a string");
  return value_.get<std::string>();
}

std::string Field::json() const { return value_.dump(); }

bool Field::flag() const {
  if (!value_.is_boolean()) refuse("true or false");
  return value_.get<bool>();
}

void Field::refuse(std::string_view expected) const {
  const std::string found = value_.is_string() ? "the text " + quote(text()) : quote(value_.dump());
  throw BadInput(fmt::format("{} must be {}, not {}", path_, expected, found));
}

}  // namespace assay::formats
