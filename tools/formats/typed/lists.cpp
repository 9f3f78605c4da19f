#include <algorithm>

#include "engine/rules/instrument.hpp"
#include "tools/formats/typed/reading.hpp"

namespace assay::formats {
namespace {

// In brackets, or else each on a line.
std::vector<Tokens> lists_in(Tokens all) {
  std::vector<Tokens> lists;
  const bool brackets = has(all, "(");
  for (auto at = all.begin(); at != all.end(); ++at) {
    const auto end = std::find_if(
        at, all.end() - 1, [&](auto& token) { return !token.among(brackets ? "c,~\n" : "c,~"); });
    const Token before = at == all.begin() ? Token{.tag = '\n'} : at[-1];
    const bool whole =
        brackets ? before.tag == '(' && end->tag == ')' : before.among("\ns:") && end->tag == '\n';
    if (whole && has({at, end}, "c"))
      lists.emplace_back(find({at, end}, "c"), std::to_address(end));
    if (!lists.empty() && end->among("|<=>HLDUEFi-")) return {};  // it is a tree
    at = end;
  }
  return lists;
}

TypedPans halves_of(Tokens list) {
  constexpr std::size_t kLongestHalf = 2000;
  for (std::size_t cut = 1; cut < std::min(list.size(), kLongestHalf); ++cut)
    if (equal_pans(list.first(cut), list.subspan(cut))) return {list.first(cut), list.subspan(cut)};
  return {list, {}};
}

// Whether the lists come two to a line, or two to a bracket.
bool come_in_pairs(std::span<const Tokens> lists) {
  if (lists.size() < 4) return false;
  const auto closes_twice = [](Tokens list) {
    return list.end()[list.end()[1].tag == '\n' ? 2 : 1].tag == ')';
  };
  return (lists[0][0].line == lists[1][0].line && lists[1][0].line != lists[2][0].line) ||
         (!closes_twice(lists[0]) && closes_twice(lists[1]));
}

}  // namespace

std::vector<Reading> read_lists(Text& text) {
  const std::vector<Tokens> lists = lists_in(text.layout.tokens);
  std::vector<Reading> readings;
  for (const bool halves : {false, true}) {
    if (lists.empty() || (!halves && lists.size() % 2 == 1)) continue;
    std::vector<TypedPans> all;
    for (std::size_t at = 0; at < lists.size(); at += halves ? 1 : 2)
      all.push_back(halves ? halves_of(lists[at]) : TypedPans{lists[at], lists[at + 1]});
    Draft draft = text.number_by(all);
    draft.plan = true;
    for (const TypedPans& pans : all) draft.entries.push_back(text.numbering.entry(pans));
    draft.notes.emplace_back(halves ? "Each list is cut in half: the left pan, then the right."
                                    : "Each two lists are read as the left pan and the right.");
    const auto fits = [&](const DraftEntry& entry) {
      return entry.repeated == 0 && pan_faults(*entry.weighing, text.rules).playable();
    };
    if (!halves && come_in_pairs(lists) &&
        std::ranges::count(draft.entries, 0, &DraftEntry::repeated) > 0)
      return {{std::move(draft), lists}};
    if (std::ranges::all_of(draft.entries, fits)) readings.push_back({std::move(draft), lists});
  }
  return readings;
}

}  // namespace assay::formats
