// A libFuzzer target for the input path. The last two bytes choose the options and the read size,
// so that a golden case keeps its header and byte-order mark as a seed.
#include <cstdint>
#include <cstdlib>

#include "cli/text.hpp"
#include "transcript.hpp"

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  constexpr int kSizes[] = {3, 3, 3, 1, 2, 4, 12, 21};
  cli::Options options;
  options.size = kSizes[data[size - 1] % 8];
  options.explain = (data[size - 1] & 8) != 0;
  options.strict = (data[size - 1] & 16) != 0 && options.size == 3;
  constexpr cli::ColumnRange kColumns[] = {{1, 1}, {1, 5}, {0, cli::kNone}};
  if (const std::size_t choice = data[size - 1] / 32U; choice >= 5)
    options.columns = kColumns[choice - 5];
  const std::size_t readSize = data[size - 2] % 32U + 1;
  const std::string input(data, data + size - 2);

  const Transcript whole = runTtt(input, options);
  require(whole.all() == runTtt(input, options, readSize, readSize).all());
  require(whole.status == cli::Status::Ok ? !whole.answers.empty() : !whole.messages.empty());
  require(utf8::is_valid(whole.messages));
  for (const char c : whole.messages) require(c == '\n' || static_cast<unsigned char>(c) >= ' ');
  return 0;
}
