// Connects the pipeline to files, the terminal and the exit status.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>

#include "cli/options.hpp"
#include "cli/pipeline.hpp"
#include "cli/reporter.hpp"
#include "cli/wording.hpp"

namespace cli {
namespace {

struct ReadError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

bool writeAll(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0) return false;
    text.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

// A message that cannot be written has nowhere else to go.
void writeMessage(std::string_view text) { writeAll(STDERR_FILENO, text); }

void writeAnswers(std::string_view text) {
  if (writeAll(STDOUT_FILENO, text)) return;
  const int code = errno;
  if (code == EPIPE) {
    // The reader has left. End as quietly as when the parent does not ignore this signal.
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
  }
  throw std::runtime_error(std::string("cannot write the answers: ") + std::strerror(code));
}

void refereeDescriptor(int descriptor, const Options& options, Reporter& reporter) {
  char buffer[1 << 16];
  const auto readBytes = [&] {
    const ssize_t count = read(descriptor, buffer, sizeof buffer);
    if (count < 0) throw ReadError(std::strerror(errno));
    return std::string_view(buffer, static_cast<std::size_t>(count));
  };
  try {
    refereeFile(readBytes, options, reporter);
  } catch (const ReadError& error) {
    reporter.problem(Status::Trouble, 0, std::string("cannot read: ") + error.what());
  }
}

bool looksLikeMoves(std::string_view argument) {
  return argument.find_first_not_of("0123456789 ,;[]()") == std::string_view::npos &&
         argument.find_first_of("0123456789") != std::string_view::npos;
}

Status refereeFiles(const Options& options) {
  Reporter reporter(options, writeAnswers, writeMessage);
  bool saidHowToPipe = false;
  for (const char* const name : options.files) {
    const bool isStdin = std::string_view(name) == "-";
    reporter.beginFile(isStdin ? "<stdin>" : name);
    if (isStdin) {
      if (isatty(STDIN_FILENO) != 0) {
        writeMessage("ttt: type a game a line, such as 1 4 2 5 3; Ctrl-D ends\n");
      }
      refereeDescriptor(STDIN_FILENO, options, reporter);
    } else if (const int descriptor = open(name, O_RDONLY); descriptor >= 0) {
      refereeDescriptor(descriptor, options, reporter);
      close(descriptor);
    } else {
      const int code = errno;
      std::string text = std::string("cannot open: ") + std::strerror(code);
      if (code == ENOENT && looksLikeMoves(name) && !std::exchange(saidHowToPipe, true)) {
        text += std::string("; arguments name files, so pipe moves in: ") + kExampleCommand;
      }
      reporter.problem(Status::Trouble, 0, text);
    }
  }
  return reporter.finish();
}

Status run(int argc, char** argv) {
  try {
    const Options options = parseOptions(argc, argv);
    if (options.action == Options::Action::Referee) return refereeFiles(options);
    writeAnswers(options.action == Options::Action::Help ? helpText() : "ttt " TTT_VERSION "\n");
    return Status::Ok;
  } catch (const std::bad_alloc&) {
    writeMessage("ttt: out of memory\n");
  } catch (const std::exception& error) {
    writeMessage(std::string("ttt: ") + error.what() + '\n');
  }
  return Status::Trouble;
}

}  // namespace
}  // namespace cli

int main(int argc, char** argv) { return static_cast<int>(cli::run(argc, argv)); }
