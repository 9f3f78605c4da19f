#include "tools/assay/batch/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <charconv>
#include <fstream>
#include <limits>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "tools/assay/process/destination.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/formats/json/game_json.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::cli {
namespace {

constexpr int kStoreVersion = 1;

// A cell need not say which build decided it: those of release 0.1.0 do not.
std::string entry_text(const std::string& puzzle, const Solution& solution,
                       std::string_view build) {
  std::string members = fmt::format(
      R"("format":"assay-cell","version":{},"puzzle":{},"weighings":{},"verdict":"{}","reason":"{}")",
      kStoreVersion, puzzle, *solution.budget, name(solution.verdict), name(solution.reason));
  if (!build.empty()) members += fmt::format(R"(,"build":"{}")", build);
  return fmt::format("{{{},\"checksum\":\"{}\"}}\n", members, digest(members));
}

std::string_view build_in(std::string_view entry) {
  constexpr std::string_view kKey = R"(,"build":")";
  const std::size_t at = entry.rfind(kKey);
  entry.remove_prefix(at == std::string_view::npos ? entry.size() : at + kKey.size());
  return entry.substr(0, entry.find('"'));
}

// The number that follows `lead` at the start of `text`, or -1.
int number_after(std::string_view lead, std::string_view text) {
  int number = -1;
  if (text.starts_with(lead)) std::from_chars(text.begin() + lead.size(), text.end(), number);
  return number;
}

// The numbers of the folders in `folder` that are named `letter` and a number.
std::vector<int> numbered_folders(const std::filesystem::path& folder, const std::string& letter) {
  std::vector<int> numbers;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    const std::string name = entry.path().filename().string();
    const int number = number_after(letter, name);
    if (name == letter + std::to_string(number) && entry.is_directory()) numbers.push_back(number);
  }
  return numbers;
}

void refuse_if_later(int version, const std::filesystem::path& path, int known = kStoreVersion) {
  if (version <= known) return;
  throw BadInput(
      fmt::format("{} is of store version {}, and this assay knows only version {}: use a later "
                  "assay, or another --store",
                  quote_path(path.string()), version, known));
}

// The first bytes of a file. Refuses one of a later version.
std::string start_of_file(std::ifstream& file, const std::filesystem::path& path, std::size_t bytes,
                          int version = kStoreVersion) {
  std::string text(bytes, '\0');
  file.read(text.data(), std::ssize(text));
  text.resize(static_cast<std::size_t>(file.gcount()));
  if (const std::size_t at = text.find(R"("version":)"); at != std::string::npos) {
    refuse_if_later(number_after(R"("version":)", std::string_view(text).substr(at)), path,
                    version);
  }
  return text;
}

// A certificate with a given budget has one conclusion, on its last line.
bool ends_in_conclusion(std::ifstream& file) {
  constexpr auto kConclusions = std::to_array<std::string_view>(
      {"start", "bundles", "plan", "parity", "twins", "dead_end", "factors_exceed"});
  std::array<char, 24> start{};
  while (file.peek() != std::ifstream::traits_type::eof()) {
    file.get(start.data(), start.size());
    if (file.ignore(std::numeric_limits<std::streamsize>::max(), '\n').eof()) return false;
  }
  return std::ranges::any_of(kConclusions, [&](std::string_view key) {
    return std::string_view(start.data()).starts_with(fmt::format(R"({{"{}":)", key));
  });
}

}  // namespace

std::string digest(const std::string& text) {
  return to_string(boost::uuids::name_generator_sha1(boost::uuids::ns::oid())(text));
}

void create_store_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) return;
  throw WriteFailed(
      fmt::format("cannot create {}: {}", quote_path(folder.string()), error.message()));
}

Shelf::Shelf(const Rules& rules)
    : stem(fmt::format("coins{}-ref{}", rules.coins, rules.reference)) {
  check_listable(rules);
  puzzle = puzzle_json(rules);
  version = version_of(rules);
  family = digest(family_json(rules));
}

Shelf::Shelf(const games::Puzzle& game) : family(digest(game_json(game))), stem("game") {
  puzzle = fmt::format(R"({{"game":"{}"}})", family);
}

Store::Store(const std::filesystem::path& folder)
    : root_(folder / fmt::format("v{}", kStoreVersion)) {
  for (const int version : numbered_folders(folder, "v")) refuse_if_later(version, folder);
  create_store_folder(root_);
  Destination((root_ / "trial").string()).try_out();
}

std::optional<Solution> Store::load(const Shelf& shelf, Budget budget) const {
  const std::filesystem::path path = entry_path(shelf, budget);
  std::ifstream file(path, std::ios::binary);
  if (!file) return std::nullopt;
  const std::string& puzzle = shelf.puzzle;
  constexpr std::size_t kRoomBesidePuzzle = 512;
  const std::string text = start_of_file(file, path, puzzle.size() + kRoomBesidePuzzle);

  // A build can give a cell only six possible entries. Comparing with each leaves nothing to
  // misread.
  for (const Reason reason : {Reason::found, Reason::counting, Reason::search, Reason::parity,
                              Reason::inseparable, Reason::uses}) {
    const Verdict verdict = reason == Reason::found ? Verdict::feasible : Verdict::impossible;
    const Solution candidate{verdict, reason, budget};
    if (text == entry_text(puzzle, candidate, build_in(text))) return candidate;
  }
  report(
      fmt::format("the store entry {} is damaged; computing it again", quote_path(path.string())));
  return std::nullopt;
}

std::vector<Budget> Store::budgets(const Shelf& shelf) const {
  return numbered_folders(entry_path(shelf, 0).parent_path().parent_path(), "w");
}

bool Store::has_certificate(const Shelf& shelf, Budget budget) const {
  const std::filesystem::path path = certificate_path(shelf, budget);
  std::ifstream file(path, std::ios::binary);
  if (!file) return false;
  const std::string claim =
      fmt::format(R"({{"format":"assay-certificate","version":{},"puzzle":{},"weighings":{},)",
                  shelf.version, shelf.puzzle, budget);
  if (start_of_file(file, path, claim.size(), shelf.version) == claim && ends_in_conclusion(file))
    return true;
  report(fmt::format("the certificate {} is damaged; making it again", quote_path(path.string())));
  return false;
}

void Store::save(const Shelf& shelf, const Solution& solution, bool durable) const {
  const std::filesystem::path path = entry_path(shelf, *solution.budget);
  create_store_folder(path.parent_path());
  Destination entry(path.string());
  entry.write(entry_text(shelf.puzzle, solution, build_id()));
  entry.commit(durable);
  if (!durable) return;
  // The folders on the way to it may be new too.
  for (const auto& folder : {path.parent_path().parent_path(), root_, root_.parent_path()})
    sync_folder(folder);
}

std::filesystem::path Store::certificate_path(const Shelf& shelf, Budget budget) const {
  return entry_path(shelf, budget).replace_extension(".jsonl");
}

std::filesystem::path Store::parts_folder(const Shelf& shelf, std::uint64_t seed) const {
  return entry_path(shelf, 0).parent_path().replace_filename(
      fmt::format("{}-seed{}", shelf.stem, seed));
}

std::filesystem::path Store::entry_path(const Shelf& shelf, Budget budget) const {
  return root_ / shelf.family / fmt::format("w{}/{}.cell", budget, shelf.stem);
}

}  // namespace assay::cli
