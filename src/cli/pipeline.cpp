#include "cli/pipeline.hpp"

#include <string>

#include "cli/decoder.hpp"
#include "cli/games.hpp"
#include "cli/lines.hpp"
#include "cli/strict.hpp"

namespace cli {

void refereeFile(const ReadBytes& read, const Options& options, Reporter& reporter) {
  Decoder decoder;
  LineSplitter lines;
  GameReader games(options.size, reporter);
  const auto readText = [&](std::string_view text) {
    // The shortcut takes only text that ends in an LF.
    const std::size_t cut = text.rfind('\n') + 1;
    for (std::string_view part : {text.substr(0, cut), text.substr(cut)}) {
      while (!part.empty() && !lines.isTooLong()) {
        if (lines.isBetweenLines()) games.readPlainLines(part);
        if (const auto line = lines.take(part)) games.readLine(*line);
      }
    }
  };

  std::string fileStart;
  for (bool atEnd = false; !atEnd && !decoder.isUnsupported();) {
    const std::string_view bytes = read();
    atEnd = bytes.empty();
    if (options.strict) fileStart += bytes.substr(0, kStrictBytesNeeded - fileStart.size());
    readText(decoder.decode(bytes));
    if (lines.isTooLong()) {
      // The line may never end, so it cannot be skipped.
      reporter.problem(Status::Trouble, games.linesRead() + 1,
                       "the line is longer than 64 MiB; the rest of this file was not read");
      return;
    }
    reporter.flush();
  }
  readText("\n");  // The last line may lack its own.
  games.endGame();

  if (decoder.isUnsupported()) reporter.unsupportedEncoding();
  if (options.strict) {
    const std::string fault = brokenPromise(fileStart);
    if (!fault.empty()) reporter.problem(Status::BadInput, 1, "not valid judge input: " + fault);
  }
  reporter.flush();
}

}  // namespace cli
