// What each word of a line is in its sentence: a label, a coin, a count.
#include <algorithm>

#include "tools/formats/typed/vocabulary.hpp"

namespace assay::formats {
namespace {

class Tagger {
 public:
  Tagger(std::vector<Token>& tokens, const Style& style)
      : tokens_(tokens), script_(style.script), coins_(style.coins) {}

  void run() {
    divided_ = has(tokens_, "v|");
    speaks_ = has(tokens_, "HLDUEFi");
    for (const auto pass :
         {&Tagger::join_a_label, &Tagger::find_coins, &Tagger::mind_the_sentence}) {
      for (at_ = 0; at_ < std::ssize(tokens_); ++at_) (this->*pass)();
    }
  }

 private:
  Token& here() { return tokens_[at_]; }
  const Token& near(std::ptrdiff_t offset) const {
    static const Token edge{.tag = '\n'};
    return at_ + offset >= 0 && at_ + offset < std::ssize(tokens_) ? tokens_[at_ + offset] : edge;
  }

  // Past the words that are left out.
  const Token& beyond(std::ptrdiff_t offset, int step = 1) const {
    for (int tries = 0; near(offset).tag == ' ' && tries < 8; ++tries) offset += step;
    return near(offset);
  }

  // Where "2", "2b", "2.1", "A" or "ii" ends, if one starts at `from`.
  int end_of_id(int from) const {
    if (!near(from).among("nu") && !near(from).letter() && !near(from).is("ii iii iv")) return from;
    const auto part = [&](int at) {
      return near(at).glued && (near(at).tag == 'n' || (near(at).letter() && near(at).tag != 'v'));
    };
    int end = from + 1;
    while (end < from + 12 &&
           (part(end) || (near(end).is(".") && near(end).glued && part(end + 1))))
      ++end;
    return end;
  }

  // Makes one token of the next `length`. Its value stands for the id between `from` and `to`.
  void join(int length, char tag, int from, int to) {
    Coins value = 0;
    for (int at = from; at < to; ++at)
      value = value % kMaxLabel * 128 +
              (near(at).among("nuf") ? near(at).value : near(at).text[0] | 0x20);
    const std::string_view last = near(length - 1).typed;
    here().text = {here().text.begin(), last.end()};
    here().typed = {here().typed.begin(), last.end()};
    std::tie(here().value, here().tag) = std::tie(value, tag);
    const Token blank{.line = here().line, .tag = ' ', .typed = last.substr(last.size())};
    std::fill_n(&here() + 1, length - 1, blank);
  }

  // "1)", "2b.", "(3)" and "1.2" at the start of a line or a branch; "1:" when more than a pan
  // follows.
  bool join_a_numeral() {
    const int from = near(0).tag == '(' ? 1 : 0;
    const int end = end_of_id(from);
    if (end == from || near(from).tag == 'u' || near(end + 1).among("\n.,")) return false;
    const Tokens rest = Tokens(tokens_).subspan(at_ + end + 1);
    const bool pan =
        near(end + 1).among("v|,:HL") || near(end + 1).is("is") ||
        (near(end + 1).tag == '(' && std::ranges::count(rest, '(', &Token::tag) % 2 == 1);
    const bool closed =
        from == 1 ? near(end).tag == ')' && !pan
        : near(end).among(":|")
            ? at_ == 0 && near(0).tag == 'n' && (has(rest, "v|:lr") || script_ != Script::digits)
            : near(end).glued && near(end).is(at_ == 0 ? ". )" : ")");
    if (!closed && (from == 1 || end < 3 || !near(1).is("."))) return false;
    join(closed ? end + 1 : end, 's', from, end);
    return true;
  }

  void join_a_label() {
    if ((at_ == 0 || near(-1).among("<=>:")) && join_a_numeral()) return;
    const char step = near(-1).is("if in on at from after of") ||
                              (near(-1).is("the") && near(-2).is("if in on at from after of"))
                          ? 'S'
                          : 's';
    const int from = near(1).is("# no") ? 2 : 1;
    const int end = end_of_id(from);
    // "Weighing 1, 2 against 3, 4" has no label.
    const bool pan =
        near(0).is("weighing") &&
        (near(end).among("nv") || (near(end).among(",-~") && near(end + 1).tag == 'n' &&
                                   (near(end).glued || near(end).tag != '-')));
    if (near(0).tag == 'n' && near(1).glued && near(1).is("st nd rd th")) join(2, 'f', 0, 1);
    if (near(0).tag == 'f') {
      const int length = near(1).text.empty() ? 2 : 1;
      // "First weigh" and "the second outcome" tell the order, but "the second" is a coin.
      const Token& after = near(length);
      const bool points = after.noun || after.among(divided_ ? "uQ" : "uQ\n.") ||
                          after.is("is one") || near(-1).is("the is it's its");
      const char alone = points && after.tag != 'K' && !after.is("possible time") ? 'e' : ' ';
      join(after.tag == 'P' ? length + 1 : 1, after.among("P:") ? step : alone, 0, 1);
    } else if (near(from).among("nu") &&
               ((near(0).tag == 'P' && !pan) || (near(0).is("w") && near(1).glued) ||
                near(0).is("goto") || (near(0).is("to") && near(-1).is("go")))) {
      join(end, step, from, end);
    } else if (near(0).tag == 'K' && end > from && !near(end).among("<=>HLDU,")) {
      join(end, near(-1).is("as to like") ? 'm' : 'k', from, end);
    } else if (near(0).tag == 'Q' && end > from && !near(end).among("n") && near(from).tag != 'u' &&
               (near(from).tag != 'n' || !near(end).among(",-~") || near(end + 1).tag != 'n')) {
      join(end, 'p', from, end);
    } else if (near(0).among("PK")) {
      here().tag = near(0).tag == 'K' && at_ == 0 ? 'i' : ' ';
    }
  }

