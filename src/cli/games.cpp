#include "cli/games.hpp"

#include "cli/cells.hpp"
#include "cli/fields.hpp"
#include "cli/folding.hpp"

namespace cli {

void GameReader::readLine(std::string_view line) {
  ++line_;
  line = foldToAscii(line, foldedLine_);
  Fields fields(line, boardSize_);
  if (fields.empty()) {
    if (!fields.isOnlyAComment()) endGame();
    return;
  }
  if (!seenGame_ && fields.looksLikeTitle()) {
    reporter_.title(line_, line);
    return;
  }

  const std::string_view first = fields.take();
  const bool isWholeGame = !fields.empty();
  if (isWholeGame) endGame();
  play(first);
  while (!fields.empty()) play(fields.take());
  if (isWholeGame) endGame();
}

void GameReader::readPlainLines(std::string_view& text) {
  if (referee_) return;
  const std::uint64_t games = reporter_.tryShortcut(text);
  line_ += games;
  seenGame_ = seenGame_ || games > 0;
}

// A decided game is answered at once, as its last line may be a long time coming.
void GameReader::play(std::string_view field) {
  if (!referee_) {
    referee_.emplace(boardSize_);
    firstLine_ = line_;
    moves_.clear();
    ignoredMoves_ = 0;
    seenGame_ = true;
  }
  if (referee_->isDecided()) {
    ++ignoredMoves_;
    return;
  }
  moves_.push_back(readCell(field, boardSize_ * boardSize_));
  if (referee_->play(moves_.back())) return;

  const ttt::Verdict verdict = referee_->verdict();
  reporter_.answer(firstLine_, verdict, moves_);
  if (verdict.outcome == ttt::Outcome::NotACell) reporter_.notACell(line_, verdict.move, field);
}

void GameReader::endGame() {
  if (!referee_) return;
  if (!referee_->isDecided()) reporter_.answer(firstLine_, referee_->verdict(), moves_);
  reporter_.ignoredMoves(ignoredMoves_);
  referee_.reset();
}

}  // namespace cli
