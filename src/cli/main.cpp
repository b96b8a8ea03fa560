// Connects the loop in games.cpp to files, the terminal and the exit status.
#include <fcntl.h>
#include <unistd.h>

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

void refereeDescriptor(int descriptor, const Options& options, Report& report) {
  char buffer[1 << 16];
  const auto readBytes = [&] {
    const ssize_t count = read(descriptor, buffer, sizeof buffer);
    if (count < 0) throw ReadError(std::strerror(errno));
    return std::string_view(buffer, static_cast<std::size_t>(count));
  };
  try {
    refereeFile(readBytes, options, report);
  } catch (const ReadError& error) {
    report.message(Status::Trouble, 0, std::string("cannot read: ") + error.what());
  }
}

bool looksLikeMoves(std::string_view argument) {
  return argument.find_first_not_of("0123456789 ,;[]()") == std::string_view::npos &&
         argument.find_first_of("0123456789") != std::string_view::npos;
}

Status refereeFiles(const Options& options) {
  Report report(options, stdout, stderr);
  bool saidHowToPipe = false;
  for (const char* const name : options.files) {
    const bool isStdin = std::string_view(name) == "-";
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
      const int code = errno;
      std::string text = std::string("cannot open: ") + std::strerror(code);
      if (code == ENOENT && looksLikeMoves(name) && !std::exchange(saidHowToPipe, true)) {
        text += std::string("; arguments name files, so pipe moves in: ") + kExampleCommand;
      }
      report.message(Status::Trouble, 0, text);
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
    std::fputs(options.action == Options::Action::Help ? helpText() : "ttt " TTT_VERSION "\n",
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
