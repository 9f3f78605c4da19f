#include "tools/bench/timing.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace assay::bench {
namespace {

Cost run_once(const std::filesystem::path& bin, const std::string& command) {
  std::istringstream text(command);
  std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  const std::filesystem::path program = bin / words.front();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const int output = memfd_create("output", MFD_CLOEXEC);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  const auto start = std::chrono::steady_clock::now();
  pid_t pid = 0;
  int status = 0;
  rusage usage{};
  const bool ran =
      posix_spawn(&pid, program.c_str(), &actions, nullptr, arguments.data(), environ) == 0 &&
      wait4(pid, &status, 0, &usage) == pid;
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&actions);
  std::string said(1 << 12, '\0');
  said.resize(std::max<ssize_t>(0, pread(output, said.data(), said.size(), 0)));
  close(output);
  if (!ran || (status != 0 && WEXITSTATUS(status) != 3))
    throw std::runtime_error("this did not succeed: " + command);
  return {elapsed.count(), static_cast<double>(usage.ru_maxrss) / 1024, said};
}

double median(std::vector<Cost> costs, double Cost::*field) {
  std::ranges::sort(costs, {}, field);
  return costs[costs.size() / 2].*field;
}

}  // namespace

std::vector<Cost> measure(const std::filesystem::path& bin,
                          const std::vector<std::string>& commands, int rounds) {
  std::vector<std::vector<Cost>> samples(commands.size());
  for (int round = 0; round < rounds; ++round)
    for (std::size_t i = 0; i < commands.size(); ++i)
      samples[i].push_back(run_once(bin, commands[i]));
  std::vector<Cost> medians;
  medians.reserve(samples.size());
  for (const std::vector<Cost>& costs : samples)
    medians.push_back(
        {median(costs, &Cost::seconds), median(costs, &Cost::peak_mib), costs.back().output});
  return medians;
}

}  // namespace assay::bench
