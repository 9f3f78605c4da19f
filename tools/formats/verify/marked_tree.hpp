#pragma once

#include "tools/formats/render/outline.hpp"
#include "tools/formats/verify/submission.hpp"

namespace assay::formats {

// The tree as it was written, with each fault marked. Of a large one, the branches without a fault
// are folded. A plan becomes a tree.
Outline marked_tree(const Submission& submission);

}  // namespace assay::formats
