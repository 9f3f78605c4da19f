#include "engine/scales/normal_form.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "engine/base/hash.hpp"
#include "engine/base/watch.hpp"

namespace assay::scales {
namespace {

// From the last term, so that the rows of the first classes come first.
std::strong_ordering compare(Terms a, Terms b) {
  for (auto i = a.rbegin(), j = b.rbegin();; ++i, ++j) {
    if (i == a.rend() || j == b.rend()) return a.size() <=> b.size();
    if (*i != *j) return *i <=> *j;
  }
}

bool comes_before(Terms a, Mark of_a, Terms b, Mark of_b) {
  const std::strong_ordering order = compare(a, b);
  return std::is_neq(order) ? std::is_lt(order) : of_a < of_b;
}

void sort_rows(const Position& position, std::vector<std::uint32_t>& order) {
  Watch::count(8 * position.term_count());
  order.resize(position.rows());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](std::uint32_t a, std::uint32_t b) {
    return comes_before(position.terms(a), position.mark(a), position.terms(b), position.mark(b));
  });
}

}  // namespace

std::uint32_t Normaliser::root_of(std::uint32_t cls) {
  while (looks_[cls].root != cls) cls = looks_[cls].root = looks_[looks_[cls].root].root;
  return cls;
}

void Normaliser::look_at(const Position& position) {
  Watch::count(4 * position.term_count() + position.classes.size());
  const bool in_one_piece = !setup_.monotone || setup_.rules.fixed;
  looks_.assign(position.classes.size(), {});
  for (std::uint32_t cls = 0; cls < looks_.size(); ++cls) {
    looks_[cls].root = in_one_piece ? 0 : cls;
    looks_[cls].colour = hash_of(position.classes[cls].tag);
  }
  for (std::size_t row = 0; row < position.rows(); ++row) {
    const Terms terms = position.terms(row);
    const double cases = position.rough_cases(row);
    const Mark mark = position.mark(row);
    const auto kind = static_cast<double>(1 + hash_of(mark) + std::uint64_t{mark.block} * 997);
    for (const Term& term : terms) {
      Look& look = looks_[term.cls];
      look.share += cases * term.count * (kind + term.state * term.state);
      look.accompanied = look.accompanied || terms.size() > 1 || term.count > 1;
      ++look.rows;
      looks_[root_of(term.cls)].root = root_of(terms[0].cls);
    }
    if (!terms.empty()) looks_[terms[0].cls].cases += cases, ++looks_[terms[0].cls].component_rows;
  }
  for (std::uint32_t cls = 0; cls < looks_.size(); ++cls) {
    Look& look = looks_[cls];
    look.share /= static_cast<double>(position.classes[cls].size);
    look.root = root_of(cls);
    if (look.root == cls) continue;
    looks_[look.root].cases += look.cases;
    looks_[look.root].component_rows += look.component_rows;
  }
}

bool Normaliser::has_row(const Position& position, Terms terms, Mark mark) {
  if (row_order_.empty()) sort_rows(position, row_order_);
  const auto found = std::ranges::partition_point(row_order_, [&](std::uint32_t row) {
    return comes_before(position.terms(row), position.mark(row), terms, mark);
  });
  return found != row_order_.end() && position.mark(*found) == mark &&
         std::ranges::equal(position.terms(*found), terms);
}

// If one coin of each can be swapped, so can any.
bool Normaliser::are_twins(const Position& position, std::uint16_t a, std::uint16_t b) {
  std::vector<State> states[2];
  for (std::size_t row = 0; row < position.rows(); ++row) {
    const Terms terms = position.terms(row);
    Watch::count(terms.size());
    for (const std::size_t side : {0, 1}) {
      Coins genuine = position.classes[side == 0 ? a : b].size;
      states[side].clear();
      for (const Term& term : terms)
        if (term.cls == (side == 0 ? a : b))
          states[side].push_back(term.state), genuine -= term.count;
      if (genuine > 0) states[side].push_back(kGenuine);
    }
    for (const State of_a : states[0]) {
      for (const State of_b : states[1]) {
        if (of_a == of_b) continue;
        terms_.assign(terms.begin(), terms.end());
        for (Term& term : terms_)
          term.count -= term.state == (term.cls == a ? of_a : term.cls == b ? of_b : kGenuine);
        terms_.insert(terms_.end(), {{a, of_b, 1}, {b, of_a, 1}});
        std::erase_if(terms_,
                      [](const Term& term) { return term.count == 0 || term.state == kGenuine; });
        swapped_.keep_rows(0);
        swapped_.add(terms_, {});
        if (!has_row(position, swapped_.terms(0), position.mark(row))) return false;
      }
    }
  }
  return true;
}

// Returns whether there are any. It also numbers the classes that stay.
bool Normaliser::join_twins(const Position& position, std::vector<int>& class_of) {
  row_order_.clear();
  order_.clear();
  class_of.assign(position.classes.size(), kGone);
  bool found = false;
  for (std::uint32_t cls = 0; cls < position.classes.size(); ++cls) {
    const Look& own = looks_[cls];
    if (own.rows == 0 && !setup_.keeps_ballast) continue;
    Watch::count(order_.size());
    const auto twin = std::ranges::find_if(order_, [&](std::uint32_t first) {
      const Look& other = looks_[first];
      return (other.root == own.root || (!other.accompanied && !own.accompanied)) &&
             std::abs(other.share - own.share) <= 1e-9 * own.share &&
             position.classes[first].tag == position.classes[cls].tag &&
             are_twins(position, static_cast<std::uint16_t>(first),
                       static_cast<std::uint16_t>(cls));
    });
    class_of[cls] = static_cast<int>(twin - order_.begin());
    twin == order_.end() ? order_.push_back(cls) : void(found = true);
  }
  return found;
}

