// The grammar is over the tags of vocabulary.hpp. No weighing and no condition has room for an x.
#include "tools/formats/typed/grammar.hpp"

#include <algorithm>
#include <boost/spirit/home/x3.hpp>

#include "tools/formats/typed/numbering.hpp"

namespace assay::formats {
namespace grammar {
namespace {

namespace x3 = boost::spirit::x3;
using x3::lit;

auto any(std::string_view tags) { return x3::omit[x3::char_(std::string(tags))]; }

// clang-format off
const auto coins = *lit('(') >> any("cg") >> *(*any("-,()~") >> any("cg")) >> *lit(')');
const auto side  = any("lro");
const auto sign  = any("<=>");
const auto way   = any("HLDU") >> *(any("DU") | ('(' >> any("HLDU") >> ')'));

// 1 2 v 3 4     left: 1 2, right: 3 4     1 2 on the left and 3 4 on the right     1 2 | 3 4
const auto aside      = '(' >> -(side | 'G') >> ')';
const auto by_divider = coins >> -side >> -aside >> *lit(',') >> 'v' >> *lit(',') >>
                        ((+any("lr") >> &lit('(')) | -(side >> -lit(':'))) >> coins >>
                        -((side >> !any("HLDUE:")) | aside);
const auto side_first = side >> *any("-:=w") >> coins;
const auto by_sides   = (side_first >> *any(",.|vw\n") >> side_first >> !any("HLF")) |
                        (coins >> side >> *any(",.|vw\n") >> coins >> side >> !any("HLDUE"));
const auto by_bar     = coins >> any("|:") >> coins >> &any(".\n(|:t<=>lrE") >> !(any("|:") >> coins);
const auto weighing   = -('w' >> -lit(':')) >> (by_divider | by_sides | by_bar);
const auto by_verb    = 'w' >> -lit(':') >> coins >> -('y' >> coins) >> !any("hv");

// <     L < R     left goes down     heavy on the left     not level     neither sinks     else
const auto pan      = (any("lr") >> -(&lit('(') >> coins >> &way)) | (coins >> -any("lr"));
const auto than     = any("ay") >> (pan | 'o');
const auto level    = -(pan >> -(',' >> any("lr"))) >> +lit('E') >>
                      -(than | ('l' >> -lit('~') >> 'r' >> *lit('E')));
const auto tilt     = -lit('X') >> ((&any("lr") >> pan >> -lit('X') >> way >> -than) | (way >> any("lr")));
const auto plainly  = (sign >> *(-lit(',') >> sign)) | (any("lr") >> sign >> any("lr")) | tilt |
                      (-pan >> ("NE" | ('X' >> !any("lr"))) >> -than) | "NX" | level |
                      ('Z' >> -lit('o') >> -(way | 'X')) | 'O';

// 1 > 2     1 is heavier than 2     heavier     left
const auto by_coins = (coins >> sign >> coins) | (-any("XY") >> pan >> way >> -than);
const auto bare     = (-lit('X') >> any("lr") >> -lit('X')) | way;

// "3 is heavy" is a condition only after "if", or before a colon.
const auto marked    = *lit('(') >> any("iS") >> *any("(iS:") >>
                       (by_coins | plainly | bare | ('o' >> way) | ('N' >> &any(",:t\n"))) >>
                       !(any("FG") >> !coins) >> -lit('S');
const auto unmarked  = -any("(s") >> ((&any("XY") >> by_coins) | plainly | (coins >> sign >> coins) |
                                      (pan >> ((&any("DU") >> way) | (way >> than))));
const auto announced = (by_coins | bare) >> &((any("-:t") | ",t") >> !sign);
const auto condition = marked | sign | ((plainly | by_coins | any("lr")) >> any(":t=")) | ((tilt | 'E') >> coins);

// A clause ends before a weighing or a condition, and after a word that is not known, where a pause or
// an outcome follows.
const auto last    = (any("HL") >> &(sign >> -lit(':') >> coins)) | ('x' >> &any(",:")) |
                     (any("xe") >> &(-lit('-') >> (tilt | 'E')));
const auto clause  = -any("iwO") >> *(!weighing >> !(+lit(',') >> (condition | 'N')) >> !last >>
                                      (coins | (x3::char_ - any("\n.tiwOsSk|")))) >> -last;
const auto meaning = *any("-=:ti") >> (tilt | +lit('E')) >> &any(",.\n)");
// clang-format on

// `verb` is the tag of the word that tells the outcome.
char sign_in_words(Tokens tokens, char verb) {
  const bool negated = has(tokens, "N");
  if (verb == 'Z') return '=';
  if (verb == 'O' || (negated && !has(tokens, "EX"))) return 'O';
  if (verb == 'E' || verb == 'X') return negated == (verb == 'X') ? '=' : 'X';
  if (tokens.size() > 1 && tokens[1].tag == 'o') return 'X';  // "if one side drops"
  return verb == 'H' || verb == 'D' ? '>' : '<';
}

class Scanner {
 public:
  explicit Scanner(Tokens tokens) : tokens_(tokens) {
    for (const Token& token : tokens) tags_ += token.tag;
  }

