// No slip costs the user a file.
#include <fmt/format.h>
#include <unistd.h>

#include "tests/cli/checks.hpp"
#include "tools/assay/commands/commands.hpp"

namespace assay::testing {
namespace {

// Ways to name d/f.
const std::array kSpellings{"d/f",      "./d//f", "$PWD/d/f",    "linked/f",
                            "d/../d/f", "link",   "link-to-link"};
const std::string kLinks =
    "rm -rf d link*; mkdir d; ln -s d linked; ln -s d/f link; ln -s link link-to-link; ";

struct FileOption {
  std::string flag;
  formats::FileRole role;
};

std::vector<FileOption> file_options(const cli::Command& command) {
  std::vector<FileOption> found;
  if (!command.operand.empty()) found.push_back({"", formats::FileRole::read});
  for (const formats::OptionGroup& group : command.options) {
    for (const formats::Option& option : group.options) {
      EXPECT_EQ(option.value == "FILE" || option.value == "DIR",
                option.role != formats::FileRole::none)
          << option.name;
      if (option.role != formats::FileRole::none)
        found.push_back({fmt::format("--{}", option.name), option.role});
    }
  }
  return found;
}

// Every pair of the file options that a command declares. A result serves as any input.
TEST(Files, NoPairOfOptionsLosesData) {
  const TempFolder folder;
  output_of("assay solve --coins 3 -o result.json", folder);
  std::size_t turn = 0;
  for (const cli::Command& command : cli::all_commands()) {
    const std::vector<FileOption> options = file_options(command);
    for (const FileOption& written : options) {
      for (const FileOption& other : options) {
        if (written.role != formats::FileRole::written || &written == &other) continue;
        const bool exists = other.role == formats::FileRole::read;
        const bool operand = !command.operand.empty() && !other.flag.empty();
        for (const char* spelling : kSpellings) {
          const std::string line =
              fmt::format("{}{}assay {} --coins 3 --weighings 2 {} {} {} {} {}", kLinks,
                          exists ? "cp result.json d/f; " : "", command.name, written.flag,
                          spelling, other.flag,
                          other.role == formats::FileRole::store
                              ? "d/f"
                              : kSpellings.at(turn++ / 2 % kSpellings.size()),
                          operand ? "result.json" : "");
          expect_refusal(line, "same place", folder);
          output_of(exists ? "cmp result.json d/f" : "test ! -e d/f", folder);
        }
      }
    }
  }
  EXPECT_GE(turn, 8 * kSpellings.size());
}

TEST(Files, StandardStreamsAndStoresCountToo) {
  const TempFolder folder;
  folder.write("plan", "1 v 2\n1 v 3\n");
  expect_refusal("assay verify --coins 3 - -o plan <plan", "same place", folder);
  expect_refusal("ln plan hard; assay verify --coins 3 plan -o hard", "same place", folder);
  expect_refusal("assay solve --coins 3 --certificate both >both", "same place", folder);
  for (const std::string out : {"-", "/dev/stdout", "/proc/self/fd/1"})
    expect_refusal("assay solve --coins 3 --certificate " + out, "same place", folder);
  output_of(
      "assay table --coins 3 --weighings 2 --store s -o t; assay table --coins 3 --store s -o "
      "s/t",
      folder);
  expect_refusal("assay table --coins 3 --store s -o s/v1/*/w2/*.cell", "same place", folder);
  output_of("assay solve --coins 3 --certificate /dev/null -o /dev/null", folder);
  EXPECT_EQ(folder.read("plan"), "1 v 2\n1 v 3\n");
}

// What the file held does not matter. `less` makes the command partial.
void expect_written_beside(const std::string& command, const std::string& less, int status) {
  const TempFolder folder;
  const std::string partial = "assay " + command + ' ' + less;
  SCOPED_TRACE(partial);
  folder.write("r.x", "earlier");
  const Ran ran = folder.run(partial + " -o r.x");
  EXPECT_EQ(ran.status, status);
  EXPECT_THAT(ran.err, HasSubstr("in 'r.partial.x'"));
  folder.run(partial + " -o r.x; " + partial + " -o new");
  EXPECT_EQ(output_of("cat r.x; LC_ALL=C ls -A", folder),
            "earliernew\nr.partial-2.x\nr.partial.x\nr.x\n");
  EXPECT_EQ(folder.read("r.partial.x"), folder.run(partial).out);
  EXPECT_EQ(folder.read("new"), folder.read("r.partial.x"));
  EXPECT_EQ(folder.run("assay " + command + " -o r.x").status, 0);
  EXPECT_NE(folder.read("r.x"), "earlier");
}

TEST(Files, APartialResultNeverReplacesAFile) {
  const std::string no_time = "--time-limit 1e-9";
  for (const std::string format : {"text", "json", "dot", "svg", "html", "latex"})
    expect_written_beside("solve --coins 11 --fakes 2 --kind light --format " + format, no_time, 3);
  for (const std::string format : {"text", "csv", "json", "bfile"}) {
    for (const std::string command : {"table --coins 1..20", "capacity --weighings 2..4"}) {
      const std::string whole = fmt::format("{} --format {}", command, format);
      expect_written_beside(whole, no_time, 3);
      expect_written_beside(whole, "--shard 1/4", 0);
    }
  }
  expect_written_beside("table --coins 12..14 --weighings 3 --format html", no_time, 3);
  expect_written_beside("capacity --weighings 3 --format bfile", "--coins 5", 0);
}

TEST(Files, AnUnknownVerdictKeepsTheBestStrategyOfAnEarlierRun) {
  const TempFolder folder;
  const std::string solve =
      "assay solve --coins 44 --fakes 0..3 --kind light --goal count -o c.json";
  folder.run(solve + " --time-limit 1");
  const std::string first = folder.read("c.json");
  EXPECT_EQ(folder.run(solve + " --time-limit 0.01").status, 3);
  EXPECT_EQ(folder.read("c.json"), first);
  EXPECT_THAT(folder.read("c.partial.json"), HasSubstr("unknown"));
}

TEST(Files, ADocumentIsNeverReplacedByText) {
  const TempFolder folder;
  output_of(R"(echo %PDF-1.4 | tee x.PDF >paper; printf 'PK\3\4\0' >x.odg; cksum * >.sums)",
            folder);
  for (const std::string output :
       {"-o x.PDF", "-o x.PDF --format text", "-o paper", "-o x.odg", "--certificate x.PDF"})
    expect_refusal("assay solve --coins 3 " + output, "is not a text file", folder);
  expect_refusal("assay solve --coins 3 -o y.pdf", "--format svg, and convert", folder);
  expect_refusal("assay capacity --weighings 2 -o y.png --format svg", "and convert", folder);
  expect_refusal("assay table --coins 3 -o y.xlsx", "--format csv, and open", folder);
  expect_refusal("assay table --coins 3 -o y.tsv", "--format csv, and open", folder);
  expect_refusal("assay solve --coins 3 -o y.xlsx", "assay table --format csv", folder);
  expect_refusal("assay explain --coins 3 -o y.html", "does not write html", folder);
  expect_refusal("assay explain --parity -o y.tex", "does not write latex", folder);
  output_of("cksum * | cmp - .sums", folder);
  output_of("assay solve --coins 3 -o y.out; assay solve --coins 3 --format json -o y.jsonl");
}

TEST(Files, AnOpenStreamIsAddedToWhateverItIsCalled) {
  const std::string verdict = output_of("assay solve --coins 3");
  for (const std::string output :
       {"/proc/self/fd/1 >>log", "/proc/thread-self/fd/1 >>log", "/dev/./stdout >>log",
        "link >>log", "log >>log", "/dev/fd/2 2>>log", "/proc/self/fd/7 7>>log", "/proc/$$/fd/8"}) {
    EXPECT_EQ(output_of("echo before >log; exec 8>>log; ln -s /dev/stdout link; "
                        "assay solve --coins 3 -o " +
                        output + "; cat log"),
              "before\n" + verdict)
        << output;
  }
}

TEST(Files, AReplacedFileKeepsItsOwnerAndAcl) {
  const TempFolder folder;
  if (folder.run("echo >a; echo >b; setfacl -m u:4321:r,o::- a && setfacl -dm u:99:rw .").status !=
      0)
    GTEST_SKIP() << "no ACLs here";
  const std::string before = output_of("chown 1234:5678 a 2>/dev/null; getfacl -n a b", folder);
  EXPECT_EQ(
      output_of("assay solve --coins 3 -o a; assay solve --coins 3 -o b; getfacl -n a b", folder),
      before);
  EXPECT_THAT(folder.read("a"), HasSubstr("Feasible"));
}

TEST(Files, OneWhoseOwnerCannotBeKeptIsLeftAlone) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can make another's file";
  const TempFolder folder;
  output_of("echo earlier >r; chown 1234 r", folder);
  expect_refusal("setpriv --bounding-set -chown assay solve --coins 3 -o r", "keep its owner",
                 folder);
  EXPECT_EQ(output_of("cat r; ls -A", folder), "earlier\nr\n");
}

TEST(Files, GetTheWholeStrategyOrARefusal) {
  const TempFolder folder;
  output_of("assay solve --coins 3000 -o big.txt && assay verify --coins 3000 big.txt", folder);
  for (const std::string file : {"p.svg", "p.dot"}) {
    EXPECT_EQ(
        output_of(
            fmt::format("assay solve --coins 300 -o {0}; grep -cE '[>\"][0-9]+ (heavy|light)' {0}",
                        file),
            folder),
        "600\n");
  }
  const std::string kept = output_of("cksum *", folder);
  for (const std::string output : {"p.svg", "p.dot"})
    expect_refusal("assay solve --coins 1000000 -o " + output, "Feasible in 14", folder);
  expect_refusal("assay solve --coins 3000 --fixed -o p.svg", "whole plan", folder);
  expect_refusal("assay table --coins 29000 --weighings 10 -o p.html", "no room", folder);
  EXPECT_EQ(output_of("cksum *", folder), kept);
  EXPECT_THAT(output_of("assay solve --coins 1000000 --format dot"), HasSubstr("assay play"));
}

TEST(Files, APlanThatStopsShortIsDrawnWithItsGaps) {
  for (const std::string format : {"svg", "dot", "latex", "html"}) {
    const Ran ran =
        run("printf '1 v 2\\n1 v 3' | assay verify --coins 4 --weighings 3 - --format " + format);
    EXPECT_EQ(ran.status, 1) << ran;
    EXPECT_THAT(ran.out, HasSubstr(format == "html" ? "has a gap here" : "missing: ")) << format;
  }
}

TEST(Files, TheFolderIsSyncedAfterTheRename) {
  if (kSanitized) GTEST_SKIP();
  const std::string calls = output_of(
      "strace -f -y -o calls -e trace=fsync,fdatasync,rename,renameat,renameat2 assay solve "
      "--coins 3 -o r;"
      R"(sed -nE "s|$(pwd -P)|HERE|g; s/^[0-9]+ +(rename|f[a-z]*sync)(.*(<HERE>))?.*/\1\3/p" calls | xargs)");
  EXPECT_EQ(calls, "fdatasync rename fsync<HERE>\n");
}

}  // namespace
}  // namespace assay::testing
