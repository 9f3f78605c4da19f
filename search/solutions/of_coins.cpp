// The model of other scales serves all coin rules here, as it can keep every coin in a class. A
// round by classes then stands for a multinomial number of rounds in numbered coins.
#include <fmt/format.h>

#include <map>
#include <set>
#include <unordered_map>

#include <boost/multiprecision/cpp_int.hpp>
#include "engine/rules/scale_rules.hpp"
#include "engine/scales/answers.hpp"
#include "engine/scales/known.hpp"
#include "search/runtime/key.hpp"
#include "search/scales/counting.hpp"
#include "search/scales/node.hpp"
#include "search/solutions/every_round.hpp"
#include "search/solutions/solutions.hpp"
#include "search/solutions/words.hpp"

namespace assay::solutions {
namespace {

using Number = boost::multiprecision::cpp_int;
using scales::Members, scales::Part, scales::Placement;

// All the coins, in classes of twins.
struct Whole {
  scales::Position position;
  Members members;

  explicit Whole(const scales::Known& known)
      : position(known.position()), members(known.members()) {
    const Rules& rules = known.setup().rules;
    const CoinSet suspects = CoinSet::run(1, rules.coins);
    const auto uses = static_cast<std::uint32_t>(rules.uses.value_or(0) * rules.bags);
    for (const bool reference : {false, true}) {
      CoinSet coins = reference ? known.ballast() - suspects : known.ballast() & suspects;
      if (coins.empty()) continue;
      position.classes.push_back({coins.size(), {.uses = uses, .reference = reference}});
      members.push_back(std::move(coins));
    }
    // No answer tells a cleared suspect from a reference.
    if (!rules.shuffled && (one_answer_a_case(rules.goal) || rules.goal == Goal::fake))
      for (scales::Class& cls : position.classes) cls.tag.reference = false;
  }
};

std::string key_of(const scales::Position& position, Budget budget) {
  std::string key;
  put_number(key, budget);
  for (const auto& [size, tag] : position.classes)
    put_number(key, size), put_number(key, hash_of(tag));
  put_number(key, 0);
  for (std::size_t row = 0; row < position.rows(); ++row) {
    put_number(key, hash_of(position.mark(row)));
    for (const auto [cls, state, count] : position.terms(row))
      put_number(key, count), put_number(key, cls), put_number(key, state);
    put_number(key, 0);
  }
  return key;
}

scales::Setup keeping_every_coin(scales::Setup setup) {
  setup.keeps_ballast = !setup.rules.shuffled;
  setup.monotone = false;
  return setup;
}

class CoinCensus {
 public:
  CoinCensus(const Rules& rules, Found<Loading>& found) : CoinCensus(scales::Known(rules), found) {}

  void run(Budget budget) {
    Words words;
    for (const scales::Class& cls : start_.classes)
      words.push_back({static_cast<std::uint32_t>(words.size()), {}, cls.size});
    if (setup_.rules.fixed) {
      scales::Position open = start_;
      if (settled(setup_, open)) open.keep_rows(0);
      return list_plans(open, words, budget);
    }
    const auto on_a_win = [&](const Placement& round) { add_opening(extended(words, round)); };
    found_.strategies =
        settled(setup_, start_) ? "1" : sum_over_rounds(start_, budget, on_a_win).str();
  }

 private:
  CoinCensus(const scales::Known& known, Found<Loading>& found)
      : setup_(keeping_every_coin(known.setup())),
        slots_(setup_),
        renamings_(setup_, slots_),
        found_(found) {
    if (!slots_.complete())
      throw BadInput("there are too many ways to take coins from a bag to count the solutions");
    Whole whole(known);
    if (setup_.shows_numbers && setup_.rules.lies > 0 && !setup_.rules.fixed)
      remember_origins(whole);
    std::vector<int> class_of;
    scales::Normaliser{setup_}(whole.position, start_, class_of);
    members_ = scales::regrouped(whole.members, class_of, start_.classes.size());
  }

