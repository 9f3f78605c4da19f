// Files that earlier versions wrote must stay readable: tests/data/formats holds samples of each.

#include "tests/cli/checks.hpp"
#include "tools/assay/batch/store.hpp"
#include "tools/formats/rules/puzzle_reader.hpp"

namespace assay::testing {
namespace {

const std::string kCopySamples = "cp -r '" ASSAY_SOURCE_DIR "/tests/data/formats/v1/.' . && ";

TEST(Version1, PuzzleFile) {
  EXPECT_EQ(
      output_of(kCopySamples + "assay solve --puzzle puzzle.json"),
      output_of("assay solve --group 3:0..1:light --group 2:1:either --reference 1 --fakes 1..2 "
                "--goal genuine:2 --lies 1 --pan-limit 2 --after '1 2 < 3 6'"));
}

TEST(Version1, ResultsAndCertificate) {
  EXPECT_EQ(output_of(kCopySamples + "assay-check tree.json plan.json certificate.jsonl | wc -l"),
            "3\n");
  output_of(kCopySamples + "assay verify --coins 4 tree.json");
}

TEST(Version1, Store) {
  // No search could decide a cell within this time limit.
  EXPECT_THAT(output_of(kCopySamples + "assay table --coins 12..13 --weighings 3 --store store "
                                       "--time-limit 1e-9 --format csv"),
              HasSubstr("12,0,3,feasible,found\n13,0,3,impossible,search\n"));
}

}  // namespace
}  // namespace assay::testing
