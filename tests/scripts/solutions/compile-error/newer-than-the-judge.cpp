// Needs C++14.
#include <memory>

int main() { return *std::make_unique<int>(0); }
