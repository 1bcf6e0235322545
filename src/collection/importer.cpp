#include "collection/importer.hpp"

#include <cmath>
#include <utility>

#include "collection/segments.hpp"

namespace inarow::collection {
namespace {

/// Each step indexes its last segment anew, so one of fewer games would mostly repeat work.
constexpr std::size_t kGamesInStep = std::size_t{2} * kGamesInSegment;
/// Large trees must not pile up in memory.
constexpr std::size_t kItemsInStep = 1'000'000;

}  // namespace

Importer::Importer(Collection collection, std::vector<ImportFile> files,
                   records::ReadOptions options, std::size_t most_bytes)
    : collection_(std::move(collection)),
      files_(std::move(files)),
      options_(std::move(options)),
      most_bytes_(most_bytes) {}

Result<std::vector<ImportNote>, Fault> Importer::step() {
  while (!is_done() && games_.size() + notes_.size() < kGamesInStep && items_ < kItemsInStep) {
    if (!batches_) {
      open_file();
    } else if (taken_ < batch_.games.size()) {
      take_game();
    } else if (batches_->is_done()) {
      next_file();
    } else {
      read_batch();
    }
  }
  const auto games = std::exchange(games_, {});
  items_ = 0;
  const auto added = collection_.add(games);
  if (!added) {
    file_ = files_.size();
    return failure(added.error());
  }
  count_.added += *added;
  count_.duplicates += static_cast<int>(games.size()) - *added;
  return std::exchange(notes_, {});
}

double Importer::progress() const {
  if (is_done()) return 1;
  const auto share = [](double part, std::size_t whole) {
    return part / static_cast<double>(whole);
  };
  const double of_file = batch_.games.empty()
                             ? progress_before_
                             : std::lerp(progress_before_, batches_->progress(),
                                         share(static_cast<double>(taken_), batch_.games.size()));
  return share(static_cast<double>(file_) + of_file, files_.size());
}

void Importer::open_file() {
  auto bytes = std::exchange(files_[file_].read, nullptr)();
  if (!bytes) {
    note(bytes.error(), true);
    return next_file();
  }
  auto batches = records::read_in_batches(std::move(*bytes), options_, most_bytes_);
  if (!batches) {
    note(batches.error(), true);
    return next_file();
  }
  batches_ = std::move(*batches);
}

void Importer::read_batch() {
  constexpr std::size_t kGamesWarnedOf = 10;
  progress_before_ = batches_->progress();
  auto batch = batches_->next();
  if (!batch) {
    note(batch.error(), true);
    return next_file();
  }
  batch_ = std::move(*batch);
  taken_ = 0;
  for (const records::Problem& warning : batch_.warnings) {
    if (warning.game == 0 || number_ < kGamesWarnedOf) note(warning, false);
  }
}

void Importer::take_game() {
  const bool is_alone = number_ == 0 && batch_.games.size() == 1 && batches_->is_done();
  const std::size_t number = is_alone ? number_++ : ++number_;
  auto game = records::take_game(batch_, taken_++);
  if (!game) {
    game.error().game = number;
    return note(game.error(), true);
  }
  for (records::Problem& warning : game->warnings) {
    warning.game = number;
    if (warning.move_dropped) note(warning, false);
  }
  if (game->position.stone_count() == 0) return note(EmptyGame{number}, true);
  items_ += game->record.item_count();
  games_.push_back({std::move(*game), files_[file_].source});
}

void Importer::next_file() {
  ++file_;
  batches_.reset();
  batch_ = {};
  taken_ = number_ = 0;
  progress_before_ = 0;
}

void Importer::note(decltype(ImportNote::cause) cause, bool skipped) {
  count_.faulty += skipped ? 1 : 0;
  notes_.push_back({files_[file_].name, std::move(cause), skipped});
}

}  // namespace inarow::collection