  // The tokens from here on that `form` matches; none if it does not.
  Tokens match(const auto& form, std::size_t skipped = 0) const {
    auto end = tags_.begin() + static_cast<std::ptrdiff_t>(at_ + skipped);
    return tokens_.subspan(
        at_ + skipped, x3::parse(end, tags_.end(), form) ? end - tags_.begin() - at_ - skipped : 0);
  }

  std::vector<Phrase> phrases() {
    std::vector<Phrase> all;
    for (bool line = true, sentence = true; at_ < tags_.size();) {
      Watch::poll();
      const bool answering = !all.empty() && all.back().supposes() && !line;
      std::optional<Phrase> next = take_weighing(
          answering || line || (!all.empty() && all.back().kind == Phrase::Kind::label));
      if (!next) next = take_condition(answering, line);
      if (!next && tokens_[at_].among("sSk"))
        next = Phrase{Phrase::Kind::label, tokens_.subspan(at_, 1)};
      if (!next && !tokens_[at_].among("\n.t,:|-)"))
        next = Phrase{Phrase::Kind::clause, match(clause)};
      if (!next || next->tokens.empty()) {
        line = line || tags_[at_] == '\n';
        sentence = sentence || tokens_[at_].among("\n.");
        ++at_;
        continue;
      }
      next->starts_line = line;
      next->starts_sentence = sentence;
      line = line && next->kind == Phrase::Kind::label;
      sentence = sentence && next->kind == Phrase::Kind::label;
      at_ = &next->tokens.back() + 1 - tokens_.data();
      all.push_back(std::move(*next));
      if (!match(any(".\n") | (',' >> +any(",cHLFh") >> 'i')).empty()) put_the_condition_first(all);
    }
    return all;
  }

