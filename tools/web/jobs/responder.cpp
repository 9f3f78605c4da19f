#include "tools/web/jobs/responder.hpp"

#include <map>

#include "search/runtime/limits.hpp"
#include "tools/formats/wording/wording.hpp"
#include "tools/web/jobs/blame.hpp"
#include "tools/web/jobs/jobs.hpp"

namespace assay::web {
namespace {

using Job = Json (*)(OpenPuzzle&, const Json&);

Job job_named(const std::string& name) {
  static const std::map<std::string, Job> jobs{{"read", read_job},   {"solve", solve_job},
                                               {"play", play_job},   {"explain", explain_job},
                                               {"write", write_job}, {"prove", prove_job},
                                               {"check", check_job}, {"challenge", challenge_job},
                                               {"pans", pans_job},   {"weigh", weigh_job},
                                               {"hint", hint_job}};
  return jobs.at(name);
}

// A message may quote half of a character.
std::string text_of(const Json& reply) {
  return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Responder::Responder() = default;
Responder::~Responder() = default;

std::string Responder::reply(std::string_view request) {
  Options options;
  std::string job;
  try {
    const Json asked = Json::parse(request);
    asked.at("options").get_to(options);
    asked.at("job").get_to(job);
    std::string reply;
    const std::optional<StopCause> cause = attempt([&] {
      if (!puzzle_ || puzzle_->options() != options || job == "read") {
        puzzle_.reset();
        puzzle_ = std::make_unique<OpenPuzzle>(options);
      }
      const Stop stop = puzzle_->fresh_stop();
      const Watch watch(stop.poll());
      reply = text_of(job_named(job)(*puzzle_, asked));
    });
    return cause ? text_of({{"unknown", formats::to_text(*cause)}}) : reply;
  } catch (const std::exception& error) {
    Json refusal{{"error", error.what()}};
    if (job == "read" || job == "solve") refusal["option"] = option_at_fault(options, error.what());
    return text_of(refusal);
  }
}

std::string Responder::progress() const {
  const Statistics statistics = puzzle_->solver().statistics();
  Json progress{{"positions", statistics.positions + statistics.listed_positions}};
  if (puzzle_->so_far()) {
    const auto& [so_far, interval] = *puzzle_->so_far();
    if (so_far.budget != 0) progress["interval"] = interval;
    if (so_far.best) progress["suffice"] = *so_far.best->budget;
  }
  return text_of(progress);
}

}  // namespace assay::web
