#include "tools/assay/json/plan_writer.hpp"

#include <string>
#include <utility>

#include "engine/play/decoding.hpp"
#include "tools/assay/json/export_meter.hpp"
#include "tools/assay/json/values.hpp"

namespace assay::cli {
namespace {

class PlanWriter {
 public:
  PlanWriter(std::ostream& out, const Plan& plan, const Knowledge& start, const Poll& poll)
      : out_(out), plan_(plan), poll_(poll), meter_(start) {}

  void write_weighings() {
    for (const Weighing& weighing : plan_) {
      meter_.count(weighing);
      std::string pans;
      append_pans(pans, weighing, poll_);
      next_item() << '{' << pans << '}';
    }
    first_item_ = true;
  }

  void write_decoding(const Knowledge& start) {
    decode(plan_, start, poll_, [&](std::span<const Outcome> outcomes, const Answer& answer) {
      meter_.count(answer);
      next_item() << R"({"outcomes":")";
      for (const Outcome outcome : outcomes) out_ << symbol(outcome);
      out_ << R"(","answer":)" << to_json(answer) << '}';
      return true;
    });
  }

 private:
  std::ostream& next_item() {
    return out_ << (std::exchange(first_item_, false) ? "\n    " : ",\n    ");
  }

  std::ostream& out_;
  const Plan& plan_;
  const Poll& poll_;
  ExportMeter meter_;
  bool first_item_ = true;
};

}  // namespace

void write_plan_json(std::ostream& out, const Plan& plan, const Knowledge& start,
                     std::string_view prefix, const Poll& poll) {
  PlanWriter writer(out, plan, start, poll);
  out << '"' << prefix << R"(plan": [)";
  writer.write_weighings();
  out << "],\n  \"" << prefix << R"(decode": [)";
  writer.write_decoding(start);
  out << ']';
}

}  // namespace assay::cli
