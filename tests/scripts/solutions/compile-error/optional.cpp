// Needs C++17.
#include <optional>

int main() { return *std::optional<int>(0); }
