// The grammar is in docs/recipes.md.
#include "tools/formats/recipes/recipe_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/rules/instrument.hpp"
#include "tools/formats/recipes/recipe_scanner.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/goal_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::string_view kWeigh = "weigh compare";
constexpr std::string_view kGenuine = "genuine reference references";

class RecipeReader {
 public:
  RecipeReader(RecipeScanner words, const Rules& rules) : in_(std::move(words)), rules_(rules) {}

  Recipe run() && {
    if (in_.at("with", 1) && in_.take("begin start")) read_start();
    while (!in_.at_end()) read_situation();
    for (const auto& [from, outcome, name] : calls_) {
      Recipe::Sequel& sequel = *recipe_.situations[from].sequels[index(outcome)];
      const auto found = numbers_.find(name.folded);
      if (found == numbers_.end())
        throw BadInput(
            fmt::format("line {}: no situation is named {}", name.line, quote(name.text)));
      sequel.situation = found->second;
    }
    return std::move(recipe_);
  }

 private:
  struct Call {
    std::size_t from;
    Outcome outcome;
    RecipeScanner::Word name;
  };

  Recipe::Situation& situation() { return recipe_.situations.back(); }

  void read_start() {
    in_.next();
    do {
      CoinSet& pool = recipe_.start.emplace_back();
      do {
        const Coins low = in_.number("the number of a coin");
        const bool run = in_.take(".. - to");
        if (run && in_.at_number() && in_.peek().value < low)
          in_.refuse("the higher end of a range");
        pool |= CoinSet::run(low, run ? in_.number("the number of a coin") : low);
      } while (in_.at_number() && !in_.at(":", 1));
    } while (in_.take(","));
    in_.take(".");
  }

  // Whether the name of a situation comes next, and then `word`. It may end in a number: "Step 2".
  bool at_name_before(std::string_view word) const {
    return in_.at(word, in_.at_name() && in_.peek(1).value >= 0 ? 2 : 1);
  }

  RecipeScanner::Word read_name_before(std::string_view word) {
    RecipeScanner::Word name = in_.next();
    if (!in_.at(word)) {
      const RecipeScanner::Word& number = in_.next();
      if (number.line == name.line) name.text = {name.text.begin(), number.text.end()};
      name.folded += number.folded;
    }
    in_.next();
    return name;
  }

  void read_situation() {
    if (!at_name_before(":")) in_.refuse("an outcome (<, = or >), or a situation such as \"S2:\"");
    const RecipeScanner::Word name = read_name_before(":");
    if (!numbers_.emplace(name.folded, recipe_.situations.size()).second)
      throw BadInput(
          fmt::format("line {}: two situations are named {}", name.line, quote(name.text)));
    recipe_.situations.push_back({std::string(name.text), name.line});
    groups_.clear();
    do read_pool();
    while (in_.take(", and ;") && !in_.at(kWeigh));
    in_.take(".");

    in_.expect(kWeigh, "\"Weigh\"");
    read_pan(situation().pans.left, situation().genuine.left);
    in_.expect("v vs versus against with", "\"v\" between the pans");
    in_.take(".");
    read_pan(situation().pans.right, situation().genuine.right);
    for (in_.take(". :"); at_outcome(); in_.take("; . ,")) read_outcomes();
  }

  bool at_outcome(std::size_t ahead = 0) const {
    return in_.at("< = >", in_.at("if", ahead) ? ahead + 1 : ahead) ||
           in_.at("otherwise else", ahead);
  }

  void read_pool() {
    Recipe::Pool pool;
    if (in_.at_number()) pool.coins = in_.number("");
    in_.take("coins coin");
    read_suspicion(pool);
    in_.expect("(",
               "what is known of the coins, such as \"may be light\", or their groups in brackets");
    bool has_rest = false;
    do {
      if (in_.at("v vs weigh or with is are genuine lighter heavier piles and") || !in_.at_name())
        in_.refuse("the name of a group");
      const RecipeScanner::Word name = in_.next();
      if (!groups_.emplace(name.folded, std::ssize(groups_)).second)
        throw BadInput(
            fmt::format("line {}: two groups are named {}", name.line, quote(name.text)));
      Recipe::Group group{.name = std::string(name.text), .pool = situation().pools.size()};
      in_.take("= :");
      if (in_.at_number() || has_rest) {
        group.coins = in_.number("the size of the group, as only one can have the rest");
        if (in_.take("/")) {
          if (in_.peek().value == 0) in_.refuse("a number of parts above 0");
          group.parts = in_.number("a whole number");
        }
        if (group.parts > 0 && group.coins > group.parts)
          in_.refuse("a fraction that is at most 1");
      } else {
        in_.take("the");
        in_.take("rest");
        group.rest = has_rest = true;
      }
      situation().groups.push_back(std::move(group));
    } while (in_.take_phrase(", and") || in_.take(", and"));
    in_.expect(")", "a size, a comma or \")\"");
    situation().pools.push_back(pool);
  }