  // A false number is one that some case of the rules would show. So each coin must keep the class
  // that it has among all those cases, for which its tag has room where its weight was.
  void remember_origins(Whole& whole) {
    Rules rules = setup_.rules;
    rules.after.clear();
    const Whole& origin = origin_.emplace(scales::Known(rules));
    const std::vector<Weight> weights = std::exchange(setup_.weights, {});
    for (const scales::Class& cls : origin.position.classes)
      setup_.weights.push_back(weights[cls.tag.weight]);

    const Whole before = whole;
    whole.position = {};
    whole.members.clear();
    Placement parts;
    for (std::uint32_t cls = 0; cls < before.members.size(); ++cls) {
      const auto origins = static_cast<std::uint16_t>(origin.members.size());
      for (std::uint16_t from = 0; from < origins; ++from) {
        CoinSet coins = before.members[cls] & origin.members[from];
        if (coins.empty()) continue;
        parts.push_back({cls, 0, coins.size()});
        whole.position.classes.push_back({coins.size(), before.position.classes[cls].tag});
        whole.position.classes.back().tag.weight = from;
        whole.members.push_back(std::move(coins));
      }
    }
    scales::Spreader<Count, true> spread(setup_.effects);
    spread.prepare(parts, before.members.size());
    for (std::size_t row = 0; row < before.position.rows(); ++row) {
      spread(before.position.terms(row), [&](scales::Code, Count) {
        return whole.position.add(spread.terms(), before.position.mark(row)), true;
      });
    }
  }

  // All that each scale may report. An empty one reports nothing.
  scales::Alphabets alphabets_of(const scales::Position& position, const Placement& round) const {
    scales::Alphabets alphabets(setup_.scales, setup_.ties       ? scales::Digits{-1, 1}
                                               : setup_.two_pans ? scales::Digits{-1, 0, 1}
                                                                 : scales::Digits{0, 1});
    if (origin_) {
      Placement at_first = round;
      for (Part& part : at_first) part.cls = position.classes[part.cls].tag.weight;
      std::ranges::stable_sort(at_first, {}, &Part::cls);
      scales::Splitter splitter(setup_);
      splitter.branches(origin_->position, at_first, &alphabets);
      alphabets = splitter.true_readings();
    }
    for (int scale = 0; scale < setup_.scales; ++scale)
      if (std::ranges::all_of(
              round, [&](const Part& part) { return slots_.takes(part.slot)[scale] == 0; }))
        alphabets[scale] = {0};
    return alphabets;
  }

  const Number& factorial(Coins number) {
    while (std::ssize(factorials_) <= number)
      factorials_.emplace_back(factorials_.back() * factorials_.size());
    return factorials_[number];
  }

  Number numberings(const scales::Position& position, const Placement& round) {
    Number ways = 1;
    for (const scales::Class& cls : position.classes) ways *= factorial(cls.size);
    for (const Part& part : round) ways /= factorial(part.size);
    return ways;
  }

  Number strategies(const scales::Position& raw, Budget budget) {
    if (settled(setup_, raw)) return 1;
    if (budget == 0 || scales::Counting(setup_, raw).refutes(budget)) return 0;
    scales::Normal position;
    std::vector<int> class_of;
    normalise_(raw, position, class_of);
    std::string key = key_of(position, budget);
    if (const auto known = counted_.find(key); known != counted_.end()) return known->second;
    Number all = sum_over_rounds(position, budget, [](const Placement&) {});
    return counted_[std::move(key)] = std::move(all);
  }

  // Each round comes under all its renamings, and that many of them are the very same.
  Number sum_over_rounds(const scales::Position& position, Budget budget,
                         const std::function<void(const Placement&)>& on_a_win) {
    Number all = 0;
    scales::Splitter splitter(setup_);
    if (budget == 0) return all;
    for_every_round(setup_, slots_, position, budget - 1, [&](const Placement& round) {
      const bool one_report = !setup_.ties && setup_.rules.lies == 0;
      const scales::Alphabets alphabets =
          one_report ? scales::Alphabets{} : alphabets_of(position, round);
      Number ways = 1;
      for (const scales::Branch& branch : splitter.branches(position, round, &alphabets)) {
        ways *= strategies(branch.position, budget - 1);
        if (ways.is_zero()) return;
      }
      Watch::count(ways.backend().size() * std::size_t{16});
      all += ways * (numberings(position, round) * renamings_.that_fix(round));
      on_a_win(round);
    });
    return all / renamings_.size();
  }

