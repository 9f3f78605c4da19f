#include "tools/formats/named/place_json.hpp"

#include <utility>

#include "engine/base/joined.hpp"
#include "engine/base/watch.hpp"
#include "tools/formats/json/export_meter.hpp"
#include "tools/formats/strings/escape.hpp"

namespace assay::formats {
namespace {

class PlaceWriter {
 public:
  PlaceWriter(std::ostream& out, std::string_view prefix) : out_(out), prefix_(prefix) {}

  std::ostream& member(std::string_view key) {
    return out_ << ",\n  \"" << prefix_ << key << "\": ";
  }

  void write_tree(const Place& place, std::size_t depth) {
    if (place.leaf()) return void(out_ << R"({"answer":)" << answer_json(place) << '}');
    out_ << '{' << metered(place.test(Voice::json)) << R"(,"outcomes":{)";
    for (std::size_t at = 0; const std::string& outcome : place.outcomes()) {
      out_ << (at > 0 ? ",\n" : "\n") << std::string(2 * (depth + 1), ' ') << json_string(outcome)
           << ": ";
      write_tree(*place.child(at++), depth + 1);
    }
    out_ << "}}";
  }

  void write_plan(const Place& root) {
    member("plan") << '[';
    for (const char* comma = ""; std::string & test : root.plan(Voice::json))
      out_ << std::exchange(comma, ",") << "\n    {" << metered(std::move(test)) << '}';
    out_ << ']';
    member("decode") << '[';
    decode(root, [&](std::span<const std::string> outcomes, const Place& leaf) {
      std::vector<std::string> names;
      for (const std::string& outcome : outcomes) names.push_back(json_string(outcome));
      out_ << (leaves_ == 0 ? "" : ",") << "\n    {\"outcomes\":[" << joined(names, ",")
           << R"(],"answer":)";
      out_ << answer_json(leaf) << '}';
      return true;
    });
    out_ << ']';
  }

  void write_demonstration(const Place& place, const char* comma) {
    if (place.leaf()) return out_ << ']', void(member("answer") << answer_json(place));
    out_ << comma << "\n    {" << metered(place.test(Voice::json)) << R"(,"outcome":)"
         << json_string(place.outcomes()[0]) << '}';
    write_demonstration(*place.child(0), ",");
  }

 private:
  std::string metered(std::string text) {
    Watch::count(100 + text.size());
    keep_export_within(bytes_ += text.size(), 4 * kMaxExportCoins, "bytes");
    return text;
  }

  std::string answer_json(const Place& leaf) {
    keep_export_within(++leaves_, kMaxExportLeaves, "leaves");
    return metered(leaf.answer(Voice::json));
  }

  std::ostream& out_;
  std::string_view prefix_;
  Count leaves_ = 0;
  Count bytes_ = 0;
};

}  // namespace

void write_strategy_json(std::ostream& out, const Place& root, Export form,
                         std::string_view prefix) {
  keep_export_within(root.fewest_leaves(), kMaxExportLeaves, "leaves");
  PlaceWriter writer(out, prefix);
  if (form == Export::plan) return writer.write_plan(root);
  writer.member(form == Export::tree ? "strategy" : "demonstration")
      << (form == Export::tree ? "" : "[");
  form == Export::tree ? writer.write_tree(root, 1) : writer.write_demonstration(root, "");
}

}  // namespace assay::formats
