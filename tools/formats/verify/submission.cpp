#include "tools/formats/verify/submission.hpp"

#include <fmt/format.h>

#include <boost/interprocess/streams/bufferstream.hpp>
#include <sstream>

#include "assay/errors.hpp"
#include "tools/formats/recipes/recipe_draft.hpp"
#include "tools/formats/recipes/recipe_reader.hpp"
#include "tools/formats/rules/puzzle_reader.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/text_file.hpp"
#include "tools/formats/strings/typography.hpp"
#include "tools/formats/verify/echo.hpp"
#include "tools/formats/verify/json_draft.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

// A typed plan may start with a brace too, but not with a brace and a quote.
bool is_json(std::string_view text) {
  text = without_mark(text);
  for (const char expected : {'{', '"'}) {
    const std::size_t next = text.find_first_not_of(" \t\r\n");
    if (next == std::string_view::npos || text[next] != expected) return false;
    text.remove_prefix(next + 1);
  }
  return true;
}

// Other JSON is read as lists of coins.
bool is_a_result(std::string_view text) {
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  return is_json(text) &&
         (has("\"strategy\"") || has("\"format\"") || has("\"puzzle\"") ||
          ((has("\"plan\"") || has("\"demonstration\"")) && has("\"left\"")) ||
          text.size() > kMaxTypedBytes ||
          text.find_first_of("0123456789ABab") == std::string_view::npos || !has("]"));
}

void check_size(std::string_view text) {
  if (text.size() > kMaxJsonBytes) {
    throw BadInput(fmt::format("JSON may have at most {} MiB; assay-check takes any size",
                               kMaxJsonBytes >> 20));
  }
  if (text.size() > kMaxTypedBytes && !is_json(text)) {
    throw BadInput(fmt::format("a typed strategy may have at most {} MiB", kMaxTypedBytes >> 20));
  }
}

// Runs `read`, and puts the file's name before any complaint.
template <typename Read>
auto naming_file(const std::string& path, const Read& read) {
  try {
    return read();
  } catch (const BadInput& error) {
    throw UnreadableFile(name_of_file(path), error.what());
  }
}

// Empty where they are the rules that count.
std::string own_rules_text(const Statement& stated, const Rules& rules) try {
  const std::string own = describe(rules_from(Arguments({}, {}), stated));
  return own == describe(rules) ? "" : "The file is for other rules than those given. " + own;
} catch (const BadInput& refusal) {
  return fmt::format("The file's own rules are set aside, and state no puzzle: {}.",
                     refusal.what());
}

Submission read_as_written(const std::string& text, const std::string& path,
                           const Arguments& arguments) {
  const std::optional<Budget> budget = budget_from(arguments);
  if (is_a_result(text)) {
    JsonDraft json = naming_file(path, [&] { return read_json_draft(without_mark(text)); });
    boost::interprocess::ibufferstream in(text.data(), text.size());
    const Statement stated =
        json.has_puzzle ? naming_file(path, [&] { return read_puzzle(in).stated; }) : Statement{};
    const Rules rules = rules_from(arguments, stated);
    read_answers_for(rules.goal, json.draft);
    return {rules, budget ? budget : json.budget, std::move(json.draft), "",
            json.has_puzzle ? own_rules_text(stated, rules) : ""};
  }
  const Rules rules = rules_from(arguments);
  const std::optional<std::string> reading = arguments.text("dashes");
  const Dashes dashes = !reading            ? Dashes::unstated
                        : reading == "pair" ? Dashes::pair
                                            : Dashes::range;
  try {
    if (text.find('\0') != text.npos)
      throw BadInput("this is not a text file; save it as text or CSV");
    if (text.find("\"assay-result\"") != text.npos)
      throw BadInput("a JSON result must have nothing before its first {");
    std::string plain = plain_text(text);
    const std::optional<Recipe> recipe = read_recipe(plain, rules);
    return {rules, budget, recipe ? draft_of(*recipe, rules) : read_typed(text, rules, dashes),
            std::move(plain)};
  } catch (const NotUnderstood& refusal) {
    const NamedCoins named(refusal.draft.names);
    std::ostringstream understood;
    write_draft(understood, refusal.draft, rules, refusal.doubts);
    throw UnreadableFile(name_of_file(path), refusal.what(), understood.str());
  } catch (const BadInput& error) {
    throw UnreadableFile(name_of_file(path), error.what());
  }
}

}  // namespace

Option dashes_option() {
  return {.name = "dashes",
          .value = "READING",
          .help = "Read 3-5 as the range 3 4 5, or as the pair 3 5.",
          .choices = {"range", "pair"}};
}

std::string read_strategy_file(const std::string& path) {
  return naming_file(path, [&] { return read_text_file(path, check_size); });
}

Submission submission_in(const std::string& text, const std::string& path,
                         const Arguments& arguments) {
  naming_file(path, [&] { check_size(text); });
  Submission submission = read_as_written(text, path, arguments);
  if (submission.draft.names.letters.empty() && arguments.has("letters"))
    submission.draft.names = names_from(arguments, submission.rules);
  return submission;
}

}  // namespace assay::formats
