// The text that no reader took. Whether it can matter is judged by where it stands, and by the
// kinds of words in it, never by what it seems to mean.
#include <algorithm>

#include "assay/check_strategy.hpp"
#include "tools/formats/typed/reading.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostWordsLookedAt = 100;
constexpr const char* kNotRead = "is not understood as a weighing, an outcome or an answer";
constexpr const char* kNoOutcome = "may be an answer, but follows no outcome";
constexpr const char* kNoPans = "may be a weighing, but is not one like 1 2 v 3 4";

// A divider between things, two equal lists with a word between them, or two equal words.
bool has_two_pans(Tokens words) {
  const bool alike = words.size() < 4 && words.size() > 1 && words[0].capitals() &&
                     words.back().capitals() && words[0].text.size() == words.back().text.size();
  if (alike || (has(words, "v") && has(words, "cpwe"))) return true;
  for (std::size_t at = 1; at < std::min(words.size(), kMostWordsLookedAt); ++at) {
    const bool between = words[at - 1].among("c)") && words[at].among("x:|eyt(") &&
                         at + 1 < words.size() && words[at + 1].among("c(");
    if (between ? equal_pans(words.first(at), words.subspan(at))
                : words[at].tag == 'c' && words[at - 1].tag == 'w')
      return true;
  }
  return false;
}

class Accountant {
 public:
  Accountant(const Text& text, Reading& reading) : text_(text), reading_(reading) {
    for (const Tokens tokens : reading.taken) {
      take(tokens);
      first_ = std::min(first_, tokens.data());
      last_ = std::max(last_, tokens.data());
    }
    for (auto at = text.phrases.begin(); at != text.phrases.end(); ++at)
      if (at->kind == Phrase::Kind::clause && goes_with_a_weighing(at)) take(at->tokens);
  }

  void run() {
    for (auto start = all_.begin(); start != all_.end();) {
      const auto end =
          std::find_if(start, all_.end(), [](auto& word) { return word.among(".\n"); });
      judge({std::exchange(start, end + 1), end});
    }
    // "Number the coins 1 to 9" names each coin once. Any other list in a title may be a pan.
    if (listed_ % text_.rules.coins != 0 && listed_ % text_.layout.style.coins != 0)
      for (const Tokens sentence : with_lists_) reading_.doubt(sentence, kNoPans);
  }

 private:
  void take(Tokens tokens) {
    std::fill_n(taken_.begin() + (tokens.data() - all_.data()), tokens.size(), true);
  }

  void leave_out(Tokens tokens, bool title) const {
    constexpr std::size_t kMaxTitleBytes = 300;
    if (title && draft_.title.empty()) draft_.title = as_typed(tokens).substr(0, kMaxTitleBytes);
    const char* const what = title ? "is read as a title" : "has a remark, which is not checked";
    const std::string note = fmt::format("Line {} {}: {}", tokens[0].line, what, quote(tokens));
    if (draft_.notes.empty() || draft_.notes.back() != note) draft_.notes.push_back(note);
  }

  // A sentence is understood whole, or not at all. Only a title may come before the first weighing.
  void judge(Tokens sentence) {
    Watch::poll();
    std::vector<Token> title;
    std::vector<Token> rest;
    bool in_part = false;
    for (const Token& token : sentence) {
      const bool taken = taken_[&token - all_.data()];
      // In a tree, a weighing after "or" has no place to go.
      const bool glue = token.among(",:|-()~tyabsSk") || (token.is("or") && !draft_.plan);
      in_part = in_part || taken;
      if (!taken && (&token < first_ || !glue)) (&token < first_ ? title : rest).push_back(token);
    }
    if (title.empty() && rest.empty()) return;
    const Token* colon = find(title, ":");
    const Tokens lead = Tokens(title).subspan(colon == nullptr ? 0 : colon - title.data());
    const bool repeats = text_.rules.lies > 0 && mentions(sentence, "times twice repeat");
    const bool mixed = in_part && (!rest.empty() || has(lead, "xh") || has(title, "eNir<=>"));
    std::string why = mentions(sentence, "???") ? "is marked as a place to mend"
                      : repeats || mixed        ? kNotRead
                      : rest.empty()            ? in_a_title(title, sentence)
                                                : in_a_remark(rest, sentence.data() < last_);
    if (const auto word = std::ranges::find_if(sentence, &Token::unknown);
        in_part && !why.empty() && word != sentence.end())
      why = "has a word that is not understood: " + quote(word->text);
    if (!why.empty()) return reading_.doubt({sentence.data(), sentence.size() + 1}, why);
    const Token line{.line = sentence[0].line, .typed = text_.lines[sentence[0].line - 1]};
    if (!in_part) leave_out(line.line < first_->line ? Tokens(&line, 1) : sentence, rest.empty());
  }

  // "(7 8 9 aside)", if they are, and counts such as "[3, 3, 3]".
  bool goes_with_a_weighing(std::vector<Phrase>::const_iterator clause) const {
    const Tokens words = clause->tokens;
    if (only(words, "ce,()") && words[0].tag == '(' && clause != text_.phrases.begin() &&
        clause[-1].weighs() && words.size() > 1 && words[1].value > 0 &&
        std::ranges::count(words, words[1].text, &Token::text) > 1) {
      leave_out(words, false);
      return true;
    }
    const auto leaves_them_off = [&](auto from, auto to) {
      const auto nearest = std::find_if(from, to, std::mem_fn(&Phrase::weighs));
      return nearest != to &&
             (text_.numbering.coins(words) & text_.numbering.coins(nearest->tokens)).empty();
    };
    return has(words, "q") && only(words, "c,-~():qy") &&
           (leaves_them_off(std::make_reverse_iterator(clause), text_.phrases.rend()) ||
            leaves_them_off(clause, text_.phrases.end()));
  }

