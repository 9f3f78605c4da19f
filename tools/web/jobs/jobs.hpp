// What a page can ask about its puzzle. page/types.d.ts has the shapes of requests and replies.
// Each job throws BadInput and Stopped.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "tools/web/jobs/open_puzzle.hpp"

namespace assay::web {

using Json = nlohmann::json;

// In solve_jobs.cpp.
Json read_job(OpenPuzzle& puzzle, const Json& request);     // the rules in words
Json solve_job(OpenPuzzle& puzzle, const Json& request);    // the verdict
Json play_job(OpenPuzzle& puzzle, const Json& request);     // the strategy along some outcomes
Json explain_job(OpenPuzzle& puzzle, const Json& request);  // why

// In write_job.cpp.
Json write_job(OpenPuzzle& puzzle, const Json& request);  // a file to download

// In check_jobs.cpp.
Json prove_job(OpenPuzzle& puzzle,
               const Json& request);  // what the checker says of the certificate
Json check_job(OpenPuzzle& puzzle, const Json& request);  // of a pasted strategy or certificate

// In challenge_jobs.cpp.
Json challenge_job(OpenPuzzle& puzzle, const Json& request);  // how it stands
Json pans_job(OpenPuzzle& puzzle, const Json& request);       // the coins that were typed
Json weigh_job(OpenPuzzle& puzzle, const Json& request);      // the records, with one more
Json hint_job(OpenPuzzle& puzzle, const Json& request);

}  // namespace assay::web
