#include "tools/check/games/symmetries.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/limits.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check::games {

void Symmetries::add(const Json& line) {
  Symmetry next{std::vector<Index>(region_.states().size()), std::vector<Index>(game_.tests())};
  if (line.contains("product")) {
    allow_keys(line, {"product"});
    std::iota(next.places.begin(), next.places.end(), 0);
    std::iota(next.tests.begin(), next.tests.end(), 0);
    const std::vector<Coins> word = numbers_at(line, "product", 0, std::ssize(all_) - 1);
    for (std::size_t at = 0; at < word.size(); ++at) {
      for (Index& place : next.places) place = all_[word[at]].places[place];
      for (Index& test : next.tests) test = all_[word[word.size() - 1 - at]].tests[test];
    }
  } else {
    allow_keys(line, {"symmetry", "tests"});
    const std::vector<Coins> states = numbers_at(line, "symmetry", 0, kMaxCoins);
    const std::vector<Coins> tests = numbers_at(line, "tests", 0, game_.tests() - 1);
    require(states.size() == next.places.size() && tests.size() == next.tests.size(),
            "a symmetry needs an image of each state and each test");
    for (std::size_t at = 0; at < states.size(); ++at)
      next.places[at] = static_cast<Index>(region_.place_of(states[at]));
    for (std::size_t at = 0; at < tests.size(); ++at)
      next.tests[at] = static_cast<Index>(tests[at]);
    check(next);
  }
  all_.push_back(std::move(next));
}

void Symmetries::check(const Symmetry& symmetry) const {
  const std::vector<State>& states = region_.states();
  const auto image = [&](State state) { return states[symmetry.places[region_.place_of(state)]]; };
  std::map<Index, Block> by_answer;
  for (const State state : states)
    for (const Index answer : game_.answers(image(state))) by_answer[answer].push_back({state});
  for (const auto& [answer, block] : by_answer)
    require(game_.settled(block), "it does not keep the answers");

  for (Index test = 0; test < game_.tests(); ++test) {
    // For each outcome of the image of the test, those of the test that have fitted all its moves.
    std::map<Index, std::vector<Index>> fitting;
    std::vector<Index> fits;
    for (const State state : states) {
      game_.for_each_move(state, symmetry.tests[test], [&](Index outcome, State next) {
        fits.clear();
        game_.for_each_move(image(state), test, [&](Index own, State to) {
          if (to == image(next)) fits.push_back(own);
        });
        std::vector<Index>& left = fitting.try_emplace(outcome, fits).first->second;
        std::erase_if(left, [&](Index own) { return std::ranges::count(fits, own) == 0; });
        require(!left.empty(), "it does not keep the moves of test {}", test);
      });
    }
  }
}

std::vector<std::size_t> Symmetries::cited_in(const Json& lemma) const {
  if (!lemma.contains("symmetries")) return {};
  const std::vector<Coins> cited = numbers_at(lemma, "symmetries", 0, std::ssize(all_) - 1);
  return {cited.begin(), cited.end()};
}

Block Symmetries::image_of(const Block& block, std::size_t symmetry) const {
  Block image = block;
  for (Item& item : image)
    item.state = region_.states()[all_[symmetry].places[region_.place_of(item.state)]];
  std::ranges::sort(image);
  return image;
}

std::vector<Index> Symmetries::first_tests(const std::vector<std::size_t>& symmetries,
                                           const std::vector<bool>& wanted) const {
  std::vector<std::vector<Index>> sources(symmetries.empty() ? 0 : game_.tests());
  for (const std::size_t symmetry : symmetries)
    for (Index test = 0; test < game_.tests(); ++test)
      sources[all_[symmetry].tests[test]].push_back(test);
  std::vector<Index> firsts;
  std::vector<bool> reached(game_.tests());
  std::vector<Index> open;
  for (Index test = 0; test < game_.tests(); ++test) {
    if (!wanted[test] || reached[test]) continue;
    firsts.push_back(test);
    for (open = {test}; !sources.empty() && !open.empty();) {
      const Index last = open.back();
      open.pop_back();
      for (const Index source : sources[last])
        if (!reached[source]) reached[source] = true, open.push_back(source);
    }
  }
  return firsts;
}

}  // namespace assay::check::games
