// Most of LeetCode's other problems have this name for the class.
class Solution {
 public:
  explicit Solution(int n) {}
  int move(int row, int col, int player) { return 0; }
};