  // `answering` is just after a condition, where "3 heavy" is a leaf.
  std::optional<Phrase> take_condition(bool answering, bool line) const {
    Tokens found = match(marked | unmarked);
    if (found.empty() && !answering) found = match(announced | (&any("lrX") >> bare >> &lit('.')));
    if (found.empty() && line) found = match(-lit('X') >> any("lr") >> &any("c\n,w"));
    if (found.empty() || (found.front().tag == 's' &&
                          (found.front().text.size() < 4 || found.front().text[0] < 'A')))
      return std::nullopt;

    if (has(found, "HD") && has(found, "LU")) return std::nullopt;  // "heavier (goes up)"

    Phrase phrase{Phrase::Kind::condition, found};
    const auto verb =
        std::ranges::find_if(found, [](auto& token) { return token.among("<=>HLDUEOZ"); });
    phrase.pans = {coins_in({found.begin(), verb}), coins_in({verb, found.end()})};
    // In "if 1 > 2, 1 is heavy" the comma ends the list.
    if (!phrase.pans[0].empty()) cut_short(phrase, [](Tokens rest) { return rest[0].among(",("); });
    const Token* named = find(found, "lr");
    if (verb == found.end() && named != nullptr && !has(found, "N")) phrase.signs = "?";
    for (const Token& token : found)
      if (token.among("<=>")) phrase.signs += token.tag;
    if (phrase.signs.empty())
      phrase.signs = sign_in_words(found, verb == found.end() ? 'X' : verb->tag);
    const bool by_side =
        named != nullptr && (named < std::to_address(verb) || phrase.pans[0].empty());
    phrase.subject = by_side                                      ? named->tag
                     : !phrase.pans[0].empty()                    ? 'c'
                     : phrase.signs == "<" || phrase.signs == ">" ? (has(found, "<>") ? 'l' : '\0')
                                                                  : 'l';
    return phrase;
  }

  Legend legend() {
    Legend found;
    for (; at_ + 1 < tags_.size() && match(by_divider).empty() && tags_[at_] != 'v'; ++at_) {
      const Tokens entry = match(meaning, 1);
      if (entry.empty() || entry.front().letter() || tokens_[at_].text.size() != 1 ||
          tokens_[at_].among(",.:()") > tokens_[at_].is("+"))
        continue;
      found[tokens_[at_].text[0]] = has(entry, "E")                                       ? '='
                                    : (find(entry, "lr")->tag == 'l') == has(entry, "HD") ? '>'
                                                                                          : '<';
      at_ += entry.size();
    }
    if (found.size() == 1 && !found.contains('<') && !found.contains('>')) return {};
    for (const auto& [own, other] : {std::pair{'<', '>'}, {'>', '<'}})
      if (found.contains(own) && found[own] == other) found.emplace(other, own);
    return found;
  }

 private:
  // "The heavier is fake, or 3 if they balance."
  static void put_the_condition_first(std::vector<Phrase>& all) {
    if (all.size() < 2 || !all.back().supposes() || all.back().tokens[0].tag != 'i') return;
    Phrase& before = all.end()[-2];
    const Tokens words = before.tokens;
    if (before.kind != Phrase::Kind::clause || words.end() != all.back().tokens.begin() ||
        !words.back().among("cHLF)"))
      return;
    auto start = words.end() - 1;
    while (start != words.begin() && !start[-1].is("or with") &&
           (start[-1].tag != ',' || start - 1 == words.begin() || start[-2].tag == 'c'))
      --start;
    const Phrase answer{Phrase::Kind::clause, {start, words.end()}};
    before.tokens = {words.begin(), start};
    if (before.tokens.empty()) all.erase(all.end() - 2);
    all.push_back(answer);
  }

  static Tokens coins_in(Tokens tokens) {
    while (!tokens.empty() && !tokens.front().among("cg")) tokens = tokens.subspan(1);
    while (!tokens.empty() && !tokens.back().among("cg")) tokens = tokens.first(tokens.size() - 1);
    return tokens;
  }

  // Ends the second pan where it has become equal to the first, if what follows is `foreign`.
  static void cut_short(Phrase& phrase, const auto& foreign) {
    constexpr std::size_t kLongestCut = 400;
    auto& [first, second] = phrase.pans;
    for (std::size_t end = 1;
         end < std::min(second.size(), kLongestCut) && !equal_pans(first, second); ++end) {
      if (!foreign(second.subspan(end)) || !equal_pans(first, second.first(end))) continue;
      second = second.first(end);
      phrase.tokens = {phrase.tokens.data(), second.data() + end};
    }
  }

