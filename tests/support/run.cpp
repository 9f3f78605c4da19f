#include "tests/support/run.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <system_error>

namespace assay::testing {

std::ostream& operator<<(std::ostream& stream, const Ran& ran) {
  constexpr std::size_t kShown = 4000;
  return stream << fmt::format("status {}\nstdout:\n{}\nstderr:\n{}", ran.status,
                               ran.out.substr(0, kShown), ran.err.substr(0, kShown));
}

TempFolder::TempFolder() {
  std::string name = std::filesystem::temp_directory_path() / "assay-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::string& name, const std::string& text) const {
  std::ofstream(path_ / name, std::ios::binary) << text;
  return path_ / name;
}

std::string TempFolder::read(const std::string& name) const { return read_file(path_ / name); }

Ran TempFolder::run(const std::string& command, const std::string& input) const {
  return Process(*this, command, input).wait();
}

Process::Process(const TempFolder& folder, const std::string& command, const std::string& input) {
  streams_.write("in", input);
  std::string script =
      fmt::format("exec <'{0}/in' >'{0}/out' 2>'{0}/err'; cd '{1}'; PATH='{2}':$PATH\n{3}",
                  streams_.path().string(), folder.path().string(), ASSAY_BIN_DIR, command);
  std::string shell = "bash";
  std::string flag = "-c";
  const std::array<char*, 4> words{shell.data(), flag.data(), script.data(), nullptr};

  // The test runner may ignore signals that a user's shell would not.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  const int error = posix_spawnp(&pid_, "bash", nullptr, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

Process::~Process() {
  if (pid_ == 0) return;
  signal(SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void Process::signal(int number) const {
  if (pid_ != 0) kill(pid_, number);
}

Ran Process::wait() {
  int status = 0;
  rusage usage{};
  wait4(pid_, &status, 0, &usage);
  pid_ = 0;
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = streams_.read("out"),
          .err = streams_.read("err"),
          .peak_kib = usage.ru_maxrss};
}

Ran run(const std::string& command, const std::string& input) {
  return TempFolder().run(command, input);
}

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

}  // namespace assay::testing
