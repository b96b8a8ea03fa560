// The rules written the slow, obvious way. It shares no code with the library.
#pragma once

#include <vector>

class Oracle {
 public:
  explicit Oracle(int size) : size_(size), owners_(static_cast<unsigned>(size * size)) {}

  int& at(int row, int col) { return owners_.at(static_cast<unsigned>(row * size_ + col)); }
  const std::vector<int>& owners() const { return owners_; }

  bool hasLine(int player) {
    for (int i = 0; i < size_; ++i) {
      if (owns(player, i, 0, 0, 1) || owns(player, 0, i, 1, 0)) return true;
    }
    return owns(player, 0, 0, 1, 1) || owns(player, 0, size_ - 1, 1, -1);
  }

 private:
  bool owns(int player, int row, int col, int rowStep, int colStep) {
    for (int i = 0; i < size_; ++i) {
      if (at(row + i * rowStep, col + i * colStep) != player) return false;
    }
    return true;
  }

  int size_;
  std::vector<int> owners_;
};
