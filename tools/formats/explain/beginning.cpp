#include "tools/formats/explain/beginning.hpp"

#include <fmt/format.h>

#include "engine/base/joined.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {

std::string cell_text(std::string_view name) { return elided(printable(name), 40); }

Prose verdict_paragraph(const Solution& solution, std::string_view noun, std::string sentence) {
  if (solution.reason != Reason::search) return paragraph(std::move(sentence));
  return paragraph(fmt::format("Impossible in {}.", counted(solution.budget.value(), noun)));
}

Prose how_to_begin(const Place& root, const Idiom& idiom) {
  constexpr std::size_t kMostOutcomesShown = 40;
  if (root.leaf())
    return paragraph("It is settled already: " + quote(root.answer(Voice::plain)) + '.');
  const std::string key = idiom.key.empty() ? "" : ' ' + idiom.key;
  if (std::vector<std::string> tests = root.plan(Voice::plain); !tests.empty()) {
    for (std::string& test : tests) test = '\'' + printable(test) + '\'';
    return paragraph(fmt::format("These {}s settle it between them: {}.{}", idiom.noun,
                                 joined(tests, ", "), key));
  }
  std::vector<TextRow> rows{{"Outcome", "Leaves", "Then"}};
  for (const std::string& outcome : root.outcomes()) {
    if (rows.size() > kMostOutcomesShown) {
      rows.push_back({"...", "", ""});
      break;
    }
    const PlacePtr child = root.child(rows.size() - 1);
    rows.push_back({cell_text(outcome), child->won() ? "nothing" : counted_cases(child->cases()),
                    child->won() ? "it is won"
                    : child->leaf()
                        ? "the answer is " + cell_text(child->answer(Voice::plain))
                        : fmt::format("at most {}, from {}", counted(child->depth(), idiom.noun),
                                      cell_text(child->test(Voice::plain)))});
  }
  return paragraph(fmt::format("Begin with the {} '{}'.{}", idiom.noun,
                               printable(root.test(Voice::plain)), key)) +
         columns(rows);
}

}  // namespace assay::formats
