// The two tilts of a weighing are often mirror images, so that one branch serves for both.
#pragma once

#include "assay/draft.hpp"

namespace assay {

// Whether what is known after one tilt turns into what is known after the other when the coins of
// the two `pans` are exchanged; or without them, when heavy and light are.
bool are_mirror_images(const Knowledge& one, const Knowledge& other,
                       const std::optional<Weighing>& pans);

// Adds such an image of the branch at `source`, as written on `line`, and returns its entry.
// Throws BadInput when the draft grows too large.
int add_mirror_image(Draft& draft, int source, const std::optional<Weighing>& pans, int line);

}  // namespace assay
