// The members of a class are private unless it says otherwise.
class TicTacGame {
  int doMove(int, int, int) { return 0; }

 public:
  explicit TicTacGame(int) {}
};
