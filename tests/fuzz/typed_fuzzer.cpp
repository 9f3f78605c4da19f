// The strategy readers refuse an input in one printable line, or read a draft that can be checked.
// What verify prints of a typed draft is printable too, and reads back as the same strategy.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "assay/errors.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/verify/json_draft.hpp"
#include "tools/formats/verify/report.hpp"

namespace {

using namespace assay;
using namespace assay::formats;

void require(bool condition) {
  if (!condition) std::abort();
}

std::vector<Weighing> weighings_in(const Draft& draft) {
  std::vector<Weighing> weighings;
  for (const DraftEntry& entry : draft.entries) {
    if (entry.weighing) weighings.push_back(*entry.weighing);
  }
  return weighings;
}

// The weighings as they are printed, since branches may share an entry.
std::string echo_of(const Draft& draft, const Rules& rules) {
  std::stringstream echo;
  write_draft(echo, draft, rules);
  std::string text;
  for (std::string line; std::getline(echo, line);) {
    line.erase(std::min(line.find('#'), line.size()));
    if (line.find(" v ") != std::string::npos)
      text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

void require_echo_to_read_back(const Submission& submission) {
  const std::vector<Weighing> weighings = weighings_in(submission.draft);
  const auto odd = [](const Weighing& w) {
    return w.left.empty() || w.right.empty() || (w.left | w.right).contains(0);
  };
  if (weighings.empty() || std::ranges::any_of(weighings, odd)) return;
  std::ostringstream echo;
  write_draft(echo, submission.draft, submission.rules);
  if (echo.str().ends_with("and so on.\n")) return;
  require(echo_of(submission.draft, submission.rules) ==
          echo_of(read_typed(echo.str(), submission.rules), submission.rules));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  const bool json = text.starts_with('{') && text.find("\"weighings\": [") == std::string::npos &&
                    text.find('"') != std::string::npos;
  Submission submission{{.coins = 12, .reference = 2, .goal = kGoals[size % kGoals.size()].goal},
                        3};
  try {
    submission.draft = json ? read_json_draft(text).draft : read_typed(text, submission.rules);
  } catch (const BadInput& refusal) {
    require(printable(refusal.what()) == refusal.what());
    return 0;
  }
  std::stringstream report;
  write_draft(report, submission.draft, submission.rules);
  write_findings(report, check(submission, [](auto&&...) { return Completion{}; }));
  for (std::string line; std::getline(report, line);) require(printable(line) == line);
  if (!json) require_echo_to_read_back(submission);
  return 0;
}
