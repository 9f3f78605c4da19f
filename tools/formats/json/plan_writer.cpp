#include "tools/formats/json/plan_writer.hpp"

#include <string>
#include <utility>

#include "engine/strategy/walk_plan.hpp"
#include "tools/formats/json/export_meter.hpp"
#include "tools/formats/json/values.hpp"

namespace assay::formats {
namespace {

class PlanWriter {
 public:
  PlanWriter(std::ostream& out, const Plan& plan, const Knowledge& start)
      : out_(out), plan_(plan), meter_(start) {}

  void write_weighings() {
    for (const Weighing& weighing : plan_) open_weighing(weighing) << '}';
    first_item_ = true;
  }

  void write_decoding(const Knowledge& start) {
    decode(plan_, start, [&](std::span<const Outcome> outcomes, const Answer& answer) {
      meter_.count(answer);
      next_item() << R"({"outcomes":")";
      for (const Outcome outcome : outcomes) out_ << start.names_of(outcome).sign;
      out_ << R"(","answer":)" << to_json(answer) << '}';
      return true;
    });
  }

  // Returns the leaf that the true outcomes lead to.
  Node write_demonstration(Node node) {
    while (!node.leaf()) {
      auto [outcome, child] = first_child(node);
      open_weighing(node.weighing())
          << R"(,"outcome":")" << node.knowledge().names_of(outcome).sign << R"("})";
      node = std::move(child);
    }
    meter_.count(node.answer());
    return node;
  }

 private:
  std::ostream& open_weighing(const Weighing& weighing) {
    meter_.count(weighing);
    std::string pans;
    append_pans(pans, weighing, Watch::poll);
    return next_item() << '{' << pans;
  }

  std::ostream& next_item() {
    return out_ << (std::exchange(first_item_, false) ? "\n    " : ",\n    ");
  }

  std::ostream& out_;
  const Plan& plan_;
  ExportMeter meter_;
  bool first_item_ = true;
};

}  // namespace

void write_plan_json(std::ostream& out, const Plan& plan, const Knowledge& start,
                     std::string_view prefix) {
  PlanWriter writer(out, plan, start);
  out << '"' << prefix << R"(plan": [)";
  writer.write_weighings();
  out << "],\n  \"" << prefix << R"(decode": [)";
  writer.write_decoding(start);
  out << ']';
}

void write_demonstration_json(std::ostream& out, const Node& root, std::string_view prefix) {
  const Plan none;
  out << '"' << prefix << R"(demonstration": [)";
  const Node leaf = PlanWriter(out, none, root.knowledge()).write_demonstration(root);
  out << "],\n  \"" << prefix << R"(answer": )" << to_json(leaf.answer());
}

}  // namespace assay::formats
