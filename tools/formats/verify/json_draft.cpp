#include "tools/formats/verify/json_draft.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <boost/interprocess/streams/bufferstream.hpp>
#include <set>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "engine/base/watch.hpp"
#include "engine/rules/instrument.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/typed/doubt.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMaxJsonDepth = kMaxBudget + 8;
constexpr auto kDraftKeys = std::to_array<std::string_view>(
    {"format", "version", "weighings", "strategy", "plan", "decode", "demonstration"});
constexpr auto kBestKeys = std::to_array<std::string_view>(
    {"best_strategy", "best_plan", "best_decode", "best_demonstration", "best_answer"});

// Builds the draft from the parser's events, so no document is ever held.
class DraftBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  DraftBuilder(std::string_view text) : text_(text), stream_(text.data(), text.size()) {}

  JsonDraft build() {
    nlohmann::json::sax_parse(stream_, this);
    if (unknown_at_ && !has_best_) refuse_verdict(*unknown_at_, "unknown");
    if (unknown_at_) result_.budget = at_most_;
    if (!found_) throw BadInput("the JSON has no \"strategy\" and no \"plan\"");
    return std::move(result_);
  }

  bool null() override {
    const bool no_branch = role() == Role::node && named<Outcome>(key());
    return no_branch || role() == Role::document || other_value();
  }
  bool boolean(bool value) override {
    return role() == Role::answer ? label(value ? "true" : "false") : other_value();
  }
  bool number_unsigned(std::uint64_t value) override {
    if (value > 2 * kMaxCoins) return other_value();
    const auto number = static_cast<Coins>(value);
    if (role() == Role::coins) {
      step();
      coins_.push_back(number);
    } else if (role() == Role::answer) {
      return label(std::to_string(number));
    } else if (at(Role::document, "weighings") && number <= kMaxBudget) {
      result_.budget = static_cast<Budget>(number);
    } else if (at(Role::document, "at_most") && number <= kMaxBudget) {
      at_most_ = static_cast<Budget>(number);
    } else if (!at(Role::document, "version") || number != 1) {
      return other_value();
    }
    return true;
  }
  bool number_integer(std::int64_t /*value*/) override { return other_value(); }
  bool number_float(double /*value*/, const std::string& /*text*/) override {
    return other_value();
  }
  bool binary(binary_t& /*value*/) override { return other_value(); }

  bool string(std::string& value) override {
    if (role() == Role::answer) return label('"' + value + '"');
    if (at(Role::row, "outcomes") && value.find_first_not_of("<=>") == std::string::npos) {
      for (const char sign : value) {
        draft().decoding.back().outcomes.push_back(*std::ranges::find(kOutcomes, sign, symbol));
      }
    } else if (at(Role::step, "outcome") && demonstrates_ && Instrument{}.outcome_with(value)) {
      shown_.outcomes.push_back(*Instrument{}.outcome_with(value));
    } else if (at(Role::document, "verdict") && value != "feasible") {
      if (value != "unknown") refuse_verdict(line(), value);
      unknown_at_ = line();
    } else if (!at(Role::document, "format") || value != "assay-result") {
      return other_value();
    }
    return true;
  }

  // The best strategy of a stopped search is checked as any other, within `at_most`.
  bool key(std::string& name) override {
    if (role() == Role::document && std::ranges::count(kBestKeys, name) > 0) {
      has_best_ = true;
      name.erase(0, name.find('_') + 1);
    }
    if (!frames_.back().keys.insert(name).second) refuse("the key " + quote(name) + " comes twice");
    frames_.back().key = name;
    result_.has_puzzle = result_.has_puzzle || at(Role::document, "puzzle");
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    if (frames_.empty()) return open(Role::document);
    if (at(Role::document, "strategy")) begin_strategy(false);
    const std::optional<Outcome> branch =
        role() == Role::node ? named<Outcome>(key()) : std::nullopt;
    if (at(Role::document, "strategy") || role() == Role::plan || branch) {
      const auto added = static_cast<int>(draft().entries.size());
      if (branch) entry().next[index(*branch)] = added;
      draft().entries.push_back({.line = line()});
      return open(role() == Role::plan ? Role::step : Role::node, added);
    }
    if (role() == Role::decode) {
      draft().decoding.push_back({.line = line()});
      return open(Role::row);
    }
    if (at(Role::document, "answer")) return shown_.line = line(), open(Role::answer, kShown);
    if (at(Role::node, "answer")) entry().conclusion.emplace();
    if (at(Role::node, "answer") || at(Role::row, "answer")) {
      return open(Role::answer, frames_.back().entry);
    }
    return other_value() && open(Role::ignored);
  }

  bool start_array(std::size_t /*size*/) override {
    if (at(Role::document, "plan")) return begin_strategy(true), open(Role::plan);
    if (at(Role::document, "demonstration"))
      return demonstrates_ = true, begin_strategy(true), open(Role::plan);
    if (at(Role::answer, "piles")) return open(Role::piles, frames_.back().entry);
    if (at(Role::document, "decode")) return has_decode_ = true, open(Role::decode);
    if (coin_list() != nullptr) return open(Role::coins);
    return other_value() && open(Role::ignored);
  }

  bool end_object() override {
    const std::set<std::string>& keys = frames_.back().keys;
    const bool weighs = keys.contains("left") && keys.contains("right");
    const bool leaf = keys.contains("answer") && keys.size() == 1;
    if (role() == Role::step && !weighs) refuse("a weighing needs \"left\" and \"right\"");
    if (role() == Role::node && !leaf && (!weighs || keys.contains("answer"))) {
      refuse("a node needs \"left\" and \"right\", or else just \"answer\"");
    }
    if (role() == Role::row && keys.size() != 2) refuse("a row needs \"outcomes\" and \"answer\"");
    if (role() == Role::answer) {
      if (keys.empty()) refuse("an answer is empty");
      conclusion().no_others =
          keys.contains("heavy") || keys.contains("light") || keys.contains("fakes");
    }
    if (role() == Role::document && demonstrates_ && shown_.line > 0) {
      has_decode_ = true;
      draft().decoding = {shown_};
    }
    if (role() == Role::document) draft().all_leaves = !draft().plan || has_decode_;
    frames_.pop_back();
    return true;
  }

  bool end_array() override {
    const bool coins = role() == Role::coins;
    if (role() == Role::piles && frames_.back().lists != 2)
      refuse("\"piles\" needs two lists of coins");
    frames_.pop_back();
    if (!coins) return true;
    std::ranges::sort(coins_);
    const auto twice = std::ranges::adjacent_find(coins_);
    if (twice != coins_.end() && (role() == Role::node || role() == Role::step))
      entry().repeated = *twice;
    *coin_list() = CoinSet::of(coins_);
    ++frames_.back().lists;
    coins_.clear();
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const nlohmann::json::exception& /*error*/) override {
    refuse(token.empty() || stream_.eof() ? "the JSON is cut short or broken"
                                          : "the JSON is broken at " + quote(token));
  }

 private:
  enum class Role : std::uint8_t {
    document,
    node,
    plan,
    step,
    decode,
    row,
    answer,
    piles,
    coins,
    ignored
  };

  // An open object or array.
  struct Frame {
    Role role;
    int entry;
    std::string key{};
    std::set<std::string> keys{};
    int lists = 0;  // of coins, that it has had
  };

  static constexpr int kShown =
      kNoEntry - 1;  // in place of an entry: the answer of a demonstration

  Draft& draft() { return result_.draft; }
  Role role() const { return frames_.empty() ? Role::ignored : frames_.back().role; }
  const std::string& key() const { return frames_.back().key; }
  bool at(Role where, std::string_view name) const { return role() == where && key() == name; }
  DraftEntry& entry() { return draft().entries[frames_.back().entry]; }
  Conclusion& conclusion() {
    if (frames_.back().entry == kShown) return shown_.conclusion;
    return frames_.back().entry == kNoEntry ? draft().decoding.back().conclusion
                                            : *entry().conclusion;
  }

  // Where the array under the current key goes, if it lists coins.
  CoinSet* coin_list() {
    if ((role() == Role::node || role() == Role::step) && (key() == "left" || key() == "right")) {
      Weighing& weighing = entry().weighing ? *entry().weighing : entry().weighing.emplace();
      return key() == "left" ? &weighing.left : &weighing.right;
    }
    if (role() == Role::piles) {
      Weighing& piles = conclusion().piles ? *conclusion().piles : conclusion().piles.emplace();
      return frames_.back().lists == 0 ? &piles.left : &piles.right;
    }
    if (at(Role::answer, "heavy")) return &conclusion().heavy;
    if (at(Role::answer, "light")) return &conclusion().light;
    if (at(Role::answer, "fakes")) return &conclusion().fakes;
    return at(Role::answer, "genuine") ? &conclusion().genuine : nullptr;
  }

  bool label(std::string_view json) {
    const std::optional<Label> read = label_in_json(key(), json);
    if (read) conclusion().labels.push_back(*read);
    return read || other_value();
  }

  void step() {
    if (++steps_ == 0) Watch::poll();
  }

  void begin_strategy(bool plan) {
    if (std::exchange(found_, true)) refuse("there is both a \"strategy\" and a \"plan\"");
    draft().plan = plan;
  }

  bool open(Role role, int entry = kNoEntry) {
    step();
    if (frames_.size() == kMaxJsonDepth || (role == Role::step && entry == kMaxBudget)) {
      refuse(fmt::format("a strategy is at most {} weighings deep", kMaxBudget));
    }
    frames_.push_back({role, entry});
    return true;
  }

  // A value that is no part of the strategy. Only the document may have members of its own.
  bool other_value() {
    step();
    if (frames_.empty()) refuse("the JSON is not an object");
    const bool read = std::ranges::count(kDraftKeys, key()) > 0;
    if (role() == Role::ignored || (role() == Role::document && !read)) return true;
    if (role() == Role::coins) refuse("a coin must be a whole number from 1");
    refuse(key().empty() ? "a value is out of place"
                         : "the key " + quote(key()) + " is unknown here, or has a wrong value");
  }

  // The line that the parser has come to.
  int line() {
    const auto place =
        static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    line_ += static_cast<int>(std::ranges::count(text_.substr(counted_, place - counted_), '\n'));
    counted_ = place;
    return line_;
  }

  [[noreturn]] void refuse(const std::string& cause) { refuse_line(line(), cause); }
  [[noreturn]] static void refuse_verdict(int line, const std::string& verdict) {
    refuse_line(line, "the verdict is " + quote(verdict) + ", so there is no strategy to check");
  }

  std::string_view text_;
  boost::interprocess::ibufferstream stream_;
  std::uint8_t steps_ = 0;
  std::size_t counted_ = 0;
  int line_ = 1;
  std::vector<Frame> frames_;
  std::vector<Coins> coins_;
  bool found_ = false;
  bool has_decode_ = false;
  bool has_best_ = false;
  bool demonstrates_ = false;
  DecodingRow shown_;  // the outcomes of a demonstration, and its answer
  std::optional<Budget> at_most_;
  std::optional<int> unknown_at_;  // the line of that verdict
  JsonDraft result_;
};

}  // namespace

void read_answers_for(Goal goal, Draft& draft) {
  const auto read = [&](Conclusion& conclusion) {
    conclusion.no_others = conclusion.no_others && goal != Goal::fake && goal != Goal::any;
    conclusion.piles_differ = conclusion.piles && goal == Goal::unequal;
  };
  for (DraftEntry& entry : draft.entries)
    if (entry.conclusion) read(*entry.conclusion);
  for (DecodingRow& row : draft.decoding) read(row.conclusion);
}

JsonDraft read_json_draft(std::string_view text) {
  JsonDraft result = DraftBuilder(text).build();
  for (const DecodingRow& row : result.draft.decoding) {
    if (!result.draft.plan || row.outcomes.size() != result.draft.entries.size()) {
      refuse_line(row.line, "\"outcomes\" needs one sign for each weighing of the plan");
    }
  }
  return result;
}

}  // namespace assay::formats
