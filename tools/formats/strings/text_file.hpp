#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace assay::formats {

// A file in UTF-8, or in UTF-16 with its mark, as UTF-8. "-" is standard input. `check_size` sees
// the bytes so far, so an endless input can be refused. Throws BadInput, without the name of the
// file.
std::string read_text_file(const std::string& path,
                           const std::function<void(std::string_view)>& check_size);

std::string name_of_file(const std::string& path);

// Without a byte-order mark.
std::string_view without_mark(std::string_view text);

}  // namespace assay::formats