// The colour of a class takes in those of its rows, and theirs those of their classes and block.
void Normaliser::refine(const Position& position) {
  Watch::count(2 * position.term_count());
  const std::vector<std::uint64_t> blocks = block_colours_;
  for (std::size_t row = 0; row < position.rows(); ++row) {
    const Mark mark = position.mark(row);
    std::uint64_t colour = hash_of(mark) + (blocks.empty() ? 0 : blocks[mark.block]);
    for (const Term& term : position.terms(row))
      colour += scramble(looks_[term.cls].colour + hash_of(term));
    for (const Term& term : position.terms(row))
      looks_[term.cls].next += scramble(colour ^ hash_of(term));
    if (!blocks.empty()) block_colours_[mark.block] += scramble(colour);
  }
  for (Look& look : looks_)
    look.colour = scramble(look.colour + std::exchange(look.next, 0)), look.component_colour = 0;
  for (const std::uint32_t cls : order_)
    looks_[looks_[cls].root].component_colour +=
        scramble(looks_[cls].colour + position.classes[cls].size);
}

// Where colours leave a tie that matters, the largest class gets one of its own.
void Normaliser::sort_classes(const Position& position) {
  constexpr int kMostRefinements = 12;
  block_colours_.assign(setup_.rules.fixed ? position.blocks() : 0, 0);
  const auto place_of = [&](std::uint32_t cls) {
    const Look& own = looks_[cls];
    return std::tuple(-looks_[own.root].cases, looks_[own.root].component_colour, own.root,
                      ~own.rows, own.colour, -position.classes[cls].size, cls);
  };
  std::size_t ties_before = order_.size();
  for (int round = 0; round < kMostRefinements; ++round) {
    refine(position);
    std::ranges::sort(order_, {}, place_of);
    std::size_t ties = 0;
    Look* first_tied = nullptr;
    for (std::size_t at = order_.size(); at-- > 1;) {
      Look& own = looks_[order_[at - 1]];
      const Look& next = looks_[order_[at]];
      if (own.colour == next.colour && own.root == next.root && looks_[own.root].component_rows > 1)
        ++ties, first_tied = &own;
    }
    if (ties == 0) return;
    if (ties >= std::exchange(ties_before, ties)) ++first_tied->colour;
  }
}

void Normaliser::renumber(const Position& position, const std::vector<int>& class_of,
                          Position& renumbered) {
  renumbered.classes.assign(order_.size(), {});
  for (std::size_t cls = 0; cls < class_of.size(); ++cls) {
    if (class_of[cls] == kGone) continue;
    Class& own = renumbered.classes[class_of[cls]];
    own = {own.size + position.classes[cls].size, position.classes[cls].tag};
  }
  unsorted_.keep_rows(0);
  for (std::size_t row = 0; row < position.rows(); ++row) {
    terms_.assign(position.terms(row).begin(), position.terms(row).end());
    for (Term& term : terms_) term.cls = static_cast<std::uint16_t>(class_of[term.cls]);
    unsorted_.add(terms_, position.mark(row));
  }
  sort_rows(unsorted_, row_order_);
  renumbered.keep_rows(0);
  std::vector<std::uint32_t> blocks(setup_.rules.fixed ? position.blocks() : 0);
  for (std::uint32_t before = 0, numbered = 0; const std::uint32_t row : row_order_) {
    Mark mark = unsorted_.mark(row);
    const bool repeated = renumbered.rows() > 0 && unsorted_.mark(before) == mark &&
                          std::ranges::equal(unsorted_.terms(before), unsorted_.terms(row));
    before = row;
    if (repeated) continue;
    if (!blocks.empty() && blocks[mark.block] == 0) blocks[mark.block] = ++numbered;
    if (!blocks.empty()) mark.block = blocks[mark.block] - 1;
    renumbered.add(unsorted_.terms(row), mark);
  }
}

void Normaliser::mark_components(Normal& normal) const {
  normal.components.clear();
  std::uint32_t row = 0;
  for (std::uint32_t cls = 0; cls < order_.size() || normal.components.empty();) {
    for (const std::uint32_t first = cls;
         cls < order_.size() && looks_[order_[cls]].root == looks_[order_[first]].root;)
      ++cls;
    while (row < normal.rows() && (normal.terms(row).empty() || normal.terms(row).back().cls < cls))
      ++row;
    normal.components.push_back({cls, row});
  }
}

void Normaliser::operator()(const Position& raw, Normal& normal, std::vector<int>& class_of) {
  look_at(raw);
  const bool has_twins = join_twins(raw, class_of);
  if (has_twins) {
    renumber(raw, class_of, joined_);
    look_at(joined_);
    std::iota(order_.begin(), order_.end(), 0);
  }
  const Position& position = has_twins ? joined_ : raw;
  sort_classes(position);
  places_.assign(position.classes.size(), kGone);
  for (int place = 0; const std::uint32_t cls : order_) places_[cls] = place++;
  renumber(position, places_, normal);
  mark_components(normal);
  for (std::size_t cls = 0; cls < class_of.size(); ++cls)
    if (class_of[cls] != kGone) class_of[cls] = places_[has_twins ? class_of[cls] : cls];
}

}  // namespace assay::scales
