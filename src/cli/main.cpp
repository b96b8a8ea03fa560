// Connects the loop in games.cpp to files, the terminal and the exit status.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>

#include "cli/games.hpp"

namespace cli {
namespace {

struct ReadError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// As in `ttt *.txt > results.txt`, which would read its own answers without end.
bool isAlsoOutput(int input) {
  struct stat in {};
  if (fstat(input, &in) != 0 || !S_ISREG(in.st_mode)) return false;
  const auto isSameFile = [&](int output) {
    struct stat out {};
    return output != input && fstat(output, &out) == 0 && out.st_dev == in.st_dev &&
           out.st_ino == in.st_ino;
  };
  return isSameFile(STDOUT_FILENO) || isSameFile(STDERR_FILENO);
}

void refereeDescriptor(int descriptor, const Options& options, Report& report) {
  char buffer[1 << 16];
  const auto readBytes = [&] {
    const ssize_t count = read(descriptor, buffer, sizeof buffer);
    if (count < 0) throw ReadError(std::strerror(errno));
    return string_view(buffer, static_cast<std::size_t>(count));
  };
  try {
    if (isAlsoOutput(descriptor)) throw ReadError("this file is also the output");
    refereeFile(readBytes, options, report);
  } catch (const ReadError& error) {
    report.message(Status::Trouble, 0, std::string("cannot read: ") + error.what());
  }
}

bool isMovesAndNoFile(const char* argument) {
  return argument[std::strspn(argument, "0123456789 ,;[]()")] == '\0' &&
         std::strpbrk(argument, "0123456789") != nullptr && access(argument, F_OK) != 0;
}

Status refereeFiles(const Options& options) {
  Report report(options, stdout, stderr);
  const bool areAllMoves =
      std::all_of(options.files.begin(), options.files.end(), isMovesAndNoFile);
  bool saidHowToPipe = false;
  for (const char* const name : options.files) {
    const bool isStdin = string_view(name) == "-";
    report.beginFile(isStdin ? "<stdin>" : name);
    if (isStdin) {
      if (isatty(STDIN_FILENO) != 0) {
        std::fputs("ttt: type a game a line, such as 1 4 2 5 3; Ctrl-D ends\n", stderr);
      }
      refereeDescriptor(STDIN_FILENO, options, report);
    } else if (const int descriptor = open(name, O_RDONLY); descriptor >= 0) {
      refereeDescriptor(descriptor, options, report);
      close(descriptor);
    } else {
      std::string text = std::string("cannot open: ") + std::strerror(errno);
      if (isMovesAndNoFile(name) && !std::exchange(saidHowToPipe, true)) {
        text += std::string("; arguments name files, so pipe moves in: ") + kExampleCommand;
      }
      report.message(Status::Trouble, 0, text);
      if (areAllMoves) break;  // One mistake gets one message.
    }
  }
  return report.finish();
}

Status run(int argc, char** argv) {
  static char buffer[1 << 16];  // Many games then cost one write.
  std::setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  try {
    const Options options = parseOptions(argc, argv);
    if (options.action == Options::Action::Referee) return refereeFiles(options);
    std::fputs(options.action == Options::Action::Help ? kHelpText : "ttt " TTT_VERSION "\n",
               stdout);
    flushAnswers(stdout);
    return Status::Ok;
  } catch (const std::bad_alloc&) {
    std::fputs("ttt: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ttt: %s\n", error.what());
  }
  return Status::Trouble;
}

}  // namespace
}  // namespace cli

int main(int argc, char** argv) { return static_cast<int>(cli::run(argc, argv)); }
