// All that Python calls, through ctypes. A string that is returned lasts until that function is
// called again, for the same session or else on the same thread.
#include <fmt/format.h>

#include "engine/base/joined.hpp"
#include "engine/games/table.hpp"
#include "tools/assay/options/help.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/unicode.hpp"
#include "tools/python/native/session.hpp"

namespace assay::python {
namespace {

using formats::json_string;

std::string declaration_of(const formats::Option& option) {
  std::vector<std::string> choices(option.choices.size());
  std::ranges::transform(option.choices, choices.begin(), json_string);
  return fmt::format(R"("{}":{{"value":{},"help":{},"choices":[{}],"repeatable":{},"file":{}}})",
                     option.name, json_string(option.value), json_string(option.help),
                     joined(choices, ","), option.repeatable,
                     option.role != formats::FileRole::none);
}

std::string declarations() {
  std::vector<std::string> each;
  for (const cli::Command& command : commands()) {
    std::vector<std::string> options;
    for (const formats::OptionGroup& group : command.options)
      std::ranges::transform(group.options, std::back_inserter(options), declaration_of);
    each.push_back(fmt::format(R"("{}":{{{}}})", command.name, joined(options, ",")));
  }
  return fmt::format(R"({{"version":"{}","most_cells":{},"commands":{{{}}}}})", cli::version(),
                     games::kMaxCells, joined(each, ","));
}

}  // namespace

extern "C" {

Session* assay_open() { return new Session; }
void assay_close(Session* session) { delete session; }

// The words are separated by NUL. A patience of 0 is endless. Returns -1 if it was interrupted.
int assay_ask(Session* session, const char* words, std::size_t size, int patience_ms) {
  const auto split = formats::pieces({words, size}, {"\0", 1});
  session->caller.begin(patience_ms > 0 ? std::optional(std::chrono::milliseconds(patience_ms))
                                        : std::nullopt);
  const int status = session->ask({split.begin(), split.end()});
  return session->caller.was_interrupted() ? -1 : status;
}

const char* assay_output(Session* session) { return session->caller.output.c_str(); }
const char* assay_messages(Session* session) { return session->messages.c_str(); }

// These two are for another thread, while the session works.
void assay_interrupt(Session* session) { session->caller.interrupt(); }
const char* assay_progress(Session* session) {
  static thread_local std::string line;
  line = session->caller.progress();
  return line.c_str();
}

const char* assay_name_in(const char* text) {
  static thread_local std::string name;
  name = formats::name_in(text);
  return name.c_str();
}

const char* assay_declarations() {
  static const std::string json = declarations();
  return json.c_str();
}

}  // extern "C"

}  // namespace assay::python
