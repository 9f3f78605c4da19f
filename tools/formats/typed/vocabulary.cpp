#include "tools/formats/typed/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <map>
#include <unordered_map>

#include "tools/formats/strings/numbers.hpp"

namespace assay::formats {
namespace {

// A word may be left out only if no sentence of a strategy means anything else without it.
constexpr auto kVocabulary = std::to_array<std::pair<char, std::string_view>>({
    // clang-format off
    {',', ", + & and plus"}, {'-', "-"}, {'~', ".. to through thru dots ldots"}, {':', ":"},
    {'(', "( [ {"}, {')', ") ] }"}, {'.', ". ; ! ?"}, {'<', "<"}, {'=', "="}, {'>', ">"},
    {'v', "v vs versus against opposite"}, {'|', "| /"}, {'y', "with"}, {'a', "than as"},
    {'w', "weigh compare put place try test weighed compared comparing balancing placing putting"},
    {'l', "left lhs"}, {'r', "right rhs"}, {'o', "other"}, {'O', "else otherwise"},
    {'H', "heavy heavier more heaviest"}, {'L', "light lighter less lightest"},
    {'D', "down sinks sink sinking sank falls fall fell drops drop dropped lower dip dips descend descends"},
    {'U', "up rises rise rising rose higher lift lifts ascends"},
    {'E', "balanced balance balances equal equals even level same tie tied ties match matches "
          "equally equilibrium agree flat"},
    {'X', "unbalanced unequal uneven imbalanced tips tip tipped tilts tilt tilted leans differ movement"},
    {'N', "not no don't doesn't isn't aren't can't cannot won't didn't dont doesnt"},
    {'i', "if when whenever suppose say assume assuming elif should provided"},
    {'t', "then so therefore thus hence means meaning implies gives because since"},
    {'F', "fake fakes counterfeit odd false bad culprit defective dud impostor forged forgery phony"},
    {'G', "genuine real good normal true standard reference fine ok"},
    {'h', "or either among amongst of may might could maybe possibly suspect suspects candidates "
          "between contain contains look only doubt leaves"},
    {'q', "aside off out unweighed unused leave leaving table"},
    {'e', "rest remaining others middle except unless without besides beside never nor "
          "until instead alternatively but twice sign signs arrow symbols"},
    {'m', "symmetric symmetrical symmetrically symmetry mirror mirrored mirrors similarly similar "
          "likewise analogous analogously wlog generality versa swapped reversed inverted swap "
          "swapping exchange exchanged exchanging interchanged switched"},
    {'P', "step weighing round turn trial measurement weighting comparison"},
    {'K', "case outcome result possibility scenario option branch"}, {'Q', "group set pile stack"},
    {'f', "first second third fourth fifth sixth last final"},
    {'u', "one two three four five six seven eight nine ten eleven twelve"},
    {'x', "all each every enough different distinct unique pattern patterns results outcomes cases "
          "possibilities possible ways weighings steps groups time times total most worst back why "
          "hope helps thanks thank cheers regards qed puzzle problem works work solved easy covers "
          "together exhausts needed need note notes remark remarks comment comments there's here's"},
    {' ', "the an is are was were be it it's its that that's this they they're theyre them these "
          "those both we you i we'll you'll there must has have had do does did too on in at for from "
          "by after go goes went going stays stay remains remain shows show yields comes get weighs "
          "now next again also just still any known know number answer pan pans side sides scale "
          "scales hand plate tray end towards toward print return output # ' let let's lets us me "
          "my our your please would will shall start begin take use finally lastly simply "
          "carefully always clearly obviously certainly definitely indeed really actually see "
          "tell tells find finds found determine determines identify reveals learn whether which whichever what "
          "want stop done solution strategy plan conclusion depending while whereas"}
    // clang-format on
});

// A word that means something else beside certain others. An empty list takes any word.
struct Idiom {
  std::string_view before, word, after;
  char tag;
};
constexpr std::string_view kPans = "side pan plate tray";
constexpr auto kIdioms = std::to_array<Idiom>({
    // clang-format off
    {"the pan", "balance", "", ' '}, {"a", "balance", "and , .", ' '}, {"", "balance", "scale scales", ' '},
    {"vs", ".", "", ' '}, {"balance balances even evens one find", "out", "", ' '}, {"of off", "balance", "", 'X'},
    {"", "out off", "of balance", ' '}, {"out", "of", "balance the", ' '}, {"", "one", "of", ' '},
    {"if", "one", "of", 'o'}, {"one", "of", "them", ' '}, {"", "possible", "fake fakes suspects", 'h'},
    {"odd heavy light heavier lighter fake bad the that this which", "one one's", "", ' '},
    {"do repeat exactly", "the", "same", 'm'}, {"", "same", "way logic procedure thing but idea", 'm'},
    {"same", "way logic procedure thing but idea", "", 'm'}, {"as", "above before", "", 'm'},
    {"", "same", "weight size", 'x'}, {"", "set", "of", 'x'}, {"", "set", "aside", ' '}, {"your my", "hand", "", 'q'}, {",", "but", "", ' '}, {"", "or", "if", ' '}, {"if", "instead", "", ' '},
    {"", "left", "over out aside off with behind", 'q'}, {"one", kPans, "", 'o'},
    {"first", "side pan", "", 'l'}, {"second", "side pan", "", 'r'}, {"", "one first second", kPans, ' '},
    {"ends end", "up", "", ' '}, {"the", "two", "is are pans sides", ' '}, {"start begin", "with", "", ' '},
    {"", "against", "each", ' '}, {"against", "each", "", ' '}, {"each", "other", "", ' '}, {"on", "a", "tie balance", 'i'},
    {"", "weigh weighed", "more less equal", ' '}, {"they both pans sides", "weigh", "", ' '},
    {"", "to", "the left right step weighing see find tell determine learn", ' '}, {"equal equals", "to", "", 'a'},
    {"is be it's lies", "in", "", 'h'}, {"is be", "in", "balance", ' '}, {"in", "case", "", 'i'},
    {"not isn't aren't no", "symmetric symmetrical symmetry similar analogous mirrored", "", 'e'},
    {"heavy light heavier lighter", "group set pile", "", ' '}, {"the", "next", "one", 'e'}, {"", "next", "to", 'e'}, {"", "once as", "more again well", ' '}, {"once", "more", "", ' '},
    {"as", "well", "", ' '}, {"", "else", "if", ' '}, {"see shows tell tells know learn check you us out", "if", "", ' '},
    {kPans, "with holding containing", "", 'Y'}, {kPans, "of", "the", ' '},
    {"unbalanced tips tilts", "with", "", ' '}, {"", "more", "heavy light", ' '}, {"", "less", "heavy light", 'e'},
    {"if should when and", "neither", "", 'Z'}, {"", "neither", "? : ,", 'Z'},
    {"weigh compare weighing", "it", "against vs v with", 'g'}
    // clang-format on
});

std::string in_small_letters(const Token& token) {
  return boost::to_lower_copy(std::string(token.text), std::locale::classic());
}

void look_up_alone(Token& token) {
  static const auto entries = [] {
    std::unordered_map<std::string, std::pair<char, Coins>> all;
    for (const auto& [tag, words] : kVocabulary) {
      Coins rank = 0;
      for (const std::string_view word : pieces(words, " ")) all[std::string(word)] = {tag, ++rank};
    }
    return all;
  }();
  const auto entry = entries.find(token.text.starts_with("..") ? ".." : in_small_letters(token));
  if (entry != entries.end()) std::tie(token.tag, token.value) = entry->second;
  if (token.text.size() > 1 && token.text.ends_with('>')) token.tag = 't';
}

// The same for "ruby" and "rubies", and for "stone" and "stones".
std::string stem_of(const Token& word) {
  std::string stem = in_small_letters(word);
  return stem.erase(stem.find_last_not_of("iesy") + 1);
}

}  // namespace

Nouns::Nouns(std::span<const std::string_view> lines) {
  std::map<std::string, std::pair<int, std::string>> found;  // the evidence, and a singular
  found["ball"].first = found["marbl"].first = 2;
  for (const std::string_view line : lines) {
    std::vector<Token> words = tokenise(line.substr(0, 1000), 0);
    std::erase_if(words, [](const Token& word) { return word.is("# . the number"); });
    words.insert(words.begin(), 2, Token{});
    words.resize(words.size() + 2);
    std::ranges::for_each(words, look_up_alone);
    const auto coin = [](const Token& word) { return word.tag == 'n' || word.letter(); };
    for (auto at = words.begin() + 2; at + 2 != words.end(); ++at) {
      if (!at->unknown() || at->text.size() < 3 || at->text[0] < 'A' || at->text[0] > 'z') continue;
      const bool plural = at->text.ends_with('s');
      const bool before_a_coin = coin(at[1]) && at[1].tag != 'v';
      const bool on_a_pan = at[at[-1].unknown() ? -2 : -1].among("wvy") &&
                            (before_a_coin || (at[1].unknown() && at[2].tag == 'n'));
      const auto after_the = [&](auto word) {
        return std::string_view(line.begin(), word->text.begin()).ends_with("the ");
      };
      const bool counted =
          at[-1].among("nu") || (before_a_coin && (at[-1].text.empty() || after_the(at)));
      const bool sure =
          on_a_pan ||
          (plural ? counted : at[-1].among("FHL") && at[-2].is("is") && after_the(at - 1));
      auto& [evidence, singular] = found[stem_of(*at)];
      evidence += sure ? 2 : before_a_coin && (at[2].is("is") || at[2].tag == 'v') ? 1 : 0;
      if (before_a_coin && !plural) singular = in_small_letters(*at);
    }
  }
  for (const auto& [stem, noun] : found) {
    if (noun.first >= 2) stems_.insert(stem);
    if (noun.first >= 2 && !noun.second.empty()) singular_ = noun.second;
  }
}

bool Nouns::contain(const Token& word) const {
  return word.unknown() && word.text.size() > 2 && stems_.contains(stem_of(word));
}

void look_up(std::span<Token> tokens, const Nouns& nouns) {
  for (Token& token : tokens) {
    look_up_alone(token);
    token.noun = nouns.contain(token);
    if (token.noun) token.tag = ' ';
  }
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    for (const auto& [before, word, after, tag] : kIdioms) {
      if (tokens[at].among("n,")) break;
      if (tokens[at].is(word) && (before.empty() || (at > 0 && tokens[at - 1].is(before))) &&
          (after.empty() || (at + 1 < tokens.size() && tokens[at + 1].is(after))))
        tokens[at].tag = tag;
    }
  }
}

}  // namespace assay::formats
