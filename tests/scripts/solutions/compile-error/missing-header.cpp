// Uses a vector without its header.
#include <cstdio>

int main() { return std::vector<int>(1)[0]; }
