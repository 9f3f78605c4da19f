#include <fmt/format.h>

#include <csignal>
#include <fstream>
#include <random>
#include <set>
#include <thread>

#include "tests/cli/checks.hpp"
#include "tools/assay/batch/shard.hpp"
#include "tools/assay/batch/store.hpp"

namespace assay::testing {
namespace {

const std::string kStoredTable =
    "table --coins 1..130 --weighings 3..5 --reference 0,1 --format csv";
const std::string kSmallTable = "assay table --coins 12..14 --weighings 3 --format csv --store s";

int files_in(const TempFolder& folder, const std::string& extension) {
  return std::stoi(folder.run("find . -name '*." + extension + "' | wc -l").out);
}

TEST(Store, ACellSaysWhichBuildDecidedIt) {
  const TempFolder folder;
  const std::string table = "assay table --coins 13 --weighings 3 --store s --format csv";
  output_of(table, folder);
  const std::string build = output_of("assay --build | tr -d '\\n'");
  EXPECT_EQ(build, build_id());
  EXPECT_THAT(output_of("cat s/v1/*/w3/*.cell", folder), HasSubstr(R"("build":")" + build + '"'));

  // That of another build is reused as it is, but only with its own checksum.
  const cli::Store store(folder.path() / "s");
  const auto path = store.certificate_path(Rules{.coins = 13}, 3).replace_extension(".cell");
  std::string text = read_file(path);
  text.replace(text.find(build), build.size(), "another");
  std::ofstream(path) << text;
  EXPECT_FALSE(store.load(Rules{.coins = 13}, 3));
  const std::string members = text.substr(1, text.find(R"(,"checksum")") - 1);
  std::ofstream(path) << '{' << members << R"(,"checksum":")" << cli::digest(members) << "\"}\n";
  EXPECT_EQ(store.load(Rules{.coins = 13}, 3).value().verdict, Verdict::impossible);
}

TEST(Store, ThreeShardsAtOnceMakeTheWholeTable) {
  const TempFolder folder;
  output_of(
      "for i in 1 2 3; do assay " + kStoredTable + " --store s --shard $i/3 -o $i.csv & done; wait",
      folder);
  EXPECT_EQ(files_in(folder, "cell"), 780);
  const std::string whole = output_of("assay " + kStoredTable);
  EXPECT_EQ(output_of("(head -1 1.csv; tail -qn +2 ?.csv | sort -t, -k1n -k2n -k3n)", folder),
            whole);

  const Ran last = folder.run("assay " + kStoredTable + " --store s --stats");
  EXPECT_EQ(last.out, whole);
  EXPECT_THAT(last.err, HasSubstr("weighings searched: 0\n"));
}

TEST(Store, ARunThatIsKilledAtRandomMomentsResumes) {
  const TempFolder folder;
  // A leak check that is under way when its process is killed complains on standard error.
  const std::string table =
      "ASAN_OPTIONS=detect_leaks=0 exec assay " + kStoredTable + " --store s -o table.csv";
  std::mt19937 random(5);
  int killed = 0;
  for (int status = -1; status != 0; ++killed) {
    Process process(folder, table);
    std::this_thread::sleep_for(std::chrono::microseconds(random() % (4000 + 2000 * killed)));
    process.signal(SIGKILL);
    const Ran ran = process.wait();
    status = ran.status;
    ASSERT_TRUE(ran.err.empty() && (status == 0 || status == 128 + SIGKILL)) << ran;
  }
  EXPECT_GT(killed, 1);
  EXPECT_EQ(folder.read("table.csv"), output_of("assay " + kStoredTable));
}

TEST(Store, ADamagedEntryIsReportedAndComputedAgain) {
  const TempFolder folder;
  const std::string table = output_of(kSmallTable, folder);
  for (const std::string damage :
       {": >$entry", "truncate -s 50 $entry", "echo >>$entry", "cp ${entry/coins12/coins13} $entry",
        "sed -i 's/feasible/impossible/; s/found/search/' $entry"}) {
    const Ran ran =
        folder.run(fmt::format("entry=$(find s -name 'coins12-*'); {}; {}", damage, kSmallTable));
    EXPECT_EQ(ran.out, table);
    EXPECT_THAT(ran.err, HasSubstr("coins12-ref0.cell' is damaged"));
    EXPECT_EQ(output_of(kSmallTable, folder), table);
  }
}

TEST(Store, IsKeyedByTheWholeRules) {
  const TempFolder folder;
  for (const std::string rules :
       {"", "--kind light", "--goal identify", "--fixed", "--lies 1", "--pan-limit 2",
        "--fakes 0..1", "--after '1 = 2'", "--after '1 < 2'"}) {
    const std::string command = fmt::format("{} {}", kSmallTable, rules);
    EXPECT_EQ(output_of(command, folder), output_of(command));
  }
  EXPECT_EQ(files_in(folder, "cell"), 27);
}

TEST(Store, KeepsNoUndecidedCell) {
  const TempFolder folder;
  EXPECT_EQ(folder.run("assay table --store s --time-limit 0.05" + kOpenPuzzle).status, 3);
  EXPECT_EQ(files_in(folder, "cell"), 0);
}

TEST(Store, CertificatesLetTheCheckerAuditIt) {
  const TempFolder folder;
  output_of(kSmallTable, folder);
  output_of(kSmallTable + " --certificates", folder);
  EXPECT_EQ(files_in(folder, "jsonl"), 3);
  EXPECT_THAT(output_of("find s -name '*.jsonl' -exec assay-check {} +", folder), HasSubstr("13"));
}

TEST(Store, ACertificateThatIsCutOffIsMadeAgain) {
  const TempFolder folder;
  const std::string table = kSmallTable + " --certificates";
  output_of(table + "; cp -r s whole", folder);
  for (const std::string damage :
       {": >$proof", "truncate -s -1 $proof", "truncate -s 130 $proof", "sed -i '$d' $proof",
        "sed -i '2,$d' $proof", "cp ${proof/coins12/coins13} $proof"}) {
    const Ran ran =
        folder.run(fmt::format("proof=$(find s -name 'coins12-*.jsonl'); {}; {}", damage, table));
    EXPECT_THAT(ran.err, HasSubstr("coins12-ref0.jsonl' is damaged")) << damage;
    output_of("diff -r s whole", folder);
  }
  for (const char* rules :
       {"", "--fixed", "--coins 1..2", "--group 3:1:light --group 9:1:light --group 27:1:light"}) {
    const std::string twice =
        fmt::format("assay table --weighings 3,6 --store t --certificates {} {}", rules,
                    std::string_view(rules).size() < 8 ? "--coins 12..13" : "");
    output_of(fmt::format("{0} && {0}", twice), folder);
  }
}

TEST(Store, OneOfALaterVersionIsRefusedAndLeftWhole) {
  for (const std::string later :
       {"mv s/v1 s/v2", R"(sed -i 's/"version":1/"version":2/' s/v1/*/*/*.cell)",
        R"(sed -i 's/"version":1/"version":2/' s/v1/*/*/*.jsonl)"}) {
    const TempFolder folder;
    output_of(fmt::format("{} --certificates; {}; cp -r s before", kSmallTable, later), folder);
    expect_refusal(kSmallTable + " --certificates", "store version 2", folder);
    output_of("diff -r s before", folder);
  }
}

TEST(Store, CapacitiesShareItToo) {
  const TempFolder folder;
  const std::string capacity = "assay capacity --fakes 2 --kind light --weighings 1..5";
  output_of(capacity + " --store s --shard 1/2; " + capacity + " --store s --shard 2/2", folder);
  const Ran last = folder.run(capacity + " --store s --stats");
  EXPECT_EQ(last.out, output_of(capacity));
  EXPECT_THAT(last.err, HasSubstr("weighings searched: 0\n"));
}

TEST(Shard, NoPeriodFallsOnOneShard) {
  for (std::size_t count = 2; count <= 8; ++count) {
    std::set<std::size_t> owners;
    for (std::size_t job = 0; job < count * count; job += count) {
      for (std::size_t index = 0; index < count; ++index) {
        if (cli::Shard{index, count}.owns(job)) owners.insert(index);
      }
    }
    EXPECT_EQ(owners.size(), count);
  }
}

TEST(Recipe, GnuParallelRerunsAKilledShard) {
  const TempFolder folder;
  // Stands in front of assay, and kills the first run of shard 2 once it has stored a cell.
  folder.write("assay", fmt::format(R"(#!/bin/bash
if [[ $* != *'--shard 2/3'* || -e killed ]]; then exec '{0}/assay' "$@"; fi
'{0}/assay' "$@" &
while kill -0 $! && ! compgen -G 's/v1/*/w3/coins2-ref0.cell'; do :; done
touch killed
kill -KILL $! $$
)",
                                    ASSAY_BIN_DIR));
  const Ran ran =
      folder.run(fmt::format("chmod +x assay; PATH=$PWD:$PATH PARALLEL_HOME=$PWD JOBS=2 "
                             "'{}/tools/packaging/recipes/with-parallel' 3 s {} --stats",
                             ASSAY_SOURCE_DIR, kStoredTable));
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_TRUE(exists(folder.path() / "killed"));
  EXPECT_EQ(ran.out, output_of("assay " + kStoredTable));
  EXPECT_THAT(ran.err, HasSubstr("weighings searched: 0\n")) << "the last run had cells left to do";
}

TEST(Recipe, GnuParallelPassesOptionsOnAndDoesNotRetryBadUsage) {
  const TempFolder folder;
  folder.write("assay",
               fmt::format("#!/bin/bash\necho >>calls\nexec '{}/assay' \"$@\"\n", ASSAY_BIN_DIR));
  folder.write("{} $x {.}.json", R"({"kind":"light"})");
  const std::string recipe =
      "chmod +x assay; : >calls; PATH=$PWD:$PATH PARALLEL_HOME=$PWD JOBS=1 '" ASSAY_SOURCE_DIR
      "/tools/packaging/recipes/with-parallel' 2 's{#}' table --coins 1..9 ";
  EXPECT_EQ(output_of(recipe + "--puzzle '{} $x {.}.json'", folder),
            output_of("assay table --coins 1..9 --kind light"));
  EXPECT_EQ(output_of("ls -d s*", folder), "s{#}\n");
  EXPECT_EQ(folder.run(recipe + "--no-such-option").status, 2);
  EXPECT_EQ(folder.read("calls"), "\n");
}

}  // namespace
}  // namespace assay::testing
