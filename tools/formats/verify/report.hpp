// What `assay verify` prints.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "tools/formats/verify/echo.hpp"
#include "tools/formats/verify/faults.hpp"

namespace assay::formats {

// Valid, incomplete or wrong, in a sentence.
std::string describe(const VerifyReport& findings);

// What a list of files has for each.
struct Marking {
  std::string file;
  std::string_view verdict;  // valid, incomplete, wrong, not read or unknown
  std::string remark;        // the chief fault and the advice, or the cause
  std::optional<VerifyReport> findings{};

  static Marking of(std::string file, const VerifyReport& findings);
};

inline constexpr std::string_view kMarkingColumns = "file,verdict,weighings,faults,line,remark";
std::string to_text(const Marking& marking);
std::string to_csv(const Marking& marking);

// The advice, and each fault on a line.
void write_faults(std::ostream& out, const VerifyReport& findings);

// The sentence, and then those.
void write_findings(std::ostream& out, const VerifyReport& findings);

}  // namespace assay::formats
