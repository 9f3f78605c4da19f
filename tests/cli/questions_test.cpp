// In the ```console blocks of a page, each "$ " line is a command, and must print the whole lines
// under it. Its status must be 2 where the page shows a refusal, and else 0. What `cat FILE` shows
// is that file, for the commands after it.
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "tests/support/run.hpp"

namespace assay::testing {
namespace {

int commands_that_answer_as_shown(const std::string& page) {
  std::istringstream lines(read_file(ASSAY_SOURCE_DIR "/docs/" + page));
  int commands = 0;
  bool in_block = false;
  std::string command;
  Ran ran;
  const TempFolder folder;
  std::string file;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      command = line.substr(2);
      file = command.starts_with("cat ") ? command.substr(4) : "";
      if (file.empty()) ran = folder.run(command);
      ++commands;
    } else if (in_block && !file.empty()) {
      std::ofstream(folder.path() / file, std::ios::app) << line << '\n';
    } else if (in_block) {
      const bool refusal = line.starts_with("assay: ");
      EXPECT_EQ(ran.status, refusal ? 2 : 0) << command;
      EXPECT_THAT('\n' + (refusal ? ran.err : ran.out), ::testing::HasSubstr('\n' + line + '\n'))
          << command;
    }
  }
  return commands;
}

TEST(Questions, EachHasTheAnswerThatThePageShows) {
  EXPECT_GT(commands_that_answer_as_shown("questions.md"), 25);
}

TEST(Questions, ThePageOnPlansShowsTrueOutput) {
  EXPECT_GT(commands_that_answer_as_shown("plans.md"), 2);
}

TEST(Questions, ThePagesOnListedGamesShowTrueOutput) {
  EXPECT_GT(commands_that_answer_as_shown("games.md"), 12);
  EXPECT_GT(commands_that_answer_as_shown("games-proofs.md"), 2);
}

TEST(Questions, ThePagesOnOtherScalesShowTrueOutput) {
  EXPECT_GT(commands_that_answer_as_shown("scales.md"), 8);
  EXPECT_EQ(commands_that_answer_as_shown("scales-proofs.md"), 1);
}

}  // namespace
}  // namespace assay::testing
