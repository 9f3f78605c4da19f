#include "tools/assay/process/output.hpp"
#include "tests/cli/checks.hpp"

namespace assay::testing {
namespace {

TEST(Output, ABadPathIsRefusedBeforeTheSearch) {
  const std::string solve = "timeout 20 assay solve" + kOpenPuzzle;
  expect_refusal(solve + "-o nowhere/r.json", "cannot write 'nowhere/r.json'");
  expect_refusal(solve + "-o .", "cannot write '.'");
  expect_refusal(solve + "-o nowhere/", "cannot write 'nowhere/'");
  expect_refusal(solve + "--certificate nowhere/p.jsonl", "cannot write");
  expect_refusal(solve + "--certificate same -o ./same", "same place");
  expect_refusal("touch file; timeout 20 assay table --store file" + kOpenPuzzle, "cannot create");
}

TEST(Output, AFailedWriteLeavesTheEarlierFile) {
  const TempFolder folder;
  folder.write("r.json", "earlier");
  expect_refusal("ulimit -f 1; assay solve --coins 120 -o r.json", "cannot write 'r.json'", folder);
  EXPECT_EQ(output_of("cat r.json; ls -A", folder), "earlierr.json\n");
}

TEST(Output, AFullDiskIsStatusTwo) {
  expect_refusal("assay solve --coins 12 >/dev/full", "No space left");
  expect_refusal("assay table --coins 12 --weighings 3 -o /dev/full", "No space left");
}

TEST(Output, AReplacedFileKeepsItsLinkAndMode) {
  EXPECT_EQ(output_of("touch real; chmod 640 real; ln -s real link; assay solve --coins 3 -o link;"
                      "test -L link && test -s real && stat -c %a real"),
            "640\n");
}

TEST(Output, AClosedPipeEndsQuietly) {
  EXPECT_EQ(
      output_of(
          "trap '' PIPE; assay table --coins 1..20000 --weighings 2 --format csv | head -c 5"),
      "coins");
}

}  // namespace
}  // namespace assay::testing
