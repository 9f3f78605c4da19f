#include <fmt/format.h>

#include <unistd.h>

#include <csignal>
#include <map>

#include "tests/cli/checks.hpp"
#include "tools/assay/process/machine.hpp"
#include "tools/assay/process/progress.hpp"

namespace assay::testing {
namespace {

void expect_stopped(const Ran& ran, const std::string& cause) {
  EXPECT_EQ(ran.status, 3) << ran;
  EXPECT_THAT(ran.out + ran.err, HasSubstr("the " + cause + " limit was reached"));
}

// Without the limit these searches would never end, and `timeout` would kill them.
TEST(Limits, TheTimeLimitEndsASearch) {
  const std::string solve = "exec timeout -s KILL 120 assay solve --time-limit 0.3 ";
  expect_stopped(run(solve + "--coins 300 --fakes 0..60 --kind mixed"), "time");
  // Its piles can be cut in very many ways that are all mirror images of others.
  expect_stopped(
      run(solve + "--coins 313051673822916 --fakes 0..2 --kind mixed --goal direction --threads 1"),
      "time");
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
  expect_refusal(assay + "solve --coins 3000 --fakes 2001", "limit of 2000");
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
      "mkdir -p job/step memory/box 'a:b' slow cpu,cpuacct/{box,free}; echo 1000 >job/memory.max;"
      "echo max >job/step/memory.max; echo 700 >memory/box/memory.limit_in_bytes;"
      "echo 600 >a:b/memory.max; echo 900 >slow/memory.max; echo 500 >slow/memory.high;"
      "echo 250000 100000 >job/cpu.max; echo max 100000 >job/step/cpu.max; cd cpu,cpuacct;"
      "echo 50000 >box/cpu.cfs_quota_us; echo -1 >free/cpu.cfs_quota_us;"
      "echo 100000 | tee {box,free}/cpu.cfs_period_us",
      folder);
  const auto in = [&](const std::string& membership) {
    return cli::ControlGroups{folder.write("membership", membership), folder.path()};
  };
  EXPECT_EQ(in("0::/job/step\n").memory_limit(), 1000U);
  EXPECT_EQ(in("5:cpu:/job\n4:memory:/box\n0::/\n").memory_limit(), 700U);
  EXPECT_EQ(in("0::/a:b\n").memory_limit(), 600U);
  EXPECT_EQ(in("0::/slow\n").memory_limit(), 500U);
  EXPECT_EQ(in("0::/\n").memory_limit(), std::nullopt);
  EXPECT_EQ(in("0::/job/step\n").cores(), 3U);
  EXPECT_EQ(in("3:cpu,cpuacct:/box\n").cores(), 1U);
  EXPECT_EQ(in("3:cpu,cpuacct:/free\n0::/slow\n").cores(), std::nullopt);
}

TEST(Limits, ReadingAStrategyKeepsToThem) {
  if (kSanitized) GTEST_SKIP();
  const TempFolder folder;
  output_of("assay solve --coins 60000 -o big.json; yes '1 v 2' | head -n 600000 >big.txt", folder);
  for (const std::string command :
       {"verify big.json", "play --strategy big.json", "verify --coins 3 big.txt"}) {
    const Ran ran = folder.run("exec assay " + command + " --memory-limit 32");
    expect_stopped(ran, "memory");
    EXPECT_LE(ran.peak_kib, kMostKib) << command;
    expect_stopped(folder.run("assay " + command + " --time-limit 0.02"), "time");
  }
  // The input never ends.
  expect_stopped(
      folder.run("mkfifo pipe; timeout 60 assay verify --coins 3 --time-limit 0.1 - <>pipe"),
      "time");
}

TEST(Limits, TheSetUpOfACapacityKeepsToThem) {
  const std::string capacity =
      "exec assay capacity --weighings 30 $(seq -f '--group %g:0..1:light' 19)";
  expect_stopped(run(capacity + " --time-limit 0.05"), "time");
  if (kSanitized) return;
  const Ran ran = run(capacity + " --memory-limit 32");
  expect_stopped(ran, "memory");
  EXPECT_LE(ran.peak_kib, kMostKib);
}

TEST(Limits, TheTotalLimitEndsABatchWithWhatIsFinished) {
  const std::string limited = " --total-time-limit 1 --threads 1 --format csv" + kOpenRules;
  for (const auto& [command, rows] : std::map<std::string, std::string>{
           {"table --coins 3,30,31 --weighings 19",
            "\n3,30,19,feasible,found\n30,30,19,unknown,stopped\n31,30,19,unknown"},
           {"table --coins 3,30,31", "\n3,30,3,3,2,true\n30,30,19,"},
           {"capacity --weighings 2,19", "\n2,3,2,true,2\n19,30,2,false,30\n"}}) {
    const Ran ran = run(fmt::format("timeout 100 assay {}{}", command, limited));
    expect_stopped(ran, "time");
    EXPECT_THAT(ran.out, HasSubstr(rows));
  }
}

TEST(Signals, ATablePrintsWhatIsDecided) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXCPU, SIGUSR1}) {
    const TempFolder folder;
    Process table(
        folder, "exec assay table --coins 3,30 --weighings 19 --format csv --store s" + kOpenRules);
    folder.run("timeout 60 sh -c 'until ls s/v1/*/w19/coins3-*; do sleep 0.02; done'");
    table.signal(signal);
    const Ran ran = table.wait();
    EXPECT_EQ(ran.status, signal == SIGINT ? 128 + SIGINT : 3);
    EXPECT_THAT(ran.out, HasSubstr("\n3,30,19,feasible,found\n30,30,19,unknown,stopped\n"));
  }
}

