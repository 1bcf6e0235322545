#pragma once

#include <filesystem>
#include <functional>

#include "coach/puzzle_book.hpp"

namespace inarow::play {

/// The book kept in `folder`, which is usually os::data_folder(); an empty one if there is none.
[[nodiscard]] Result<coach::PuzzleBook, coach::BookError> load_puzzle_book(
    const std::filesystem::path& folder);
/// Loads, changes and saves in one turn, so that progress made in another window is kept. A file
/// that cannot be understood is left untouched.
[[nodiscard]] Result<coach::PuzzleBook, coach::BookError> update_puzzle_book(
    const std::filesystem::path& folder, const std::function<void(coach::PuzzleBook&)>& change);

}  // namespace inarow::play