  void read_suspicion(Recipe::Pool& pool) {
    Suspicion& said = pool.suspicion;
    const auto read_way = [&] {
      if (!in_.at("heavy heavier light lighter")) return false;
      (in_.next().folded.starts_with('h') ? said.light : said.heavy) = false;
      return true;
    };
    if (in_.take("may")) {
      in_.expect("be", "\"may be\"");
      if (!read_way()) return in_.expect("either fake", "\"heavy\", \"light\" or \"either\"");
      if (!in_.take("or")) return;
      in_.expect(said.heavy ? "light lighter" : "heavy heavier", "\"heavy or light\"");
      said = {};
    } else if (in_.take("hold holds")) {
      said.fakes = in_.take("the a one") ? 1 : in_.number("a number of fakes");
      read_way();
      in_.take("fake fakes");
    } else if (in_.take("is are")) {
      if (in_.take("alike")) {
        said.alike = true;
      } else if (in_.take("genuine")) {
        said.fakes = 0;
      } else {
        if (!read_way())
          in_.expect("fake", "\"heavy\", \"light\", \"fake\", \"genuine\" or \"alike\"");
        pool.all_fake = true;
      }
    }
  }

  Coins read_group() {
    const auto found = groups_.find(in_.peek().folded);
    if (found == groups_.end()) in_.refuse(fmt::format("a group of {}", quote(situation().name)));
    return in_.next(), found->second;
  }

  void read_pan(CoinSet& groups, Coins& genuine) {
    do {
      if (in_.at_number() || (in_.at("a one") && in_.at(kGenuine, 1))) {
        if (Instrument::of(rules_).tagged())
          in_.refuse(
              "a group, as genuine coins differ under these rules. Hand them on as a lot, such as "
              "\"2 are genuine (G)\"");
        genuine = std::min(kMaxCoins, genuine + (in_.take("a one") ? 1 : in_.number("")));
        in_.expect(kGenuine, "\"genuine\" after a number of coins");
        in_.take("coin coins");
      } else {
        const RecipeScanner::Word word = in_.peek();
        const Coins group = read_group();
        if (groups.contains(group))
          throw BadInput(
              fmt::format("line {}: {} is twice on one pan", word.line, quote(word.text)));
        groups.insert(group);
      }
    } while (in_.take("+"));
  }

  std::vector<Coins> read_heap(Outcome outcome) {
    std::vector<Coins> groups;
    do {
      in_.take("the");
      std::vector<Coins> more;
      if (!in_.at("lighter heavier")) {
        more = {read_group()};
      } else if (outcome == Outcome::balanced) {
        in_.refuse("a group, as no pan is lighter when they balance");
      } else {
        const bool left = (in_.next().folded == "lighter") == (outcome == Outcome::left_lighter);
        more = (left ? situation().pans.left : situation().pans.right).list();
        in_.take("group pan side");
      }
      groups.insert(groups.end(), more.begin(), more.end());
    } while (in_.take("+"));
    return groups;
  }

  // The words are read anew for each sign, which tells what "lighter" is.
  void read_outcomes() {
    std::vector<Outcome> outcomes;
    const int line = in_.peek().line;
    if (in_.at("otherwise else")) {
      for (const Outcome outcome : kOutcomes)
        if (!situation().sequels[index(outcome)]) outcomes.push_back(outcome);
      if (outcomes.empty()) in_.refuse("the next situation, as no outcome is left");
      in_.next();
    } else {
      in_.take("if");
      do {
        if (!in_.at("< = >")) in_.refuse("<, = or >");
        outcomes.push_back(*Instrument{}.outcome_with(in_.next().text));
      } while (in_.take("or"));
    }
    in_.take(": -> , then");
    if (!in_.take_phrase("go to")) in_.take_phrase("go on at");
    const std::size_t start = in_.place();
    for (const Outcome outcome : outcomes) {
      in_.go_to(start);
      std::optional<Recipe::Sequel>& sequel = situation().sequels[index(outcome)];
      if (sequel)
        throw BadInput(fmt::format("line {}: {} has the outcome {} twice", line,
                                   quote(situation().name), symbol(outcome)));
      sequel = {line};
      if (!at_name_before("with")) {
        sequel->answer = read_answer(outcome);
        continue;
      }
      calls_.push_back({recipe_.situations.size() - 1, outcome, read_name_before("with")});
      do sequel->pools.push_back(read_heap(outcome));
      while (!at_outcome(1) && in_.take(","));
    }
  }

