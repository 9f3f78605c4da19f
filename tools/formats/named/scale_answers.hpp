// Answers on other scales, as they are typed or stand in JSON.
#pragma once

#include <optional>
#include <string_view>

#include "assay/answer.hpp"
#include "tools/formats/json/document.hpp"

namespace assay::formats {

// As to_text() writes it. Nothing unless every word is understood.
std::optional<Answer> parse_answer(std::string_view text, const Rules& rules);

// Throws BadInput.
Answer answer_in_json(const Field& field, const Rules& rules);

}  // namespace assay::formats
