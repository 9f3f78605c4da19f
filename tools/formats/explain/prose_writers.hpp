#pragma once

#include <string>

#include "tools/formats/explain/prose.hpp"

namespace assay::formats {

// Wrapped for a terminal, with indented tables.
std::string to_text(const Prose& prose);

std::string to_markdown(const Prose& prose);

// For the body of a document. With `has_names`, no two signs merge into one.
std::string to_latex(const Prose& prose, bool has_names);

// The members "lemmas" and "text", each after a comma.
std::string json_members(const Prose& prose);

}  // namespace assay::formats
