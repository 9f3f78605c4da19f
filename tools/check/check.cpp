#include "tools/check/check.hpp"

#include "tools/check/base/errors.hpp"
#include "tools/check/certificate.hpp"
#include "tools/check/result.hpp"

namespace assay::check {
namespace {

bool has_format(const Json& head, const char* format) {
  return head.contains("format") && head["format"] == format;
}

void require_our_format(const Json& head) {
  require<Refused>(has_format(head, "assay-certificate") || has_format(head, "assay-result"),
                   "this is neither an assay certificate nor an assay result");
}

Claim proved_claim(Input& input) {
  Json head;
  ResultChecker result;
  try {
    read_value(input, head, &result);
  } catch (const Invalid&) {
    require_our_format(head);
    throw;
  }
  require_our_format(head);
  Claim claim =
      has_format(head, "assay-result") ? result.finish(head) : check_certificate(head, input);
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
    return {Status::valid, sentence(proved_claim(input))};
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
