#include "tools/assay/json/values.hpp"

#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "engine/game/names.hpp"

namespace assay::cli {
namespace {

void append_json(std::string& text, const CoinSet& coins, const Poll& now_and_then = {}) {
  constexpr Coins kCoinsBetweenCalls = 4096;
  Coins listed = 0;
  text += '[';
  for (const Range& run : coins.runs()) {
    for (Coins coin = run.low; coin <= run.high; ++coin) {
      if (listed > 0) text += ',';
      const fmt::format_int digits(coin);
      text.append(digits.data(), digits.size());
      if (++listed % kCoinsBetweenCalls == 0 && now_and_then) now_and_then();
    }
  }
  text += ']';
}

}  // namespace

std::string to_json(const CoinSet& coins) {
  std::string text;
  append_json(text, coins);
  return text;
}

std::string to_json(const Answer& answer) {
  switch (answer.goal) {
    case Goal::full:
      return fmt::format(R"({{"heavy":{},"light":{}}})", to_json(answer.heavy),
                         to_json(answer.light));
    case Goal::identify:
      return fmt::format(R"({{"fakes":{}}})", to_json(answer.fakes));
    case Goal::direction:
      return fmt::format(R"({{"direction":"{}"}})", name(answer.direction));
    case Goal::detect:
      return fmt::format(R"({{"any_fake":{}}})", answer.any_fake);
    case Goal::count:
      return fmt::format(R"({{"count":{}}})", answer.count);
    case Goal::genuine:
      break;
  }
  return fmt::format(R"({{"genuine":{}}})", to_json(answer.genuine));
}

void check_listable(const Rules& rules) {
  Coins listed = 0;
  for (const Record& record : rules.after) listed += 2 * record.weighing.left.size();
  if (listed <= kMaxRecordedCoins) return;
  throw BadInput(
      fmt::format("the weighings of --after hold {} coins, past the limit of {} for JSON, "
                  "certificates and stores",
                  listed, kMaxRecordedCoins));
}

void append_pans(std::string& text, const Weighing& weighing, const Poll& now_and_then) {
  append_json(text.append(R"("left":)"), weighing.left, now_and_then);
  append_json(text.append(R"(,"right":)"), weighing.right, now_and_then);
}

std::string opening_json(std::string_view format) {
  return fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": 1", format);
}

}  // namespace assay::cli
