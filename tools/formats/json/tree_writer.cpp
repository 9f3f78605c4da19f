#include "tools/formats/json/tree_writer.hpp"

#include <string>
#include <vector>

#include "assay/answer.hpp"
#include "search/runtime/context.hpp"
#include "tools/formats/json/export_meter.hpp"
#include "tools/formats/json/values.hpp"

namespace assay::formats {
namespace {

class TreeWriter {
 public:
  TreeWriter(std::ostream& out, const Node& root, Solver& solver)
      : out_(out), solver_(solver), meter_(root.knowledge()) {}

  // The top of the tree is walked in order. A small subtree is put off, and leaves a gap in the
  // text.
  void write(const Node& node, std::size_t depth) {
    if (worth_putting_off(node)) {
      gaps_.push_back({std::move(text_), node, depth});
      text_.clear();
    } else {
      append(text_, node, depth, [this](const Node& child, std::size_t at) { write(child, at); });
    }
    if (gaps_.size() >= kGapsAtOnce || text_.size() >= kTextAtOnce) flush();
  }

  void flush() {
    in_parallel(solver_, gaps_.size(), [this](std::size_t gap) {
      append_whole(gaps_[gap].text, gaps_[gap].node, gaps_[gap].depth);
    });
    for (const Gap& gap : gaps_) out_ << gap.text;
    out_ << text_;
    gaps_.clear();
    text_.clear();
  }

 private:
  static constexpr std::size_t kGapsAtOnce = 64;
  static constexpr std::size_t kTextAtOnce = std::size_t{1} << 14;
  static constexpr Range kCasesInAGap{50, 300};

  struct Gap {
    std::string text;  // what comes before the subtree
    Node node;
    std::size_t depth;
  };

  // Few cases make a short text, unless lies multiply the leaves or answers list every cleared
  // coin.
  static bool worth_putting_off(const Node& node) {
    const Position& position = node.knowledge().factors().front().position();
    return position.most_lies() == 0 && one_answer_a_case(position.goal) &&
           kCasesInAGap.contains(static_cast<Coins>(node.knowledge().cases()));
  }

  void append_whole(std::string& text, const Node& node, std::size_t depth) {
    append(text, node, depth,
           [&](const Node& child, std::size_t at) { append_whole(text, child, at); });
  }

  template <typename AppendChild>
  void append(std::string& text, const Node& node, std::size_t depth,
              const AppendChild& append_child) {
    if (node.leaf()) {
      const Answer answer = node.answer();
      meter_.count(answer);
      text.append(R"({"answer":)").append(to_json(answer)).append("}");
      return;
    }
    Watch::poll();
    meter_.count(node.weighing());
    append_pans(text.append("{"), node.weighing(), [&] {
      if (&text == &text_) flush();
    });
    for (const Outcome outcome : node.knowledge().outcomes()) {
      text.append(",\n").append(2 * (depth + 1), ' ');
      text.append("\"").append(node.knowledge().names_of(outcome).key).append("\": ");
      if (const std::optional<Node> child = node.child(outcome)) {
        append_child(*child, depth + 1);
      } else {
        text.append("null");
      }
    }
    text.append("}");
  }

  std::ostream& out_;
  Solver& solver_;
  ExportMeter meter_;
  std::vector<Gap> gaps_;
  std::string text_;  // what comes after the last gap
};

}  // namespace

void write_tree_json(std::ostream& out, const Node& root, Solver& solver) {
  TreeWriter writer(out, root, solver);
  writer.write(root, 1);
  writer.flush();
}

}  // namespace assay::formats