  std::optional<Conclusion> read_label() {
    if (!labelled(rules_.goal)) return std::nullopt;
    const GoalWords& words = words_of(rules_.goal);
    const Coins first = words.values.empty() && in_.at_number() ? in_.peek().value : 0;
    for (Coins label = first; label < first + std::max<Coins>(1, std::ssize(words.values)); ++label)
      if (in_.take_phrase(words.text(label, row_of(rules_.goal).k(rules_))))
        return Conclusion{.labels = {{rules_.goal, label}}};
    return std::nullopt;
  }

  Conclusion read_answer(Outcome outcome) {
    if (auto label = read_label()) return *label;
    if (in_.take("impossible never")) return {.never = true};
    if (in_.take_phrase("no fake")) return {.no_others = true};
    const auto groups = [&] { return CoinSet::of(read_heap(outcome)); };
    if (in_.take("piles")) {
      CoinSet first = groups();
      in_.expect("and", "\"and\" between the piles");
      return {.piles = Weighing{std::move(first), groups()},
              .piles_differ = rules_.goal == Goal::unequal};
    }
    if (!groups_.contains(in_.peek().folded) && !in_.at("the lighter heavier"))
      in_.refuse("an answer such as \"A is light\", or the next situation, as in \"S2 with A\"");
    Conclusion answer;
    do {
      const CoinSet named = groups();
      in_.take("is are");
      in_.take("the");
      if (!in_.at("heavy heavier light lighter fake genuine"))
        in_.refuse("\"heavy\", \"light\", \"fake\" or \"genuine\"");
      const std::string state = in_.next().folded;
      // A fake whose direction the rules give needs no word for it.
      const std::string_view way =
          state == "fake" && (rules_.kind == Kind::heavy || rules_.kind == Kind::light)
              ? name(rules_.kind)
              : state;
      (way.starts_with('h')   ? answer.heavy
       : way.starts_with('l') ? answer.light
       : way == "fake"        ? answer.fakes
                              : answer.genuine) |= named;
    } while (!at_outcome(1) && in_.take(", and"));
    answer.no_others = names_fakes(rules_.goal) && !answer.named().empty();
    return answer;
  }

  RecipeScanner in_;
  const Rules& rules_;
  Recipe recipe_;
  std::map<std::string, std::size_t> numbers_;  // of the situations
  std::map<std::string, Coins> groups_;         // of the last
  std::vector<Call> calls_;
};

// No other way to type a strategy declares names in brackets, and then weighs them: as in
// "S1: (A, B, C). Weigh A v", or with any verb if they have sizes, as in "(A 3, B 3). Try A and B".
bool has_a_situation(RecipeScanner& in) {
  std::map<std::string, bool> has_size;  // of each group
  const auto sized = [&](std::size_t ahead) {
    const auto found = has_size.find(in.peek(ahead).folded);
    return found != has_size.end() && found->second;
  };
  bool named = false;
  bool in_brackets = false;
  for (; !in.at_end(); in.next()) {
    if (!in_brackets && sized(0) && sized(2) && in.at("+ v vs versus against with and", 1))
      return true;
    if (in.at(kWeigh)) {
      const std::size_t first = in.at("genuine", 2) ? 4 : 1;
      if (has_size.contains(in.peek(first).folded) && in.at("+ v vs versus against", first + 1))
        return true;
      std::erase_if(has_size, [](const auto& group) { return !group.second; });
      named = false;
    }
    named = named || in.at(":");
    in_brackets = in.at("(") || (in_brackets && !in.at(")"));
    if (named && in_brackets && in.at("( , and") && in.at_name(1) && !in.at_name(2))
      has_size[in.peek(1).folded] = in.peek(2).value >= 0;
  }
  return false;
}

}  // namespace

std::optional<Recipe> read_recipe(std::string_view text, const Rules& rules) {
  RecipeScanner words(text);
  if (!has_a_situation(words)) return std::nullopt;
  words.go_to(0);
  return RecipeReader(std::move(words), rules).run();
}

}  // namespace assay::formats
