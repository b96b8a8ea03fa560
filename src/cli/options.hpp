// The command line.
#pragma once

#include <vector>

namespace cli {

struct Options {
  enum class Action { Referee, Help, Version };

  Action action = Action::Referee;
  int size = 3;
  bool explain = false;
  bool strict = false;
  std::vector<const char*> files;
};

// Throws std::invalid_argument, with a message for the user.
Options parseOptions(int argc, char** argv);

const char* helpText();

}  // namespace cli
