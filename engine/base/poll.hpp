#pragma once

#include <functional>

namespace assay {

// Called now and then during long work, which it may end by throwing.
using Poll = std::function<void()>;

}  // namespace assay
