// In place of tools/formats/games/csv.cpp: the page has d3-dsv, as libcsv comes only compiled.
#include "tools/formats/games/csv.hpp"

#include <emscripten.h>

#include <string>

#include "engine/base/watch.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/web/wasm/host.hpp"

// Writes the rows with a 0 after each, and a byte that UTF-8 never has between their cells. A last
// row of its own shows that no quote was left open.
// clang-format off
EM_JS(int, cut_into_cells, (int from, int bytes, int separator, int into), {
  const text = new TextDecoder().decode(HEAPU8.subarray(from, from + bytes));
  const encoder = new TextEncoder();
  let end = into;
  globalThis["d3"]["dsvFormat"](String.fromCharCode(separator))["parseRows"](text, (cells) => {
    for (const cell of cells) {
      end += encoder.encodeInto(cell, HEAPU8.subarray(end, into + bytes + 2)).written;
      HEAPU8[end++] = 255;
    }
    HEAPU8[end - 1] = 0;
  });
  return end - into;
});
// clang-format on

bool assay::formats::read_csv(std::string_view text, char separator, const VisitRow& visit) {
  constexpr std::string_view kLastRow = "end";
  const std::string whole = std::string(text).append("\n").append(kLastRow);
  std::string cut(whole.size() + 2, '\0');
  cut.resize(cut_into_cells(web::address(whole.data()), static_cast<int>(whole.size()), separator,
                            web::address(cut.data())) -
             1);
  const std::vector<std::string_view> rows = pieces(cut, {"\0", 1});
  for (const std::string_view row : std::span(rows).first(rows.size() - 1)) {
    Watch::count(row.size());
    if (!visit(pieces(row, "\xFF"))) return true;
  }
  return rows.back() == kLastRow;
}
