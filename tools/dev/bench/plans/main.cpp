// Writes a fixed-plan puzzle as a DIMACS formula, for a SAT solver to give a second opinion on.
#include <fmt/format.h>

#include <charconv>
#include <string_view>

#include "tools/dev/bench/plans/encoding.hpp"

namespace {

bool read_number(std::string_view text, int least, int most, int& number) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() && least <= number && number <= most;
}

}  // namespace

int main(int argc, char** argv) {
  plan_cnf::Puzzle puzzle;
  if (argc != 5 || !read_number(argv[1], 3, 729, puzzle.coins) ||
      !read_number(argv[2], 1, 6, puzzle.weighings) ||
      !read_number(argv[4], 1, 2, puzzle.most_fakes) ||
      !read_number(argv[3], 0, puzzle.most_fakes, puzzle.least_fakes)) {
    fmt::print(stderr,
               "usage: plan-cnf COINS WEIGHINGS LEAST_FAKES MOST_FAKES\n"
               "with 3 to 729 coins, 1 to 6 weighings, and at most 1 or 2 light fakes\n");
    return 2;
  }
  fmt::print("{}", plan_cnf::encode(puzzle).dimacs());
}
