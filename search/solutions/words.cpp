#include "search/solutions/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "engine/base/watch.hpp"

namespace assay::solutions {
namespace {

constexpr int kMostScalesRenamed = 5;

}  // namespace

Words beginnings(Words words, std::size_t rounds) {
  Words begun;
  for (Word& word : words) word.slots.resize(rounds);
  std::ranges::sort(words);
  for (Word& word : words) {
    if (!begun.empty() && begun.back().cls == word.cls && begun.back().slots == word.slots) {
      begun.back().coins += word.coins;
    } else {
      begun.push_back(std::move(word));
    }
  }
  return begun;
}

Words extended(const Words& words, const scales::Placement& round) {
  Words longer;
  longer.reserve(round.size());
  for (const scales::Part& part : round) {
    longer.push_back({words[part.cls].cls, words[part.cls].slots, part.size});
    longer.back().slots.push_back(part.slot);
  }
  return longer;
}

Renamings::Renamings(const scales::Setup& setup, const scales::Slots& slots) {
  if (setup.scales > kMostScalesRenamed)
    throw BadInput(fmt::format("solutions are counted on at most {} scales", kMostScalesRenamed));
  std::map<scales::Digits, std::uint32_t> slot_with;
  for (std::uint32_t slot = 0; slot < slots.size(); ++slot)
    slot_with[{slots.takes(slot).begin(), slots.takes(slot).end()}] = slot;

  std::vector<std::size_t> order(setup.scales);
  std::iota(order.begin(), order.end(), 0);
  do {
    for (unsigned swapped = 0; swapped < (setup.two_pans ? 1U << setup.scales : 1); ++swapped) {
      std::vector<std::uint32_t>& image = images_.emplace_back(slots.size());
      for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
        scales::Digits takes(order.size());
        for (std::size_t scale = 0; scale < order.size(); ++scale)
          takes[scale] = slots.takes(slot)[order[scale]] * ((swapped >> scale & 1) != 0 ? -1 : 1);
        image[slot] = slot_with.at(takes);
      }
    }
  } while (std::ranges::next_permutation(order).found);
}

std::size_t Renamings::that_fix(const scales::Placement& round) const {
  return std::ranges::count_if(images_, [&](const std::vector<std::uint32_t>& image) {
    return std::ranges::all_of(
        round, [&](const scales::Part& part) { return image[part.slot] == part.slot; });
  });
}

// Round by round, it keeps all the choices whose beginnings are the greatest.
Words Renamings::canonical(const Words& words) const {
  std::set<Words> best{words};
  for (std::size_t at = 0; at < words.front().slots.size(); ++at) {
    Words greatest;
    for (const Words& so_far : std::exchange(best, {})) {
      for (std::size_t next = at; next < words.front().slots.size(); ++next) {
        for (const std::vector<std::uint32_t>& image : images_) {
          Watch::count(20 * words.size());
          Words chosen = so_far;
          for (Word& word : chosen) {
            std::rotate(&word.slots[at], &word.slots[next], &word.slots[next] + 1);
            word.slots[at] = image[word.slots[at]];
          }
          Words begun = beginnings(chosen, at + 1);
          if (begun < greatest) continue;
          if (begun != greatest) best.clear();
          greatest = std::move(begun);
          std::ranges::sort(chosen);
          best.insert(std::move(chosen));
        }
      }
    }
  }
  return *best.begin();
}

}  // namespace assay::solutions
