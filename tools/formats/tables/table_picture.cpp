// A column for each number of coins, and a row for each budget and number of references. A wide
// table is cut into bands.
#include "tools/formats/tables/table_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tools/formats/render/canvas.hpp"
#include "tools/formats/tables/headings.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr int kTileSize = 28;
constexpr int kTileGap = 4;
constexpr int kWidestBand = 900;
constexpr int kLeastGridWidth = 645;

struct Tile {
  std::string_view meaning;
  Paint paint;
  std::string_view glyph;  // path data, from the middle of the tile
};

Tile tile_of(Reason reason) {
  switch (reason) {
    case Reason::found:
      return {"feasible", kGreenPaint, "m-6 0l4 5l8 -10"};
    case Reason::counting:
      return {"impossible by counting", kGreyPaint, "m-2 -7l-2 14m8 -14l-2 14m-8 -10h13m-14 6h13"};
    case Reason::search:
      return {"impossible by search", kRedPaint, "m-5 -5l10 10m0 -10l-10 10"};
    case Reason::parity:
      return {"impossible by parity", kAmberPaint, "m0 -6l7 12h-14z"};
    case Reason::inseparable:
      return {"impossible: no answer fits", kBluePaint, "m-6 -3h12m-12 6h12"};
    case Reason::uses:
      return {"impossible: uses run out", kBluePaint, "m-5 -6h10l-10 12h10z"};
    case Reason::stopped:
      break;
  }
  return {"unknown", kWhitePaint, "m-4 -3c0 -5 8 -5 8 0c0 3 -4 2 -4 6m0 4v0.1"};
}

void paint_tile(Canvas& canvas, Point middle, Reason reason) {
  const Tile tile = tile_of(reason);
  const bool open = reason == Reason::stopped;
  canvas.box({middle.x - kTileSize / 2, middle.y - kTileSize / 2}, {kTileSize, kTileSize}, 5,
             {tile.paint.fill, open ? tile.paint.stroke : "none"}, open);
  canvas.stroke(middle, tile.glyph, tile.paint.stroke, reason == Reason::counting ? 1.5 : 2.25);
}

struct PictureRow {
  Budget budget;
  Amount reference;
  std::string label;
};

std::vector<PictureRow> picture_rows(const Table& table) {
  std::vector<PictureRow> rows;
  for (const Amount column : table.columns()) {
    std::string references = references_heading(table, column);
    if (!references.empty() && column == Amount{}) references = "no reference";
    for (const Budget budget : table.budgets) {
      rows.push_back(
          {budget, column, with_detail(counted(budget, weighing_noun(table.rules)), references)});
    }
  }
  return rows;
}

// The four main kinds of cell, and any other that the table has. Returns where it ends.
int paint_legend(Canvas& canvas, const Table& table, int top, int width) {
  std::set<Reason> reasons{Reason::found, Reason::counting, Reason::search, Reason::stopped};
  for (const Cell& cell : table.cells) reasons.insert(cell.reason);
  constexpr int kItemWidth = 215;
  const int across = width / kItemWidth;
  int item = 0;
  for (const Reason reason : reasons) {
    const Point middle{kCanvasMargin + item % across * kItemWidth + kTileSize / 2,
                       top + item / across * (kTileSize + 6) + kTileSize / 2};
    paint_tile(canvas, middle, reason);
    canvas.text({middle.x + kTileSize / 2 + 8, middle.y}, tile_of(reason).meaning);
    ++item;
  }
  return top + (item + across - 1) / across * (kTileSize + 6);
}

}  // namespace

void write_table_svg(std::ostream& out, const Table& table) {
  const std::vector<PictureRow> rows = picture_rows(table);
  int labels = 0;
  for (const PictureRow& row : rows) labels = std::max(labels, text_width(row.label));
  const int pitch =
      std::max(kTileSize, text_width(std::to_string(table.coins.back()), 12) + 4) + kTileGap;
  const int across = std::min(kWidestBand / pitch, static_cast<int>(table.coins.size()));
  const int width = std::max(labels + 10 + across * pitch, kLeastGridWidth);
  const int label_end = kCanvasMargin + labels;

  Canvas canvas;
  const std::string title = caption_of(table);
  int top = canvas.paragraph(kCanvasMargin - 4, width, title, {.size = 15, .bold = true});
  for (std::size_t first = 0; first < table.coins.size(); first += across) {
    const auto band =
        std::span(table.coins)
            .subspan(first, std::min<std::size_t>(across, table.coins.size() - first));
    const auto middle_of = [&](const Coins& coins) {
      return label_end + 10 + static_cast<int>(&coins - band.data()) * pitch + pitch / 2;
    };
    top += 24;
    canvas.text({label_end, top}, "N", {.size = 12, .anchor = "end", .colour = kFaintColour});
    for (const Coins& coins : band) {
      canvas.text({middle_of(coins), top}, std::to_string(coins), {.size = 12, .anchor = "middle"});
    }
    top += 10;
    for (const PictureRow& row : rows) {
      const int level = top + (kTileSize + kTileGap) / 2;
      canvas.text({label_end, level}, row.label, {.anchor = "end"});
      for (const Coins& coins : band) {
        const Cell* cell = table.find(coins, row.reference.at(coins), row.budget);
        if (cell != nullptr) paint_tile(canvas, {middle_of(coins), level}, cell->reason);
      }
      top += kTileSize + kTileGap;
    }
  }
  canvas.stroke({kCanvasMargin, top + 16}, fmt::format("h{}", width), "#d9dee4", 1);
  top = paint_legend(canvas, table, top + 32, width);
  if (std::ranges::count(table.cells, Verdict::unknown, &Cell::verdict) > 0) {
    top = canvas.paragraph(top, width, cut_short_line(), {.colour = kFaintColour});
  }
  canvas.write(out, {width + 2 * kCanvasMargin, top + kCanvasMargin - 6}, title);
}

}  // namespace assay::formats
