#include "cli/input/cells.hpp"

#include <gtest/gtest.h>

#include <cstdio>

namespace {

constexpr int kLargestCell = 4'000'000;

TEST(Cells, WholeNumbersAsPrintfWritesThem) {
  for (const int cell : {1, 3, 9, 10, 12, 100, 2000, 3'999'999, kLargestCell}) {
    for (const char* format : {"%.18e", "%.6E", "%+.6e", "%.1f", "%.0f"}) {
      char field[40];
      std::snprintf(field, sizeof field, format, static_cast<double>(cell));
      EXPECT_EQ(cli::readCell(field, kLargestCell), cell) << field;
      EXPECT_EQ(cli::readCell(field, cell - 1), 0) << field;
    }
  }
}

TEST(Cells, AnExponentMovesThePointEitherWay) {
  for (const char* field : {"30", "3e+1", "3.e+01", "300e-1", "0.03E+3", "30e-0"}) {
    EXPECT_EQ(cli::readCell(field, 100), 30) << field;
  }
}

TEST(Cells, NothingIsRoundedOrWrapped) {
  for (const char* field : {"3e0",
                            "3e",
                            "3e+",
                            "3e+-0",
                            "3e-+0",
                            "e+0",
                            ".3e+1",
                            "3.5e+00",
                            "3e-1",
                            "-3e+00",
                            "0e+00",
                            "3e+0.0",
                            "3e+0x",
                            "3.0000000000000000000001e+00",
                            "2.9999999999999999999999e+00",
                            "3e+4294967296",
                            "3e-4294967296",
                            "0e+99999999999",
                            "4.294967299e+09",
                            "000003e+00"}) {
    EXPECT_EQ(cli::readCell(field, kLargestCell), 0) << field;
  }
}

}  // namespace
