#include "tools/check/scales/position.hpp"

#include <set>

#include "tools/check/base/errors.hpp"

namespace assay::check::scales {
namespace {

bool is_true(const Rules& rules, Coins reading, Coins tilt) {
  return rules.ties && tilt == 0 ? reading != 0 : reading == rules.reading(tilt);
}

// Calls `visit` with each outcome that begins with `readings`, and the lies that it leaves.
template <class Visit>
void report(const Rules& rules, const Alphabets& alphabets, const Digits& tilts, Digits& readings,
            int lies, const Visit& visit) {
  if (readings.size() == tilts.size()) return visit(rules.code_of(readings), lies);
  for (const std::size_t scale = readings.size(); const Coins reading : alphabets[scale]) {
    const int left = is_true(rules, reading, tilts[scale]) ? lies : lies - 1;
    readings.push_back(reading);
    if (left >= 0) report(rules, alphabets, tilts, readings, left, visit);
    readings.pop_back();
  }
}

void add_way(const Spread& spread, const Row& row, int lies, Block& block) {
  require<Refused>(block.size() < kMaxPatterns, "a position is past the limit of {} patterns",
                   kMaxPatterns);
  merge(block.emplace_back(Row{{spread.terms().begin(), spread.terms().end()}, row.label, lies})
            .terms);
}

}  // namespace

void merge(Terms& terms) {
  const auto place = [](const Term& term) { return std::pair(term.cls, term.offset); };
  std::sort(terms.begin(), terms.end(),
            [&](const Term& a, const Term& b) { return place(a) < place(b); });
  std::size_t kept = 0;
  for (const Term term : terms)
    kept > 0 && place(terms[kept - 1]) == place(term) ? void(terms[kept - 1].count += term.count)
                                                      : void(terms[kept++] = term);
  terms.resize(kept);
}

Count cases_of(const Classes& classes, const Terms& terms) {
  Count cases = 1;
  Coins free = 0;
  for (std::size_t at = 0; at < terms.size(); ++at) {
    if (at == 0 || terms[at].cls != terms[at - 1].cls) free = classes[terms[at].cls].size;
    cases = times(cases, choose(free, terms[at].count));
    free -= terms[at].count;
  }
  return cases;
}

Count cases_of(const Classes& classes, const Block& block) {
  Count cases = 0;
  for (const Row& row : block) cases = plus(cases, cases_of(classes, row.terms));
  return cases;
}

Classes classes_after(const Rules& rules, const Classes& classes, const Round& round) {
  Classes parts;
  parts.reserve(round.size());
  for (const Part& part : round) {
    parts.push_back({part.size, classes[part.cls].tag});
    if (rules.limits_uses()) parts.back().tag.uses -= part.taken;
  }
  return parts;
}

Code true_outcome(const Rules& rules, const Classes& classes, const Round& round) {
  Code tilts = 0;
  for (const Part& part : round)
    tilts += part.lever * rules.effect(classes[part.cls].tag.truth) * part.size;
  return rules.outcome(tilts);
}

void Spread::set(const Round& round, std::size_t classes) {
  free_ = round;
  firsts_.resize(classes + 1);
  for (std::uint32_t cls = 0, part = 0; cls <= classes; ++cls) {
    while (part < round.size() && round[part].cls < cls) ++part;
    firsts_[cls] = part;
  }
}

Block refined(const Rules& rules, const Classes& classes, const Block& block, const Round& round) {
  Block rows;
  Spread spread(rules);
  spread.set(round, classes.size());
  for (const Row& row : block)
    spread.all(row.terms, [&](Code, Count) { return add_way(spread, row, row.lies, rows), true; });
  return rows;
}

Alphabets true_readings(const Rules& rules, const Classes& classes, const Block& block,
                        const Round& round) {
  std::set<Code> outcomes;
  Spread spread(rules);
  spread.set(round, classes.size());
  for (const Row& row : block) {
    spread.all(row.terms, [&](Code tilts, Count) {
      outcomes.insert(
          {rules.outcome(tilts, rules.ties ? -1 : 0), rules.outcome(tilts, rules.ties ? 1 : 0)});
      return true;
    });
  }
  Alphabets alphabets(rules.scales);
  for (const Code outcome : outcomes) {
    for (auto own = alphabets.begin(); const Coins reading : rules.digits_of(outcome)) {
      if (std::ranges::count(*own, reading) == 0) own->push_back(reading);
      ++own;
    }
  }
  return alphabets;
}

int lies_for(const Rules& rules, Code outcome, Code tilts) {
  if (!rules.ties && outcome == rules.outcome(tilts)) return 0;
  const Digits readings = rules.digits_of(outcome);
  int lies = 0;
  for (std::size_t scale = 0; const Coins tilt : rules.digits_of(tilts))
    lies += is_true(rules, readings[scale++], tilt) ? 0 : 1;
  return lies;
}

std::map<Code, Block> branches(const Rules& rules, const Classes& classes, const Block& block,
                               const Round& round, const Alphabets& alphabets) {
  const bool one_report = !rules.ties && rules.lies == 0;
  const Alphabets own =
      one_report || !alphabets.empty() ? alphabets : true_readings(rules, classes, block, round);
  const std::optional<Code> only =
      rules.has_truth() ? std::optional(true_outcome(rules, classes, round)) : std::nullopt;
  std::map<Code, Block> all;
  Spread spread(rules);
  spread.set(round, classes.size());

  for (const Row& row : block) {
    const auto leave = [&](Code outcome, int lies) {
      if (only.value_or(outcome) == outcome) add_way(spread, row, lies, all[outcome]);
    };
    spread.all(row.terms, [&](Code tilts, Count) {
      Digits readings;
      one_report ? leave(rules.outcome(tilts), 0)
                 : report(rules, own, rules.digits_of(tilts), readings, row.lies, leave);
      return true;
    });
  }
  return all;
}

}  // namespace assay::check::scales