  // Beside a divider any words are coins if they make equal pans, as in FAKE v COIN.
  void find_letters_around_a_divider() {
    const auto side = [&](std::ptrdiff_t step) {
      std::pair<int, std::size_t> tokens_and_letters{0, 0};
      auto& [count, letters] = tokens_and_letters;
      for (const Token* next = &near(step);
           next->tag != 'v' &&
           (script_ == Script::capitals
                ? next->capitals()
                : next->lower_case() && (next->letter() || next->among("xc") || count == 0));
           next = &near(step * (count + 1))) {
        ++count;
        letters += next->text.size();
      }
      return tokens_and_letters;
    };
    const auto [before, left] = side(-1);
    const auto [after, right] = side(1);
    const bool bare = near(-before - 1).text.empty() || near(-before - 1).among("s<=>(");
    if (left != right || (near(0).tag != 'v' && !(bare && near(after + 1).among("\n.()"))) ||
        near(-1).tag == 'P' || near(-1).is("left heavy light") || near(-1).is("the"))
      return;
    for (int at = -before; at <= after; ++at) tokens_[at_ + at].tag = at == 0 ? near(0).tag : 'c';
  }

  // "9 coins" and "two weighings".
  bool counts() const {
    return (near(1).noun || near(1).tag == 'x' || near(1).is("suspects")) &&
           near(1).text.ends_with('s') && !near(-1).among("c,~-");
  }

  void find_letters() {
    const Token& word = near(0);
    const bool between = near(-1).among("c)") && (near(1).capitals() || near(1).tag == '(');
    if (word.text == "V" && (!between || std::ranges::count(tokens_, 'v', &Token::tag) > 1))
      here().tag = 'x';
    if (word.tag == 'i') return;
    if (word.among("v|-:") && !word.text.empty()) return find_letters_around_a_divider();
    if (word.tag == 'n') here().tag = counts() ? 'x' : 'e';
    const bool own_case = script_ == Script::capitals ? word.capitals() : word.lower_case();
    // "I weigh" and "A good coin" name none.
    const bool english =
        word.is("a i") && near(1).text.size() > 1 && near(1).lower_case() &&
        !near(1).among("v|y,~") &&
        (script_ == Script::capitals
             ? word.is("i")
                   ? near(1).tag == 'w' || (near(1).among("x") && !near(-1).among("vyw")) ||
                         near(1).is("have do know get")
                   : near(-1).among("\n.") && near(1).among("xPEFG") && !near(2).among("\n")
             : near(1).among("xwPEFG") && !std::ranges::is_sorted(near(1).text));
    if (word.letter() && word.tag != 'v' && word.tag != 's') {
      here().tag = !english && (own_case || (!speaks_ && divided_ && !word.is("i"))) ? 'c'
                   : word.is("a i")                                                  ? ' '
                                                                                     : 'e';
    } else if (word.unknown() && own_case) {
      const bool a_pan = near(1).among("v|") || near(-1).among("v|") ||
                         (std::ranges::max(word.text) - 'a' < coins_ &&
                          std::set(word.text.begin(), word.text.end()).size() == word.text.size());
      if (word.capitals() || std::ranges::is_sorted(word.text) || (!speaks_ && a_pan))
        here().tag = 'c';
    }
  }

  void find_numbers() {
    const Token& word = near(0);
    // "3L" is a leaf. In a weighing, such a mark is only a reminder.
    if (near(-1).tag == 'c' && word.is("h l") && (word.glued || !divided_) &&
        !near(1).among(":t")) {
      const bool reminder = near(1).among("v|") || (divided_ && !speaks_ && !has(tokens_, "<=>"));
      here().tag = reminder ? ' ' : word.is("h") ? 'H' : 'L';
    } else if (word.tag == 'n') {
      here().tag = counts() ? 'x' : 'c';
    } else if (word.letter() && word.tag == 'x') {
      const bool prefix = near(1).tag == 'n' && (near(1).glued || *word.text.end() == '_');
      here().tag = word.is("l r") && !prefix ? static_cast<char>(word.text[0] | 0x20)
                   : prefix                  ? (word.is("c") ? ' ' : 'e')
                   : word.is("a") && (word.lower_case() || near(1).among("EG")) ? ' '
                   : word.capitals()                                            ? 'p'
                                                                                : 'x';
    }
  }

