// Text from a user must not drive the terminal that shows it.
#pragma once

#include <string>
#include <string_view>

namespace assay::formats {

// Control characters, direction overrides and bytes that are not UTF-8 become escapes like \x1b.
std::string printable(std::string_view text);

bool is_utf8(std::string_view text);

// As printable(), in single quotes, and cut short when it is long.
std::string quote(std::string_view text);

// A path is never cut short: its end matters most.
std::string quote_path(std::string_view path);

// Prints "assay: MESSAGE" on standard error, as one printable line, unless it has done so already.
void report(std::string_view message);

// While it lives, this thread's reports are added to `lines` instead.
class KeptReports {
 public:
  explicit KeptReports(std::string& lines) { lines_ = &lines; }
  KeptReports(const KeptReports&) = delete;
  KeptReports& operator=(const KeptReports&) = delete;
  ~KeptReports() { lines_ = nullptr; }

 private:
  friend void report(std::string_view message);
  static inline thread_local constinit std::string* lines_ = nullptr;
};

}  // namespace assay::formats
