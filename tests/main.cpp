// Many test files share one program, as GoogleTest's headers take long to compile.
// `PROGRAM rows` runs the tests in rows_test.cpp, and `PROGRAM` all of them.
#include <gtest/gtest.h>

#include <cstdio>
#include <string>

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  if (argc == 1) return RUN_ALL_TESTS();

  const std::string file = std::string("/") + argv[1] + "_test.cpp";
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  std::string filter;
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    const testing::TestSuite& suite = *all.GetTestSuite(i);
    if (std::string(suite.GetTestInfo(0)->file()).find(file) == std::string::npos) continue;
    filter += std::string(suite.name()) + ".*:";
  }
  if (filter.empty()) {
    std::fprintf(stderr, "no tests in %s\n", file.c_str());
    return 1;
  }
  testing::GTEST_FLAG(filter) = filter;
  return RUN_ALL_TESTS();
}