  // Any beginning of a plan, in any order, passes the count. So one of each kind is extended.
  void list_plans(const scales::Position& open, const Words& words, Budget budget) {
    if (budget == 0) return open.rows() == 0 ? add_plan(words) : void();
    scales::Splitter splitter(setup_);
    for_every_round(setup_, slots_, open, budget - 1, [&](const Placement& round) {
      const std::span<scales::Branch> left = splitter.children(open, round, true);
      if (budget == 1 && !left.empty()) return;
      const Words longer = extended(words, round);
      if (!seen_plans_.insert(renamings_.canonical(longer)).second) return;
      scales::Position next = left.empty() ? scales::Position{} : left[0].position;
      for (std::size_t part = next.classes.size(); part < round.size(); ++part) {
        scales::Tag tag = open.classes[round[part].cls].tag;
        tag.uses -= static_cast<std::uint32_t>(std::min<Coins>(tag.uses, round[part].taken));
        next.classes.push_back({round[part].size, tag});
      }
      list_plans(next, longer, budget - 1);
    });
  }

  // The coins that are weighed first get the lowest numbers of their class.
  std::vector<Loading> in_numbers(Words words) const {
    std::ranges::sort(words, {}, [](Word word) {
      for (std::uint32_t& slot : word.slots) --slot;  // 0 is off the scales, and now comes last
      return word;
    });
    Members dealt;
    std::vector<Coins> taken(members_.size());
    for (const Word& word : words)
      dealt.push_back(members_[word.cls].slice(
          std::exchange(taken[word.cls], taken[word.cls] + word.coins), word.coins));
    std::vector<Loading> rounds;
    for (std::size_t at = 0; at < words.front().slots.size(); ++at) {
      Placement round;
      for (const Word& word : words)
        round.push_back(slots_.part(round.size(), word.slots[at], word.coins));
      rounds.push_back(scales::Laid(setup_, round, dealt).loading);
    }
    return rounds;
  }

  void add_opening(const Words& words) {
    const auto [opening, fresh] = seen_openings_.insert(renamings_.canonical(words));
    if (!fresh) return;
    require_room(found_.openings.size(), "openings");
    // The smallest first.
    Loading round = in_numbers(*opening).front();
    const auto size = [](const Loading& one) { return size_of(taken_with({}, one)); };
    const auto place = std::ranges::upper_bound(found_.openings, size(round), {}, size);
    found_.openings.insert(place, std::move(round));
  }

  void add_plan(const Words& words) {
    require_room(found_.plans.size(), "plans");
    found_.plans.push_back(in_numbers(renamings_.canonical(words)));
    for (std::size_t at = 0; at < words.front().slots.size(); ++at) {
      Words alone = words;
      for (Word& word : alone) word.slots = {word.slots[at]};
      add_opening(beginnings(std::move(alone), 1));
    }
  }

  scales::Setup setup_;
  scales::Slots slots_;
  Renamings renamings_;
  Found<Loading>& found_;
  scales::Normaliser normalise_{setup_};
  std::optional<Whole> origin_;
  scales::Normal start_;
  Members members_;
  std::vector<Number> factorials_{1};
  std::unordered_map<std::string, Number> counted_;
  std::set<Words> seen_openings_;
  std::set<Words> seen_plans_;
};

}  // namespace

void find_all(const Rules& rules, Budget budget, Found<Loading>& found) {
  if (rules.coins + rules.reference > kMostCoins) {
    throw BadInput(fmt::format(
        "solutions are counted for at most {} coins; explain has the openings of larger puzzles",
        kMostCoins));
  }
  CoinCensus(rules, found).run(budget);
}

}  // namespace assay::solutions
