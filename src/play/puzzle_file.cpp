#include "play/puzzle_file.hpp"

#include <utility>

#include "os/files.hpp"

namespace inarow::play {
namespace {

using coach::BookError;
using coach::PuzzleBook;

constexpr std::string_view kBookFileName = "puzzles.txt";
constexpr std::size_t kLargestBookBytes = 16 << 20;

}  // namespace

Result<PuzzleBook, BookError> load_puzzle_book(const std::filesystem::path& folder) {
  const auto file = folder / kBookFileName;
  const auto text = os::read_file(file, kLargestBookBytes);
  if (!text && text.error() == std::errc::no_such_file_or_directory) return PuzzleBook{};
  if (!text) return failure(BookError{BookError::Cause::kCannotRead, file, text.error()});
  auto book = PuzzleBook::read(*text);
  if (!book) book.error().file = file;
  return book;
}

Result<PuzzleBook, BookError> update_puzzle_book(const std::filesystem::path& folder,
                                                 const std::function<void(PuzzleBook&)>& change) {
  const auto file = folder / kBookFileName;
  const os::WriteLock lock(file);
  if (lock.timed_out()) {
    return failure(BookError{BookError::Cause::kCannotWrite, file,
                             make_error_code(std::errc::device_or_resource_busy)});
  }
  auto book = load_puzzle_book(folder);
  if (!book) return book;
  change(*book);
  if (const auto saved = os::replace_file(file, book->write()); !saved) {
    return failure(BookError{BookError::Cause::kCannotWrite, file, saved.error()});
  }
  return book;
}

BookKeeper::BookKeeper(std::filesystem::path folder) : folder_(std::move(folder)) {
  take(load_puzzle_book(folder_));
}

void BookKeeper::change(Change change) {
  change(book_);
  unsaved_.push_back(std::move(change));
  take(update_puzzle_book(folder_, [this](PuzzleBook& book) {
    for (const Change& waiting : unsaved_) waiting(book);
  }));
}

void BookKeeper::take(Result<PuzzleBook, BookError> book) {
  if (!book) {
    error_ = book.error();
    return;
  }
  book_ = std::move(*book);
  unsaved_.clear();
  error_.reset();
}

}  // namespace inarow::play
