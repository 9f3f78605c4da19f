#include "tools/formats/games/csv.hpp"

#include <csv.h>

#include <exception>
#include <memory>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "engine/base/watch.hpp"

namespace assay::formats {
namespace {

// What libcsv calls back. No exception may pass through it.
struct CsvRows {
  const VisitRow& visit;
  std::string bytes{};
  std::vector<std::size_t> ends{};
  std::vector<std::string_view> cells{};
  int last_ending = 0;
  bool wanted = true;
  std::exception_ptr error{};

  template <class Work>
  void guarded(const Work& work) noexcept {
    try {
      if (wanted) work();
    } catch (...) {
      error = std::current_exception();
      wanted = false;
    }
  }

  static void end_cell(void* text, std::size_t size, void* self) {
    auto& rows = *static_cast<CsvRows*>(self);
    rows.guarded([&] {
      const std::size_t begin = rows.ends.empty() ? 0 : rows.ends.back();
      if (rows.bytes.size() < begin + size) rows.bytes.resize(2 * (begin + size));
      for (std::size_t at = 0; at < size; ++at)
        rows.bytes[begin + at] = static_cast<const char*>(text)[at];
      rows.ends.push_back(begin + size);
    });
  }

  static void end_row(int ending, void* self) {
    auto& rows = *static_cast<CsvRows*>(self);
    if (std::exchange(rows.last_ending, ending) == '\r' && ending == '\n' && rows.ends.empty())
      return;
    rows.guarded([&] {
      rows.cells.clear();
      for (std::size_t begin = 0; const std::size_t end : rows.ends)
        rows.cells.emplace_back(&rows.bytes[begin], end - begin), begin = end;
      rows.wanted = rows.visit(rows.cells);
      rows.ends.clear();
    });
  }
};

}  // namespace

bool read_csv(std::string_view text, char separator, const VisitRow& visit) {
  constexpr std::size_t kChunk = 1 << 12;
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  CsvRows rows{visit};
  for (std::size_t at = 0; at < text.size() && rows.wanted; at += kChunk) {
    Watch::count(kChunk);
    const std::string_view chunk = text.substr(at, kChunk);
    if (csv_parse(&parser, chunk.data(), chunk.size(), CsvRows::end_cell, CsvRows::end_row, &rows) <
        chunk.size())
      throw std::bad_alloc();
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const bool closed =
      !rows.wanted || csv_fini(&parser, CsvRows::end_cell, CsvRows::end_row, &rows) == 0;
  if (rows.error) std::rethrow_exception(rows.error);
  return closed;
}

}  // namespace assay::formats
