// Running the built programs as a user would.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <ostream>
#include <string>

namespace assay::testing {

struct Ran {
  int status = 0;  // 128 + N after signal N
  std::string out;
  std::string err;
  long peak_kib = 0;  // resident memory
};

std::ostream& operator<<(std::ostream& stream, const Ran& ran);

// An empty folder that is removed, with all in it, at the end.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;

  // Runs a bash command line in this folder, with the built programs first on the PATH.
  Ran run(const std::string& command, const std::string& input = "") const;

 private:
  std::filesystem::path path_;
};

// A command line that runs in the background. Start it with "exec" to let signals reach the
// program.
class Process {
 public:
  Process(const TempFolder& folder, const std::string& command, const std::string& input = "");
  ~Process();

  void signal(int number) const;
  Ran wait();

 private:
  TempFolder streams_;
  pid_t pid_ = 0;
};

// TempFolder::run in a folder of its own: run("assay solve --coins 12").
Ran run(const std::string& command, const std::string& input = "");

std::string read_file(const std::filesystem::path& path);

}  // namespace assay::testing
