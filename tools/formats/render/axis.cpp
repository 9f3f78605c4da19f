#include "tools/formats/render/axis.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace assay::formats {

Axis::Axis(Range values, int first_pixel, int last_pixel)
    : values_(values),
      first_pixel_(first_pixel),
      last_pixel_(last_pixel),
      logarithmic_(values.high > 200 * std::max<Coins>(1, values.low)) {}

// On a logarithmic axis, 0 stands a little below 1.
double Axis::place(Coins value) const {
  if (!logarithmic_) return static_cast<double>(value - values_.low);
  return std::log(std::max(static_cast<double>(value), 0.3));
}

int Axis::pixel(Coins value) const {
  const double span = place(values_.high) - place(values_.low);
  const double share = span > 0 ? (place(value) - place(values_.low)) / span : 0.5;
  return first_pixel_ + static_cast<int>(std::lround(share * (last_pixel_ - first_pixel_)));
}

std::vector<Coins> Axis::ticks(int room) const {
  const Coins most = std::max(2, std::abs(last_pixel_ - first_pixel_) / room);
  std::vector<Coins> ticks;
  if (logarithmic_) {
    for (Coins tick = 0; tick <= values_.high; tick = std::max<Coins>(1, 10 * tick)) {
      const bool fits = ticks.empty() || std::abs(pixel(tick) - pixel(ticks.back())) >= room;
      if (tick >= values_.low && fits) ticks.push_back(tick);
    }
    return ticks;
  }
  Coins step = 1;
  for (int turn = 0; (values_.high - values_.low) / step > most; ++turn) {
    step = turn % 3 == 1 ? step / 2 * 5 : step * 2;  // 1, 2, 5, 10
  }
  for (Coins tick = (values_.low + step - 1) / step * step; tick <= values_.high; tick += step)
    ticks.push_back(tick);
  return ticks;
}

std::string Axis::label(Coins tick) const {
  constexpr std::array kRaised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text = std::to_string(tick);
  if (!logarithmic_ || tick < 10'000) return text;
  const std::size_t power = text.size() - 1;
  return std::string("10") + (power > 9 ? kRaised.at(power / 10) : "") + kRaised.at(power % 10);
}

}  // namespace assay::formats
