// Runs ttt's whole loop in memory, with control over where the reads end.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "cli/games.hpp"

struct Transcript {
  std::string answers;
  std::string messages;
  cli::Status status = cli::Status::Ok;
  cli::LineNumber plainLines = 0;

  auto all() const { return std::tie(answers, messages, status); }
};

class MemoryFile {
 public:
  MemoryFile() : file_(open_memstream(&bytes_, &size_)) {}
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() {
    std::fclose(file_);
    std::free(bytes_);
  }

  std::FILE* file() const { return file_; }

  std::string text() {
    std::fflush(file_);
    return {bytes_, size_};
  }

 private:
  char* bytes_ = nullptr;
  std::size_t size_ = 0;
  std::FILE* file_;
};

// The first read gives `firstRead` bytes, and each later one `laterReads`; neither may be 0.
inline Transcript runTtt(std::string_view input, const cli::Options& options = {},
                         std::size_t firstRead = std::string_view::npos,
                         std::size_t laterReads = std::string_view::npos) {
  MemoryFile answers;
  MemoryFile messages;
  cli::Report report(options, answers.file(), messages.file());
  std::size_t readSize = firstRead;
  std::vector<char> chunk;
  const auto read = [&] {
    // A new block of the exact size lets AddressSanitizer see overruns and stale views.
    const std::string_view bytes = input.substr(0, std::exchange(readSize, laterReads));
    chunk = std::vector<char>(bytes.begin(), bytes.end());
    input.remove_prefix(chunk.size());
    return std::string_view(chunk.data(), chunk.size());
  };
  report.beginFile("input");
  const cli::LineNumber plainLines = cli::refereeFile(read, options, report);
  const cli::Status status = report.finish();
  return {answers.text(), messages.text(), status, plainLines};
}
