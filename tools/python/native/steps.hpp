#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "assay/strategy.hpp"
#include "tools/formats/named/place.hpp"

namespace assay::python {

// The steps of a strategy that Python has walked to. Each is told as JSON: its `number` and
// `cases`, and either its `answer`, or the members of its test and the `outcomes` that can occur.
class Steps {
 public:
  using Step = std::variant<Node, formats::PlacePtr>;

  std::string add(Step step);

  // Else null, if no case gives that outcome; or "no outcome", if the test has none such.
  std::string add_child(std::size_t number, std::string_view outcome);

 private:
  std::vector<Step> steps_;
};

}  // namespace assay::python
