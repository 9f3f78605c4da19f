// The commands, one file each. They read options, call the libraries, and choose a writer.
#pragma once

#include <vector>

#include "tools/assay/options/command.hpp"

namespace assay::cli {

Command solve_command();
Command table_command();
Command capacity_command();
Command explain_command();
Command solutions_command();
Command verify_command();
Command play_command();

// In the order of the help.
inline std::vector<Command> all_commands() {
  return {solve_command(),     table_command(),  capacity_command(), explain_command(),
          solutions_command(), verify_command(), play_command()};
}

}  // namespace assay::cli
