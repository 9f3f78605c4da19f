// The colours of the pictures. They only repeat what words and shapes say.
#pragma once

#include <string_view>

#include "tools/formats/render/outline.hpp"

namespace assay::formats {

struct Paint {
  std::string_view fill;
  std::string_view stroke;
};

inline constexpr std::string_view kInkColour = "#1f2933";
inline constexpr std::string_view kFaintColour = "#5b6773";
inline constexpr std::string_view kRuleColour = "#9aa5b1";

inline constexpr Paint kWhitePaint{"#ffffff", kFaintColour};
inline constexpr Paint kGreyPaint{"#f0f2f5", kFaintColour};
inline constexpr Paint kBluePaint{"#dbe8fa", "#2f5fa3"};
inline constexpr Paint kAmberPaint{"#fdf0cf", "#9a6a08"};
inline constexpr Paint kGreenPaint{"#cfeedb", "#1b6b40"};
inline constexpr Paint kRedPaint{"#fbdad5", "#ad2f1e"};

// Heavy answers are blue, light ones amber, and all others green.
inline Paint paint_of(const Stage& stage) {
  if (stage.missing || stage.faulty) return kRedPaint;
  if (stage.label.ends_with(kBlank)) return kWhitePaint;
  if (stage.asks) return stage.folded ? kWhitePaint : kGreyPaint;
  const bool heavy = !stage.answer.heavy.empty() || stage.answer.direction == Direction::heavy;
  const bool light = !stage.answer.light.empty() || stage.answer.direction == Direction::light;
  return heavy == light ? kGreenPaint : heavy ? kBluePaint : kAmberPaint;
}

}  // namespace assay::formats
