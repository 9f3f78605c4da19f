// solve --store and --shard.
#include <fmt/format.h>

#include <csignal>
#include <random>
#include <thread>

#include "engine/model/shares.hpp"
#include "tests/cli/checks.hpp"

namespace assay::testing {
namespace {

const std::string kLargeWin =
    "solve --coins 1031 --fakes 2 --kind light --weighings 12 --no-strategy";
const std::string kManyOpenings =
    "solve --coins 13 --fakes 0..3 --kind light --goal count --weighings 3";
const std::string kDeepRefutation =
    "solve --coins 20 --fakes 2 --kind light --pan-limit 2 --weighings 7";

int positions_searched(const Ran& ran) {
  const std::string lead = "positions searched on classes: ";
  return std::stoi(ran.err.substr(ran.err.find(lead) + lead.size()));
}

TEST(Parts, ShardsLeaveTheLastRunLittleToDoAndTheSameBytes) {
  for (const std::string& puzzle : {kLargeWin, kManyOpenings}) {
    const TempFolder folder;
    const std::string assay = "assay " + puzzle + " --threads 1";
    const Ran alone = folder.run(assay + " --stats");
    EXPECT_EQ(
        output_of("for i in 1 2 3; do " + assay + " --store s --shard $i/3 & done; wait", folder),
        "");
    const Ran last = folder.run(assay + " --store s --stats");
    EXPECT_EQ(last.out, alone.out);
    EXPECT_LT(positions_searched(last), positions_searched(alone) / 3) << puzzle;
    EXPECT_EQ(output_of(assay + " --store s --certificate - -o /dev/null | cksum", folder),
              output_of(assay + " --certificate - -o /dev/null | cksum"));
  }
}

// One share takes the parts of the others for won, or for lost.
TEST(Parts, WhatAShardAssumesNeverBecomesAVerdict) {
  for (const std::string& puzzle :
       {kLargeWin, kManyOpenings, kDeepRefutation,
        std::string("solve --coins 13 --fakes 0..3 --kind light --goal count"),
        std::string("solve --coins 13 --weighings 3"), std::string("solve --coins 2")}) {
    const std::string alone = output_of("assay " + puzzle);
    for (const char* shard : {"1/2", "2/2", "1000/1000"}) {
      EXPECT_EQ(output_of(fmt::format("assay {0} --store s --shard {1} && assay {0} --store s",
                                      puzzle, shard)),
                alone)
          << shard;
    }
  }
}

TEST(Parts, ARunThatIsKilledAtRandomMomentsResumes) {
  const TempFolder folder;
  const std::string solve =
      "ASAN_OPTIONS=detect_leaks=0 exec assay " + kDeepRefutation + " --store s -o out.txt";
  std::mt19937 random(6);
  for (int status = -1, killed = 0; status != 0; ++killed) {
    Process process(folder, solve);
    std::this_thread::sleep_for(std::chrono::microseconds(random() % (4000 + 4000 * killed)));
    process.signal(SIGKILL);
    const Ran ran = process.wait();
    status = ran.status;
    ASSERT_TRUE(ran.err.empty() && (status == 0 || status == 128 + SIGKILL)) << ran;
  }
  EXPECT_EQ(folder.read("out.txt"), output_of("assay " + kDeepRefutation));
}

TEST(Parts, ADamagedOrForeignPartIsComputedAgain) {
  const std::string solve = "assay " + kLargeWin;
  const std::string alone = output_of(solve);
  for (const std::string damage :
       {"sed -i 's/ won / lost /' $part", "head -c 300 /dev/zero | tr 0 '\\n' >$part; echo >>$part",
        "assay solve --coins 13 --weighings 3 --store t >&2 2>&- ; cat t/v1/*/*/*.parts >$part"}) {
    const TempFolder folder;
    folder.run(solve + " --store s --shard 1/1");
    folder.run("part=$(echo s/v1/*/*/*.parts); " + damage);
    const Ran last = folder.run(solve + " --store s");
    EXPECT_EQ(last.out, alone);
    EXPECT_THAT(last.err, HasSubstr("has damaged or foreign parts")) << damage;
  }
}

TEST(Parts, ThoseOfVersionOneAreReused) {
  const Ran ran = run("cp -r " ASSAY_SOURCE_DIR "/tests/data/formats/v1/parts s && assay " +
                      kLargeWin + " --store s --stats --expect feasible");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(positions_searched(ran), 0);
}

TEST(Parts, AShardSaysWhatItCannotDo) {
  const Ran alone = run("assay solve --coins 12 --shard 1/2");
  EXPECT_EQ(alone.status, 2);
  EXPECT_THAT(alone.err, HasSubstr("--shard needs --store"));
  for (const std::string option : {"--fixed", "--minimise average"}) {
    const Ran whole = run("assay solve --coins 12 --store s --shard 1/2 " + option);
    EXPECT_EQ(whole.status, 0);
    EXPECT_THAT(whole.err, HasSubstr("not cut into parts"));
  }
  const Ran stopped = run("assay solve --store s --shard 1/2 --time-limit 0.05" + kOpenPuzzle);
  EXPECT_EQ(stopped.status, 3);
  EXPECT_THAT(stopped.err, HasSubstr("the share is not finished"));
}

}  // namespace
}  // namespace assay::testing