// Ctrl-C goes to the whole process group: the shell of the loop, and assay.
TEST(Signals, CtrlCEndsAShellLoopAndNohupHolds) {
  const TempFolder folder;
  const std::string table =
      "assay table --coins 3,30 --weighings 19 --format csv --store s" + kOpenRules;
  const std::string once_begun =
      " & until ls s/v1/*/w19/coins3-* &>/dev/null; do sleep 0.02; done; ";
  folder.run("set -m; bash -c 'for n in 1 2; do " + table + " --time-limit 20 -o t$n; done'" +
             once_begun + "kill -INT -- -$!; wait");
  EXPECT_THAT(folder.read("t1"), HasSubstr("3,30,19,feasible"));
  EXPECT_FALSE(exists(folder.path() / "t2"));
  expect_stopped(run("nohup " + table + " --time-limit 1" + once_begun + "kill -HUP $!; wait $!"),
                 "time");
}

TEST(Limits, ASearchGoesOnWithoutThreadsThatCannotBeHad) {
  if (kSanitized) GTEST_SKIP();
  const std::string solve = "solve --coins 35 --fakes 3 --kind light --threads 4";
  // The limit does not hold for root.
  const std::string user = geteuid() == 0 ? "setpriv --reuid 54321 " : "";
  // That user may not see the folders of the program and its libraries.
  const std::string copy =
      "cp $(type -p assay) $(ldd $(type -p assay) | grep -Po '=> \\K/\\S+') .; chmod 755 .";
  for (const std::string processes : {"1", "2", "3"}) {
    EXPECT_EQ(output_of(fmt::format("{}; {}prlimit --nproc={} env LD_LIBRARY_PATH=. ./assay {}",
                                    copy, user, processes, solve)),
              output_of("assay " + solve));
  }
}

TEST(Signals, WaitingForInputEndsAsUndecided) {
  for (const std::string command : {"verify --coins 12 -", "solve --puzzle -"}) {
    EXPECT_EQ(run("sleep 1.5 | timeout --preserve-status -s TERM 1 assay " + command).status, 3);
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
