// The commands that the manual and the help show must work.
#include <sstream>

#include "tests/cli/checks.hpp"

namespace assay::testing {
namespace {

// The lines of a page's ```sh blocks that call our programs, with their continuations.
std::vector<std::string> commands_on(const std::string& page) {
  const auto calls_us = ::testing::ContainsRegex(R"(^tools/run |(^|\| *)assay(-check)? )");
  std::istringstream lines(read_file(ASSAY_SOURCE_DIR "/" + page));
  std::vector<std::string> commands;
  bool in_block = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) in_block = line == "```sh";
    for (std::string more; in_block && line.ends_with('\\') && std::getline(lines, more);) {
      line.back() = ' ';
      line += more;
    }
    if (!in_block || !::testing::Value(line, calls_us)) continue;
    commands.push_back(line.starts_with("tools/run") ? "assay" + line.substr(line.find(' '))
                                                     : line);
  }
  return commands;
}

// In order and in one folder, so that a command may read what an earlier one wrote.
void expect_all_to_succeed(const std::vector<std::string>& commands) {
  EXPECT_FALSE(commands.empty());
  const TempFolder folder;
  for (const std::string& command : commands) {
    const Ran ran = folder.run("set -o pipefail; " + command);
    EXPECT_EQ(ran.status, 0) << command << '\n' << ran;
  }
}

TEST(Manual, TheReadmesCommandsWork) { expect_all_to_succeed(commands_on("README.md")); }

TEST(Manual, TheReferencePagesCommandsWork) {
  for (const std::string page : {"commands", "formats", "batch", "verify", "recipes", "solutions",
                                 "explain", "play", "pictures"}) {
    expect_all_to_succeed(commands_on("docs/" + page + ".md"));
  }
}

TEST(Manual, TheHelpsExamplesWork) {
  std::istringstream lines(
      output_of("for name in solve table capacity solutions; do assay $name --help; done | grep '^ "
                " assay '"));
  std::vector<std::string> examples;
  for (std::string line; std::getline(lines, line);) examples.push_back(line);
  expect_all_to_succeed(examples);
}

}  // namespace
}  // namespace assay::testing
