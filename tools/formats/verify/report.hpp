// What `assay verify` prints.
#pragma once

#include <iosfwd>
#include <string>

#include "tools/formats/verify/echo.hpp"
#include "tools/formats/verify/faults.hpp"

namespace assay::formats {

// Valid, incomplete or wrong, in a sentence.
std::string describe(const VerifyReport& findings);

// The same in a word, with the advice or the first fault.
std::string summary(const VerifyReport& findings);

// The advice, and each fault on a line.
void write_faults(std::ostream& out, const VerifyReport& findings);

// The sentence, and then those.
void write_findings(std::ostream& out, const VerifyReport& findings);

}  // namespace assay::formats
