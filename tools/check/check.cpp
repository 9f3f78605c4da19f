#include "tools/check/check.hpp"

#include "tools/check/base/errors.hpp"
#include "tools/check/certificate.hpp"
#include "tools/check/games/claim.hpp"
#include "tools/check/result.hpp"
#include "tools/check/scales/claim.hpp"

namespace assay::check {
namespace {

bool has_format(const Json& head, const char* format) {
  return head.contains("format") && head["format"] == format;
}

void require_our_format(const Json& head) {
  require<Refused>(has_format(head, "assay-certificate") || has_format(head, "assay-result"),
                   "this is neither an assay certificate nor an assay result");
}

// These two go by as much of the first value as has been read.
bool states_a_game(const Json& head) {
  return head.contains("puzzle") && head["puzzle"].contains("game");
}
bool is_of_version_2(const Json& head) {
  return states_a_game(head) || (head.contains("version") && head["version"] == 2);
}

// A result of version 2 is held whole, and only then checked.
class UnlessOfVersion2 : public Listener {
 public:
  UnlessOfVersion2(const Json& head, Listener& listener) : head_(head), listener_(listener) {}

  void enter(const Json& parent, const std::string& key) override {
    if (!is_of_version_2(head_)) listener_.enter(parent, key);
  }
  bool leave(const Json& object) override {
    return !is_of_version_2(head_) && listener_.leave(object);
  }

 private:
  const Json& head_;
  Listener& listener_;
};

std::string proved_claim(Input& input) {
  Json head;
  ResultChecker result;
  UnlessOfVersion2 listener(head, result);
  try {
    read_value(input, head, &listener);
  } catch (const Invalid&) {
    require_our_format(head);
    throw;
  }
  require_our_format(head);
  const bool is_a_result = has_format(head, "assay-result");
  std::string claim =
      states_a_game(head) ? games::proved_claim(head, is_a_result, input)
      : is_of_version_2(head)
          ? scales::proved_claim(head, is_a_result, input)
          : sentence(is_a_result ? result.finish(head) : check_certificate(head, input));
  require(!input.has_more(), "the file goes on after its claim is proved");
  return claim;
}

}  // namespace

Report check(std::istream& stream) {
  Input input(stream);
  const auto fault = [&](Status status, std::string_view cause) {
    return Report{status, fmt::format("line {}: {}", input.line(), cause)};
  };
  try {
    return {Status::valid, proved_claim(input)};
  } catch (const Invalid& error) {
    return fault(Status::invalid, error.what());
  } catch (const Refused& error) {
    return fault(Status::refused, error.what());
  } catch (const std::ios_base::failure& error) {
    return fault(Status::refused, "cannot read it: " + error.code().message());
  } catch (const std::bad_alloc&) {
    return fault(Status::refused, "out of memory");
  }
}

}  // namespace assay::check
