#include <csignal>

#include "tests/cli/checks.hpp"
#include "tools/assay/process/machine.hpp"

namespace assay::testing {
namespace {

void expect_stopped(const Ran& ran, const std::string& cause) {
  EXPECT_EQ(ran.status, 3) << ran;
  EXPECT_THAT(ran.out + ran.err, HasSubstr("the " + cause + " limit was reached"));
}

// Without the limit these searches would never end, and `timeout` would kill them.
TEST(Limits, TheTimeLimitEndsASearch) {
  const std::string solve = "exec timeout -s KILL 120 assay solve --time-limit 0.3 ";
  expect_stopped(run(solve + "--coins 1000 --fakes 0..255 --kind mixed"), "time");
  const Ran ran = run(solve + "--format json" + kOpenPuzzle);
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, HasSubstr(R"("verdict": "unknown")"));
  EXPECT_THAT(ran.out, HasSubstr(R"("stopped_by": "time")"));
}

TEST(Limits, TheTimeLimitHoldsInAnExport) {
  const TempFolder folder;
  folder.write("r.json", "earlier");
  expect_stopped(folder.run("exec assay solve --coins 2391483 --time-limit 0.3 -o r.json"), "time");
  EXPECT_EQ(output_of("cat r.json; ls -A", folder), "earlierr.json\n");
}

constexpr long kMostKib = 32 * 1024 * 11 / 10;

TEST(Limits, TheMemoryLimitEndsARunWithinATenthOfIt) {
  if (kSanitized) GTEST_SKIP();
  const std::string in_the_set_up = "$(seq -f '--group %g:0..1:light' 19)";
  const std::string in_the_search = "--coins 60 --fakes 0..12 --kind mixed --weighings 40";
  const std::string in_a_plan = "--coins 1000000 --kind light --fixed";
  for (const std::string& options : {in_the_set_up, in_the_search, in_a_plan}) {
    const Ran ran = run("exec assay solve --time-limit 120 --memory-limit 32 " + options);
    expect_stopped(ran, "memory");
    EXPECT_LE(ran.peak_kib, kMostKib) << options;
  }
}

TEST(Limits, AnExportLargerThanTheMemoryLimitIsStreamed) {
  if (kSanitized) GTEST_SKIP();
  const TempFolder folder;
  const Ran ran =
      folder.run("exec assay solve --coins 531441 --kind light --memory-limit 32 -o r.json");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_LE(ran.peak_kib, kMostKib);
  EXPECT_GT(file_size(folder.path() / "r.json"), std::uintmax_t{64} << 20);
}

TEST(Limits, RefusalsNameTheLimit) {
  const std::string assay = kSanitized ? "assay " : "ulimit -v 2097152; assay ";
  expect_refusal(assay + "solve --coins 99999999999999999999", "limit of 1000000000000000");
  expect_refusal(assay + "solve --coins 12 --weighings 201", "limit of 200");
  expect_refusal(assay + "solve --coins 1000 --fakes 256", "limit of 255");
  expect_refusal(assay + "capacity --weighings 31..33", "limit of 1000000000000000");
  expect_refusal(assay + "solve --coins 12 --lies 21", "limit of 20");
  expect_refusal(assay + "table --coins 1..1000000000000 --weighings 1..200", "limit of 2000000");
  expect_refusal(assay + "solve --coins 9000000 --after '1..4000000 < 4000001..8000000' -o r.json",
                 "limit of 200000");
  output_of(assay + "solve --coins 22 --fakes 2 --kind light --threads 64");
}

TEST(Limits, TheTightestControlGroupCounts) {
  const TempFolder folder;
  output_of(
      "mkdir -p job/step memory/box; echo 1000 >job/memory.max; echo max >job/step/memory.max;"
      "echo 700 >memory/box/memory.limit_in_bytes",
      folder);
  const auto limit = [&](const std::string& membership) {
    return cli::cgroup_memory_limit(folder.write("membership", membership), folder.path());
  };
  EXPECT_EQ(limit("0::/job/step\n"), 1000U);
  EXPECT_EQ(limit("5:cpu:/job\n4:memory:/box\n0::/\n"), 700U);
  EXPECT_EQ(limit("0::/\n"), std::nullopt);
}

TEST(Signals, ATablePrintsWhatIsDecided) {
  for (const int signal : {SIGINT, SIGTERM}) {
    const TempFolder folder;
    Process table(
        folder, "exec assay table --coins 3,30 --weighings 19 --format csv --store s" + kOpenRules);
    folder.run("timeout 60 sh -c 'until ls s/v1/*/w19/coins3-*; do sleep 0.02; done'");
    table.signal(signal);
    const Ran ran = table.wait();
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out, HasSubstr("\n3,30,19,feasible,found\n30,30,19,unknown,stopped\n"));
  }
}

TEST(Signals, WaitingForInputEndsAsUndecided) {
  for (const std::string command : {"verify --coins 12 -", "solve --puzzle -"}) {
    EXPECT_EQ(run("sleep 1.5 | timeout --preserve-status -s INT 1 assay " + command).status, 3);
  }
}

TEST(Progress, ShowsOnATerminalOnly) {
  const std::string solve = "assay solve --time-limit 1.6" + kOpenPuzzle;
  const TempFolder folder;
  Process piped(folder, solve);
  EXPECT_THAT(run("script -qec '" + solve + "' /dev/null").out, HasSubstr("% done"));
  EXPECT_EQ(piped.wait().err, "");
}

}  // namespace
}  // namespace assay::testing
