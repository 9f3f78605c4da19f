#pragma once

namespace assay::formats {}

// The command only reads options and files, and calls the libraries for all else.
namespace assay::cli {
using namespace formats;
}