  // There is no branch yet, and the puzzle is often told in any words.
  const char* in_a_title(Tokens words, Tokens sentence) {
    if (has_two_pans(words)) return kNoPans;
    if (may_be_an_answer(words)) return kNoOutcome;
    if (may_be_a_key(words)) return "may be a key, but is not one like: < means left lighter";
    const Rules& rules = text_.rules;
    for (auto at = words.begin(), end = at; at != words.end(); at = end) {
      end = std::find_if(at + 1, words.end(),
                         [&](auto& word) { return at->tag != 'c' || !word.among("c,-~"); });
      const CoinSet coins = text_.numbering.coins({at, end});
      const Coins most = coins.empty() ? kMaxCoins : coins.runs().back().high;
      if (most > rules.coins + rules.reference ||
          (at != words.begin() && at[-1].is("problem puzzle exercise question")))
        continue;
      if (coins.size() > 1) listed_ += coins.size(), with_lists_.push_back(sentence);
      // "1 is lighter than the other 11" tells how many.
      const bool named = at->typed.find(draft_.names.noun.substr(1)) != std::string::npos ||
                         words.size() < 3 || (at != words.begin() && at[-1].among("FHL"));
      const bool counts =
          !named && ((end != words.end() && end->tag == 'x') || most <= rules.fakes.high ||
                     most >= rules.coins - rules.fakes.high);
      if (coins.size() == 1 && most <= rules.coins && !counts && has(words, "FHLDUEi"))
        return kNoOutcome;
    }
    return "";
  }

  // "Balanced: 2", "the pan that sinks has the fake", or a direction that the rules do not have.
  bool may_be_an_answer(Tokens words) const {
    const Kind other = has(words, "H") ? Kind::light : Kind::heavy;
    return (words[0].among("iEX") && has(words, "EX") && has(words, "cFG")) ||
           (has(words, "DU") && has(words, "F")) || (has(words, "c") && only(words, "c:")) ||
           (has(words, "H") != has(words, "L") && has(words, "F") && text_.rules.kind == other);
  }

  // It could change what the outcomes or the pans mean, and has not been read as saying so.
  bool may_be_a_key(Tokens words) const {
    if ((draft_.plan && draft_.decoding.empty()) || !key_to_bare_sides(words).empty()) return false;
    const auto read = [&](const Token& word) {
      return word.text.size() == 1 && text_.layout.legend.contains(word.text[0]);
    };
    const auto sign = [&](const Token& word) {
      return word.among(&word == words.data() ? "<=>" : "<>") && !read(word);
    };
    const Token* side = find(words, "lr");
    const bool second =
        side != nullptr && side->tag == 'r' && side != &words.back() && side[1].tag != ':';
    return std::ranges::any_of(words, sign) || mentions(words, "reversed swapped inverted") ||
           (text_.layout.legend.empty() && mentions(words, "sign signs arrow symbols")) ||
           (std::ranges::none_of(words, read) &&
            (second || (side != nullptr && has(words, "HLDU"))));
  }

  // A word that is not known may be a branch or an answer, wherever the strategy has room for one.
  // A closing paragraph is no place for an answer that was left out, unless it speaks of the fake.
  const char* in_a_remark(Tokens words, bool in_the_midst) {
    const bool unknown = std::ranges::any_of(words, &Token::unknown);
    // Only the coins of its weighings matter to a plan that tells no outcomes.
    const bool bare = draft_.plan && draft_.decoding.empty() && !in_the_midst && !has(words, "FG");
    if (has(words, bare ? "cgpevwlrHLDUiO" : kTelling)) return kNotRead;
    if (in_the_midst && (unknown || (draft_.plan && has(words, "hN")))) return kNotRead;
    if (!unknown) return "";
    if (!faults_) {
      Draft strict = draft_;
      strict.all_leaves = true;
      faults_ = check_strategy(text_.rules, strict).faults;
    }
    const auto lacks = [&](FaultKind kind) {
      return std::ranges::count(*faults_, kind, &Fault::kind) > 0;
    };
    const std::span between(&text_.lines[last_->line - 1],
                            std::max(0, words[0].line - last_->line));
    const bool closing = std::ranges::count(between, "") > 0 && !has(words, "FG");
    const bool room = lacks(FaultKind::unsettled) || (lacks(FaultKind::missing_answer) && !closing);
    return room ? kNotRead : "";
  }

  const Text& text_;
  Reading& reading_;
  Draft& draft_ = reading_.draft;
  Tokens all_ = text_.layout.tokens;
  std::vector<bool> taken_ = std::vector<bool>(all_.size());
  const Token* first_ = &all_.back();
  const Token* last_ = all_.data();  // where the last phrase that was taken starts
  std::vector<Tokens> with_lists_;
  Coins listed_ = 0;
  std::optional<std::vector<Fault>> faults_;  // if no answer might be left out
};

}  // namespace

void account_for_the_rest(const Text& text, Reading& reading) { Accountant(text, reading).run(); }

}  // namespace assay::formats
