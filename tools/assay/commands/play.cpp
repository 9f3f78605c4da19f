#include "tools/assay/commands/commands.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "tools/assay/commands/dialogue.hpp"
#include "tools/assay/commands/named_dialogue.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/progress.hpp"
#include "tools/assay/process/resources.hpp"
#include "tools/assay/process/signals.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/verify/checked.hpp"
#include "tools/formats/verify/report.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

constexpr std::size_t kLongestReply = 4096;

std::optional<std::string> read_reply() {
  std::string line;
  char next = 0;
  bool more = true;
  while ((more = read(STDIN_FILENO, &next, 1) == 1) && next != '\n') {
    if (line.size() == kLongestReply) throw BadInput("a line of outcomes is over 4096 bytes long");
    line += next;
  }
  if (interrupted()) throw Stopped(StopCause::signal);
  return more || !line.empty() ? std::optional(line) : std::nullopt;
}

// After the answer, a pipe may still hold outcomes, or an undo. Nobody is kept waiting for them.
bool has_more_at_hand(std::size_t left_over) {
  constexpr int kPatienceMilliseconds = 50;
  constexpr std::size_t kMostLeftOver = 20;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return left_over < kMostLeftOver && poll(&input, 1, kPatienceMilliseconds) > 0;
}

// `stop` is the one that is watched. Its clock starts again at each move, so time spent
// at the balance does not count.
template <class Talk>
ExitStatus play(Talk dialogue, Stop& stop, const Resources& resources, Output& output) {
  std::ostream& out = output.stream();
  const bool terminal = isatty(STDIN_FILENO) != 0;

  constexpr int kMostLinesPastTheAnswer = 100;
  for (int past = 0; !dialogue.abandoned(); past += dialogue.answered() ? 1 : 0) {
    if (dialogue.answered() && (terminal || past > kMostLinesPastTheAnswer ||
                                !has_more_at_hand(dialogue.left_over().size())))
      break;
    out << (terminal ? "Outcome: " : "") << std::flush;
    const std::optional<std::string> reply = read_reply();
    if (!reply) break;
    stop = resources.fresh_stop();
    try {
      dialogue.read(*reply);
    } catch (const BadInput& slip) {
      // In a pipe, going on would give the later outcomes to the wrong weighings.
      out << (terminal ? slip.what() + std::string(".\n") : "") << std::flush;
      if (!terminal) throw;
    }
  }
  output.commit();
  if (!dialogue.left_over().empty()) {
    report(fmt::format("note: the answer needed fewer outcomes than were given; left over: {}",
                       joined(dialogue.left_over(), " ")));
  }
  if (dialogue.answered()) return ExitStatus::ok;
  if (dialogue.contradicted()) {
    report("the outcomes contradict the rules");
    return ExitStatus::wrong;
  }
  report("the outcomes ended before the answer was known");
  return ExitStatus::undecided;
}

ExitStatus play(const Presentation& shown, Stop& stop, const Resources& resources, Output& output) {
  return shown.root ? play(Dialogue(*shown.root, output.stream()), stop, resources, output)
                    : play(NamedDialogue(shown.place, *shown.idiom, output.stream()), stop,
                           resources, output);
}

ExitStatus play_file(const std::string& path, const Arguments& arguments) {
  if (path == "-") throw BadInput("--strategy needs a file: standard input brings the outcomes");
  if (arguments.has("method")) throw BadInput("give --strategy or --method, not both");
  const std::optional<games::Puzzle> game = game_from(arguments);
  Resources resources(arguments);
  Stop stop = resources.stop();
  const Watch watch(stop.poll());
  const Checked checked(read_strategy_file(path), path, arguments, game, nullptr);
  const VerifyReport& findings = checked.findings();
  Output output;
  output.stream() << checked.puzzle() << '\n';
  write_findings(output.stream(), findings);
  if (!findings.faults.empty()) {
    output.commit();
    return ExitStatus::wrong;
  }
  return play(checked.presentation(), stop, resources, output);
}

ExitStatus run_play(const Arguments& arguments) {
  if (const auto path = arguments.text("strategy")) return play_file(*path, arguments);
  if (arguments.text("game") == "-")
    throw BadInput("--game needs a file: standard input brings the outcomes");
  const Subject subject(arguments, game_from(arguments));
  const NamedCoins named(names_from(arguments, subject.rules));
  Resources resources(arguments);
  Stop stop = resources.stop();
  const Watch watch(stop.poll());
  std::optional<Progress> progress(std::in_place, resources.solver());
  SolveReport solved =
      find(arguments, subject, resources.solver(),
           {[&](const Solution&, const std::string& interval) { progress->show(interval); }});
  progress.reset();

  Output output;
  const Solution& solution = solved.solution;
  for (const std::string& text :
       {subject.words(), presentation_of(solved).verdict, solved.history, solved.lesson}) {
    if (!text.empty()) output.stream() << text << (text.ends_with('\n') ? "" : "\n");
  }
  if (solution.verdict != Verdict::feasible) {
    output.commit();
    return solution.verdict == Verdict::impossible ? ExitStatus::ok : ExitStatus::undecided;
  }
  stop = resources.fresh_stop();
  unfold_strategy(solved, resources.solver());
  return play(presentation_of(solved), stop, resources, output);
}

}  // namespace

Command play_command() {
  const OptionGroup strategy{"Strategy",
                             {budget_option(),
                              method_option(),
                              {.name = "strategy",
                               .value = "FILE",
                               .help = "Play your own, in any form that verify reads.",
                               .role = FileRole::read},
                              dashes_option(),
                              letters_option()}};
  return {.name = "play",
          .usage = "RULES [--weighings W]",
          .summary = "Propose each weighing, read its outcome, and name the answer.",
          .details =
              "Type < if the left pan is lighter, = if the pans balance, > if it is heavier; on "
              "another scale or in a "
              "listed game, the outcome; or undo, or quit. The outcomes may come from a pipe. A "
              "time limit holds for each move.",
          .options = {rule_or_game_options(), strategy, resource_options()},
          .examples = {"assay play --coins 12",
                       "echo '< = >' | assay play --coins 12 --method rotation",
                       "assay play --coins 1000000000"},
          .run = run_play};
}

}  // namespace assay::cli
