#include "tools/formats/strings/text_file.hpp"

#include <iconv.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <memory>

#include "assay/errors.hpp"
#include "engine/base/watch.hpp"

namespace assay::formats {
namespace {

// Notepad, PowerShell and Excel save "Unicode text" as UTF-16.
std::string from_utf16(std::string bytes) {
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<std::intptr_t>(converter) != -1) {
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
  }
  if (in_left > 0) throw BadInput("its UTF-16 cannot be read; save it as UTF-8");
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

std::string read_text_file(const std::string& path,
                           const std::function<void(std::string_view)>& check_size) {
  const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"), close);
  if (!file) throw BadInput(std::strerror(errno));
  std::string text;
  std::string chunk(std::size_t{1} << 16, '\0');
  for (pollfd input{fileno(file.get()), POLLIN, 0};;) {
    Watch::poll();
    constexpr int kPatienceMilliseconds = 20;
    if (::poll(&input, 1, kPatienceMilliseconds) <= 0) continue;
    const ssize_t got = read(input.fd, chunk.data(), chunk.size());
    if (got < 0) throw BadInput(std::strerror(errno));
    if (got == 0) break;
    text.append(chunk, 0, got);
    check_size(text);
  }
  const bool utf16 = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  if (utf16) text = from_utf16(std::move(text));
  return text;
}

std::string name_of_file(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string_view without_mark(std::string_view text) {
  constexpr std::string_view kUtf8Mark = "\uFEFF";
  return text.starts_with(kUtf8Mark) ? text.substr(kUtf8Mark.size()) : text;
}

}  // namespace assay::formats
