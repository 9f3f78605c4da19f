#include "tools/formats/wording/lessons.hpp"

#include <fmt/format.h>

#include "engine/base/joined.hpp"
#include "engine/strategy/rotation.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::string_view kRowNames = "ABC";

// The names of the blocks that start in `row`, or that stand there after `moves` rotations.
std::string blocks_in(const std::vector<Blocks>& blocks, std::size_t row, std::size_t moves) {
  std::vector<std::string> names;
  for (std::size_t size = 0; size < blocks.size(); ++size) {
    const std::size_t origin = size < moves ? row + 1 : row;
    names.push_back(fmt::format("{}{}", kRowNames[origin % 3], blocks[size][0].size()));
  }
  return joined(names, "+");
}

std::string block_table(const std::vector<Blocks>& blocks) {
  std::string text;
  for (std::size_t row = 0; row < kRowNames.size(); ++row) {
    std::vector<std::string> cells;
    cells.reserve(blocks.size());
    for (const Blocks& three : blocks) {
      cells.push_back(fmt::format("{}{} = {}", kRowNames[row], three[row].size(),
                                  to_text(CoinSet::run(three[row].low, three[row].high))));
    }
    text += fmt::format("  {}\n", joined(cells, ",  "));
  }
  return text;
}

std::string rotation_schedule(const std::vector<Blocks>& blocks) {
  std::string text;
  for (std::size_t moves = 0; moves <= blocks.size(); ++moves) {
    text += fmt::format("  Weighing {}: {} v {}", moves + 1, blocks_in(blocks, 0, moves),
                        blocks_in(blocks, 1, moves));
    if (moves > 0)
      text += fmt::format("   (the blocks of {} have rotated)", blocks[moves - 1][0].size());
    text += '\n';
  }
  return text;
}

}  // namespace

std::string rotation_lesson(const Rules& rules) {
  const std::vector<Blocks> blocks = rotation_blocks(rules.coins);
  std::string text = fmt::format(
      "\nJack Wert's rotation. Lay out three rows of {}: A on the left pan, B on the right pan\n"
      "and C on the table. Cut each row into blocks, named here by row and size:\n{}"
      "Weigh. Then rotate the three largest blocks that have not moved yet (right pan to left,\n"
      "table to right, left pan to table) and weigh again, for as long as the outcome stays:\n{}"
      "When the outcome changes, the fake is in one of the blocks that have just rotated:\n"
      "  a tilt, then balance:   in A, heavy if the left pan was down, else light\n"
      "  the tilt turns over:    in B, heavy if the left pan is now down, else light\n"
      "  balance, then a tilt:   in C, heavy if the right pan is now down, else light\n"
      "Finish by trisection: weigh a third of that block against another third, and repeat.\n",
      counted(rules.coins / 3, "coin"), block_table(blocks), rotation_schedule(blocks));
  if (rules.coins % 3 != 0) {
    text += fmt::format("Coin {} is set aside. It is the fake if every weighing balances.\n",
                        name_of(rules.coins));
  } else if (rules.fakes.low == 0) {
    text += "There is no fake if every weighing balances.\n";
  }
  return text + '\n';
}

std::string trisection_lesson(const Rules& rules) {
  return fmt::format(
      "\nTrisection. Weigh a third of the suspects against another third. The fake is on the pan\n"
      "that goes {}, or on the table if they balance. Keep that third, and repeat.\n\n",
      rules.kind == Kind::light ? "up" : "down");
}

}  // namespace assay::formats