  // Two lists with only a dash, "and", "to" or brackets between them.
  static std::optional<std::array<Tokens, 2>> two_lists(Tokens tokens, bool verb) {
    tokens = coins_in(tokens);
    for (const std::string_view between : {") ] }", "-", "to", "and"}) {
      const auto parts = [&](const Token& token) { return token.is(between); };
      const auto at = std::ranges::find_if(tokens, parts);
      if (std::ranges::count_if(tokens, parts) != 1 ||
          (!verb && between.size() > 1 && between[0] != ')'))
        continue;
      const std::array pans{coins_in({tokens.begin(), at}), coins_in({at, tokens.end()})};
      const bool range = between.size() < 3 && tokens.size() == 3 &&
                         pans[0][0].text.size() + pans[1][0].text.size() <= 4 && !verb &&
                         (at->glued && (pans[0][0].letter() || pans[0][0].text[0] <= '9'));
      if (!range && equal_pans(pans[0], pans[1])) return pans;
    }
    return std::nullopt;
  }

  std::optional<Phrase> take_weighing(bool alone) const {
    Tokens found = match(weighing);
    const bool verb = tags_[at_] == 'w';
    if (found.empty())
      found = verb    ? match(by_verb)
              : alone ? match(coins >> (('y' >> coins) | &(*lit(',') >> any(".\n"))))
                      : found;
    if (found.empty()) return std::nullopt;
    Phrase phrase{Phrase::Kind::weighing, found};
    const Tokens all = coins_in(found);
    const auto divider =
        std::ranges::find_if(all, [](auto& token) { return !token.among("cg,()-~"); });
    if (divider == all.end()) {
      const auto pans = two_lists(all, verb);
      return pans ? std::optional((phrase.pans = *pans, phrase)) : std::nullopt;
    }
    phrase.pans = {coins_in({all.begin(), divider}), coins_in({divider, all.end()})};
    const bool goes_on = !match(any("HLDUh"), found.size()).empty();
    cut_short(phrase, [&](Tokens rest) {
      return rest[0].tag == '(' || (rest[0].tag == '-' && !rest[0].glued) ||
             (rest[0].tag == ',' && goes_on);
    });
    // A line's number and a tab, as a list or a table is pasted.
    const Tokens unnumbered = phrase.pans[0].subspan(1);
    if (!unnumbered.empty() && *all[0].text.end() == '\t' && equal_pans(unnumbered, phrase.pans[1]))
      phrase.pans[0] = unnumbered;
    const Token* side = find(found, "lr");
    if (side == nullptr) return phrase;
    if (std::ranges::count(found, side->tag, &Token::tag) > 1) return std::nullopt;
    if ((side->tag == 'r') != has({found.data(), side}, "vo"))
      std::swap(phrase.pans[0], phrase.pans[1]);
    return phrase;
  }

  Tokens tokens_;
  std::string tags_;
  std::size_t at_ = 0;
};

}  // namespace
}  // namespace grammar

std::vector<Phrase> phrases_of(Tokens tokens) { return grammar::Scanner(tokens).phrases(); }

std::optional<Phrase> leading_condition(Tokens tokens) {
  return grammar::Scanner(tokens).take_condition(false, true);
}

Tokens key_to_bare_sides(Tokens tokens) {
  for (auto start = tokens.begin(); start != tokens.end(); ++start) {
    if (!start->is("name names means mean denotes indicates")) continue;
    const Tokens rest(
        start, std::find_if(start, tokens.end(), [](auto& token) { return token.among(".\n"); }));
    if (!has(rest, "cFr") && has(rest, "HD") != has(rest, "LU")) return rest;
  }
  return {};
}

void refuse_a_bare_side(const Phrase& phrase) {
  if (phrase.signs != "?") return;
  refuse_line(phrase.line(), quote(find(phrase.tokens, "lr")->text) +
                                 " may mean the heavier or the lighter pan; write < or >");
}

Legend legend_in(Tokens tokens) { return grammar::Scanner(tokens).legend(); }

}  // namespace assay::formats
