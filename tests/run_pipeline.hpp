// Runs ttt's whole input path in memory, with control over where the reads end.
#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "cli/pipeline.hpp"

struct Transcript {
  std::string answers;
  std::string messages;
  cli::Status status = cli::Status::Ok;

  auto all() const { return std::tie(answers, messages, status); }
};

// The first read gives `firstRead` bytes, and each later one `laterReads`; neither may be 0.
inline Transcript runPipeline(std::string_view input, const cli::Options& options = {},
                              std::size_t firstRead = std::string_view::npos,
                              std::size_t laterReads = std::string_view::npos) {
  Transcript transcript;
  cli::Reporter reporter(
      options, [&](std::string_view text) { transcript.answers += text; },
      [&](std::string_view text) { transcript.messages += text; });
  std::size_t readSize = firstRead;
  std::vector<char> chunk;
  const auto read = [&] {
    // A new block of the exact size lets AddressSanitizer see overruns and stale views.
    const std::string_view bytes = input.substr(0, std::exchange(readSize, laterReads));
    chunk = std::vector<char>(bytes.begin(), bytes.end());
    input.remove_prefix(chunk.size());
    return std::string_view(chunk.data(), chunk.size());
  };
  reporter.beginFile("input");
  cli::refereeFile(read, options, reporter);
  transcript.status = reporter.finish();
  return transcript;
}
