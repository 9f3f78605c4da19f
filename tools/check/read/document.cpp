#include "tools/check/read/document.hpp"

#include <iterator>
#include <vector>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/limits.hpp"

namespace assay::check {
namespace {

struct Held {
  int values = 0;
  int bytes = 0;
};

// Feeds the parser, and counts the bytes that it takes. Without an input it is the end.
struct ByteIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  Input* input = nullptr;
  Held* held = nullptr;

  char operator*() const { return static_cast<char>(input->peek()); }
  bool operator==(const ByteIterator& /*end*/) const { return input->peek() == Input::kEnd; }
  ByteIterator& operator++() {
    require<Refused>(++held->bytes <= kMaxHeldBytes, "a JSON value is past the limit of {} bytes",
                     kMaxHeldBytes);
    input->next();
    return *this;
  }
};

// The handler of nlohmann's event parser.
class Builder {
 public:
  Builder(Input& input, Json& root, Listener* listener)
      : input_(input), root_(root), listener_(listener) {}

  void run() {
    Json::sax_parse(ByteIterator{&input_, &held_}, ByteIterator{}, this, Json::input_format_t::json,
                    /*strict=*/false);
  }

  bool null() { return put(nullptr); }
  bool boolean(bool value) { return put(value); }
  bool number_integer(std::int64_t value) { return put(value); }
  bool number_unsigned(std::uint64_t value) { return put(value); }
  bool number_float(double value, const std::string& /*text*/) { return put(value); }
  bool string(std::string& value) { return put(std::move(value)); }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_array(std::size_t /*size*/) { return open(Json::array()); }

  bool start_object(std::size_t /*size*/) {
    if (listener_ != nullptr && !open_.empty()) {
      const Json& parent = *open_.back().value;
      listener_->enter(parent, parent.is_object() ? key_ : "");
    }
    return open(Json::object());
  }

  bool key(std::string& name) {
    if (open_.back().value->contains(name)) {
      throw Invalid(fmt::format("the key {} occurs twice", in_quotes(name)));
    }
    key_ = std::move(name);
    return true;
  }

  bool end_array() {
    open_.pop_back();
    return true;
  }

  bool end_object() {
    const Open closed = open_.back();
    open_.pop_back();
    if (listener_ != nullptr && !open_.empty() && listener_->leave(*closed.value)) {
      *closed.value = Json::binary({});
      held_ = closed.held_before;
    }
    return true;
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception&) {
    throw Invalid(input_.peek() == Input::kEnd ? "the file is cut off" : "this is not valid JSON");
  }

 private:
  struct Open {
    Json* value;
    Held held_before;
  };

  Json& next_slot() {
    require<Refused>(++held_.values <= kMaxHeldValues, "a JSON value is past the limit of {} items",
                     kMaxHeldValues);
    if (open_.empty()) return root_;
    Json& parent = *open_.back().value;
    return parent.is_array() ? parent.emplace_back() : parent[key_];
  }

  bool put(Json value) {
    next_slot() = std::move(value);
    return true;
  }

  bool open(Json container) {
    require<Refused>(open_.size() < kMaxNesting, "the JSON is nested past the limit of {} levels",
                     kMaxNesting);
    Json& slot = next_slot() = std::move(container);
    open_.push_back({&slot, held_});
    return true;
  }

  Input& input_;
  Json& root_;
  Listener* listener_;
  std::vector<Open> open_;
  std::string key_;
  Held held_;
};

}  // namespace

void read_value(Input& input, Json& value, Listener* listener) {
  require(input.has_more(), "the file ends before its claim is proved");
  Builder(input, value, listener).run();
}

std::string in_quotes(const std::string& text) {
  constexpr std::size_t kMostShown = 40;
  return Json(text.substr(0, kMostShown))
      .dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

}  // namespace assay::check
