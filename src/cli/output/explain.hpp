// A game as a picture and a sentence.
#pragma once

#include <algorithm>
#include <vector>

#include "cli/text.hpp"
#include "ttt/referee.hpp"

namespace cli {

using std::to_string;
using ttt::Outcome;

constexpr int kLargestPicture = 20;  // 78 columns

struct WinningLine {
  std::string name;
  int firstCell;
  int step;

  bool holds(int cell, int size) const {
    return cell >= firstCell && (cell - firstCell) % step == 0 && (cell - firstCell) / step < size;
  }
};

// The number of the move that took a cell, or 0.
inline int moveThatTook(int cell, const std::vector<int>& moves) {
  const auto found = std::find(moves.begin(), moves.end(), cell);
  return found == moves.end() ? 0 : static_cast<int>(found - moves.begin()) + 1;
}

inline char markOf(int move) { return move % 2 == 1 ? 'X' : 'O'; }

inline std::string playerOf(int move) {
  return "Player " + to_string(2 - move % 2) + " (" + markOf(move) + ")";
}

inline std::vector<WinningLine> winningLines(int size, const std::vector<int>& moves) {
  const int row = (moves.back() - 1) / size;
  const int col = (moves.back() - 1) % size;
  std::vector<WinningLine> lines = {{"row " + to_string(row + 1), row * size + 1, 1}};
  if (size == 1) return lines;
  lines.push_back({"column " + to_string(col + 1), col + 1, size});
  lines.push_back({"the main diagonal", 1, size + 1});
  lines.push_back({"the anti-diagonal", size, size - 1});

  const auto isIncomplete = [&](const WinningLine& line) {
    int marks = 0;
    for (std::size_t i = (moves.size() - 1) % 2; i < moves.size(); i += 2) {
      if (line.holds(moves[i], size)) ++marks;
    }
    return marks < size;
  };
  lines.erase(std::remove_if(lines.begin(), lines.end(), isIncomplete), lines.end());
  return lines;
}

inline std::string picture(int size, const std::vector<int>& moves,
                           const std::vector<WinningLine>& lines, int contestedCell) {
  if (size > kLargestPicture) return "  (The board is too large to draw.)\n";
  std::string text;
  for (int first = 1; first <= size * size; first += size) {
    const int last = first + size - 1;
    text += "  ";
    for (int cell = first; cell <= last; ++cell) {
      const int move = moveThatTook(cell, moves);
      const bool wins = std::any_of(lines.begin(), lines.end(), [&](const WinningLine& line) {
        return line.holds(cell, size);
      });
      const char* const frame = wins ? "[]" : cell == contestedCell ? "><" : "  ";
      text += {frame[0], move == 0 ? '.' : markOf(move), frame[1]};
    }
    text +=
        size == 1 ? "   cell 1\n" : "   cells " + to_string(first) + "-" + to_string(last) + "\n";
  }
  return text;
}

inline std::string sentence(const ttt::Verdict& verdict, const std::vector<int>& moves,
                            const std::vector<WinningLine>& lines) {
  const std::string player = playerOf(verdict.move);
  const std::string move = "move " + to_string(verdict.move);
  const std::string cell = "cell " + to_string(verdict.cell);
  switch (verdict.outcome) {
    case Outcome::Win: {
      std::string names;
      for (const WinningLine& line : lines) names += (names.empty() ? "" : "\nand ") + line.name;
      return player + " wins on " + move + ": " + cell + " completes " + names + ".\n";
    }
    case Outcome::IllegalMove: {
      const int earlier = moveThatTook(verdict.cell, moves);
      return player + " plays " + cell + " on " + move + ", which is illegal:\n" +
             playerOf(earlier) + " already took it on move " + to_string(earlier) + ".\n";
    }
    case Outcome::Draw:
      return "A draw: the board is full after " + move + ", and no one has a line.\n";
    case Outcome::Unfinished:
      return "No one has won after " + counted(moves.size(), "move") + ". " +
             playerOf(verdict.move + 1) + " is next.\n";
    case Outcome::NotACell: break;
  }
  return player + " does not name a cell of this board on " + move + ".\n";
}

// `moves` ends with the move that the verdict is about.
inline std::string explain(int size, const ttt::Verdict& verdict, const std::vector<int>& moves) {
  std::vector<WinningLine> lines;
  if (verdict.outcome == Outcome::Win) lines = winningLines(size, moves);
  const int contestedCell = verdict.outcome == Outcome::IllegalMove ? verdict.cell : 0;
  return "\n" + picture(size, moves, lines, contestedCell) + "\n" + sentence(verdict, moves, lines);
}

}  // namespace cli
