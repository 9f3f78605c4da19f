#pragma once

#include <ostream>

#include "assay/table.hpp"
#include "tools/formats/options/format.hpp"

namespace assay::formats {

void write_table_csv(std::ostream& out, const Table& table);
void write_table_json(std::ostream& out, const Table& table);

// A row for each number of coins. `format` is text, Markdown or LaTeX.
void write_table_grid(std::ostream& out, const Table& table, Format format);

}  // namespace assay::formats