  void find_coins() {
    const std::ptrdiff_t way = near(1).among("<=>") ? 1 : -1;
    if (near(0).is("l r") && near(way).among("<=>") && near(2 * way).is("l r")) {
      here().tag = static_cast<char>(near(0).text[0] | 0x20);  // as in L < R
    } else {
      script_ == Script::digits ? find_numbers() : find_letters();
    }
  }

  void mind_the_sentence() {
    // "3+" and "3-" are leaves, unless the sign joins two coins. "-3" and "3 (-)" may be.
    const bool sign = near(0).is("+ -");
    const bool joins = near(1).among("c(") && (near(1).glued || (divided_ && !near(2).is("+ -")));
    const bool leads = near(1).tag == 'c' && near(1).glued && !near(0).glued && near(-1).tag != 'c';
    if (sign && (leads || (near(1).among(")\n") && near(-1).among("c(")))) here().tag = 'e';
    if (sign && near(0).glued && near(-1).tag == 'c' && !joins)
      here().tag = near(0).is("+") ? 'H' : 'L';
    // "heavy or light" says no more than "fake", and "to find the fake" says nothing.
    if (near(0).among("HL") && near(1).is("or / and") &&
        near(2).among(near(0).tag == 'H' ? "L" : "H") &&
        (!near(1).is("and") || near(3).among("\n.m"))) {
      tokens_[at_ + 1].tag = tokens_[at_ + 2].tag = ' ';
      here().tag = 'b';
    }
    if (near(0).tag == 'F' && near(-2).is("find finds determine identify reveals"))
      here().tag = 'b';
    // Words that are all left out may still say something, as in "if 1 rises, that's the one".
    const bool last = near(0).tag == ' ' && near(1).among(",.\n") && !near(0).text.empty();
    const bool pronoun = near(0).noun || near(0).is("it that this one answer");
    if (last && near(1).tag != ',' && !near(0).is("done stop") &&
        (beyond(-1, -1).among(",:t<=>") || near(0).is(near(1).tag == '.' ? "again" : "again is")))
      std::tie(here().tag, here().value) = std::pair('x', 0);
    if (last && pronoun && beyond(-1, -1).among(",:t")) here().tag = 'F';
    if (near(0).is("same") && near(2).tag == 'm') here().tag = 'm';
    const bool after_one = near(0).is("after from") && (near(-1).noun || near(-1).is("one"));
    if (after_one || (near(0).is("next") && near(1).noun)) here().tag = 'e';
    if (near(0).tag == '-' && near(0).glued && near(1).glued && !near(-1).among("c)") &&
        !near(1).among("c("))
      here().tag = ' ';
    if (near(0).tag == 'Q') here().tag = near(1).among("c(") ? ' ' : 'e';
    if (near(0).tag == 'u')
      here().tag = near(-1).tag == 'i' && near(1).among("HLDU ") ? 'o' : counts() ? 'x' : 'e';
    const bool step =
        near(-1).tag == ':' && beyond(-2, -1).tag == 's' && beyond(-2, -1).text.size() > 3;
    if (near(0).is("balance") && near(0).tag == 'E' && !supposing_ && beyond(1).among("c(") &&
        std::ranges::any_of(Tokens(tokens_).subspan(at_), [&](auto& token) {
          return token.is("against") || (step && token.among("v|"));
        }))
      here().tag = 'w';
    if (near(0).among("wv.it")) weighing_ = near(0).among("wv");
    if (near(0).among("i.t,"))
      supposing_ = near(0).tag == 'i' || (supposing_ && near(0).tag == ',' && beyond(1).tag == 'c');
    if (near(0).tag == 'G' && weighing_) find_good_coins();
  }

  // "Against 3 known good coins" has their number as its value. "Against good coin 1" is coin 1.
  void find_good_coins() {
    int back = -1;
    while (back > -6 && (near(back).tag == ' ' || near(back).is("of"))) --back;
    const bool many = near(1).text.ends_with('s');
    const bool counted = many && near(back).among("ce") && near(back - 1).among("vy,");
    if (!counted && !near(back).among("vyw,")) return;
    here().value = counted ? near(back).value : near(1).noun && !many ? 1 : 0;
    for (back += counted ? 0 : 1; back < 0; ++back) tokens_[at_ + back].tag = ' ';
    if (near(1).is("ones")) tokens_[at_ + 1].tag = ' ';
    here().tag =
        beyond(1).tag == 'c' || (beyond(1).tag == '(' && beyond(2).among("c(")) ? ' ' : 'g';
  }

  static constexpr Coins kMaxLabel = Coins{1} << 48;

  std::vector<Token>& tokens_;
  Script script_;
  Coins coins_;
  std::ptrdiff_t at_ = 0;
  bool divided_ = false;    // the line has a divider
  bool speaks_ = false;     // it has words for outcomes or answers
  bool weighing_ = false;   // the sentence has come to a weighing
  bool supposing_ = false;  // it is in a condition
};

}  // namespace

std::vector<Token> tagged(std::vector<Token> tokens, const Style& style) {
  look_up(tokens, style.nouns);
  Tagger(tokens, style).run();
  return tokens;
}

}  // namespace assay::formats
