#include "tools/assay/batch/store.hpp"

#include <fmt/core.h>

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <fstream>

#include "engine/game/names.hpp"
#include "tools/assay/json/values.hpp"
#include "tools/assay/process/destination.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {
namespace {

constexpr int kStoreVersion = 1;

std::string digest(const std::string& text) {
  return to_string(boost::uuids::name_generator_sha1(boost::uuids::ns::oid())(text));
}

std::string entry_text(const std::string& puzzle, const Solution& solution) {
  const std::string members = fmt::format(
      R"("format":"assay-cell","version":{},"puzzle":{},"weighings":{},"verdict":"{}","reason":"{}")",
      kStoreVersion, puzzle, *solution.budget, name(solution.verdict), name(solution.reason));
  return fmt::format("{{{},\"checksum\":\"{}\"}}\n", members, digest(members));
}

void create_store_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) return;
  throw WriteFailed(
      fmt::format("cannot create {}: {}", quote_path(folder.string()), error.message()));
}

}  // namespace

Store::Store(const std::filesystem::path& folder)
    : root_(folder / fmt::format("v{}", kStoreVersion)) {
  create_store_folder(root_);
  Destination((root_ / "trial").string()).try_out();
}

std::optional<Solution> Store::load(const Rules& rules, Budget budget) const {
  const std::filesystem::path path = entry_path(rules, budget);
  std::ifstream file(path, std::ios::binary);
  if (!file) return std::nullopt;
  const std::string puzzle = puzzle_json(rules);
  constexpr std::size_t kRoomBesidePuzzle = 512;
  std::string text(puzzle.size() + kRoomBesidePuzzle, '\0');
  file.read(text.data(), static_cast<std::streamsize>(text.size()));
  text.resize(static_cast<std::size_t>(file.gcount()));

  // A cell has only five possible entries. Comparing with each leaves nothing to misread.
  for (const Reason reason :
       {Reason::found, Reason::counting, Reason::search, Reason::parity, Reason::inseparable}) {
    const Verdict verdict = reason == Reason::found ? Verdict::feasible : Verdict::impossible;
    const Solution candidate{verdict, reason, budget};
    if (text == entry_text(puzzle, candidate)) return candidate;
  }
  report(
      fmt::format("the store entry {} is damaged; computing it again", quote_path(path.string())));
  return std::nullopt;
}

void Store::save(const Rules& rules, const Solution& solution, bool durable) const {
  const std::filesystem::path path = entry_path(rules, *solution.budget);
  create_store_folder(path.parent_path());
  Destination entry(path.string());
  entry.write(entry_text(puzzle_json(rules), solution));
  entry.commit(durable);
}

std::filesystem::path Store::certificate_path(const Rules& rules, Budget budget) const {
  return entry_path(rules, budget).replace_extension(".jsonl");
}

std::filesystem::path Store::entry_path(const Rules& rules, Budget budget) const {
  check_listable(rules);
  return root_ / digest(family_json(rules)) /
         fmt::format("w{}/coins{}-ref{}.cell", budget, rules.coins, rules.reference);
}

}  // namespace assay::cli
