#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "coach/puzzle_book.hpp"

namespace inarow::play {

/// The book kept in `folder`, which is usually os::data_folder(); an empty one if there is none.
[[nodiscard]] Result<coach::PuzzleBook, coach::BookError> load_puzzle_book(
    const std::filesystem::path& folder);
/// Loads, changes and saves in one turn, so that progress made in another window is kept. A file
/// that cannot be understood is left untouched.
[[nodiscard]] Result<coach::PuzzleBook, coach::BookError> update_puzzle_book(
    const std::filesystem::path& folder, const std::function<void(coach::PuzzleBook&)>& change);

/// A book in use. Changes that cannot be saved hold here, and are tried again with the next.
class BookKeeper {
 public:
  using Change = std::function<void(coach::PuzzleBook&)>;

  explicit BookKeeper(std::filesystem::path folder);

  [[nodiscard]] const coach::PuzzleBook& book() const { return book_; }
  /// Why progress is not being saved.
  [[nodiscard]] const std::optional<coach::BookError>& error() const { return error_; }
  void change(Change change);

 private:
  void take(Result<coach::PuzzleBook, coach::BookError> book);

  std::filesystem::path folder_;
  coach::PuzzleBook book_;
  std::optional<coach::BookError> error_;
  std::vector<Change> unsaved_;
};

}  // namespace inarow::play
