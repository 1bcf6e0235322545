#include "records/batches.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "records/charset.hpp"
#include "records/gzip.hpp"
#include "records/lines.hpp"
#include "records/renlib.hpp"
#include "records/rif.hpp"
#include "records/sgf.hpp"
#include "records/sgf_syntax.hpp"

namespace inarow::records {
namespace {

constexpr std::size_t kBatchBytes = 1 << 18;

class OneBatch final : public Batches {
 public:
  OneBatch(std::string bytes, ReadOptions options)
      : bytes_(std::move(bytes)), options_(std::move(options)) {}

  [[nodiscard]] double progress() const override { return is_read_ ? 1 : 0; }
  Result<Collection, Problem> next() override {
    is_read_ = true;
    return read_records(std::exchange(bytes_, {}), options_);
  }

 private:
  std::string bytes_;
  ReadOptions options_;
  bool is_read_ = false;
};

/// The length of the first games of `text`: at least `least` bytes, unless they are all there is.
std::size_t length_of_sgf_games(std::string_view text, std::size_t least) {
  int depth = 0;
  for (auto rest = text; !rest.empty();) {
    if (rest[0] == '[' && depth > 0 && take_sgf_value(rest)) continue;
    if (rest[0] == '[' && depth > 0) break;
    if (rest[0] == '(') {
      auto node = rest.substr(1);
      skip_sgf_space(node);
      const bool opens_tree = node.starts_with(';');
      const std::size_t length = text.size() - rest.size();
      // A game that lacks a closing bracket ends where the next root begins.
      if (length >= least && opens_tree && (depth == 0 || is_sgf_root(node.substr(1))))
        return length;
      if (opens_tree || depth > 0) ++depth;
    }
    if (rest[0] == ')' && depth > 0) --depth;
    rest.remove_prefix(1);
  }
  return text.size();
}

class SgfBatches final : public Batches {
 public:
  SgfBatches(std::string text, const RuleChoice& choice)
      : text_(std::move(text)), choice_(choice), line_numbers_(text_) {}

  [[nodiscard]] double progress() const override {
    return static_cast<double>(read_) / static_cast<double>(text_.size());
  }

  Result<Collection, Problem> next() override {
    // The reader fails if it can read no game at all, so one that it can read goes first.
    constexpr std::string_view kSoundGame = "(;SZ[26]LL[3])";
    const auto rest = std::string_view(text_).substr(read_);
    const auto games = rest.substr(0, length_of_sgf_games(rest, kBatchBytes));
    const std::size_t lines_before = line_numbers_.at(read_) - 1;
    read_ += games.size();
    auto batch = read_sgf(std::string(kSoundGame).append(games), choice_);
    if (!batch) return batch;

    Collection& read = *batch;
    read.games.erase(read.games.begin());
    std::map<std::size_t, Problem> unreadable;
    for (auto& [index, problem] : read.unreadable) {
      if (problem.line > 0) problem.line += lines_before;
      if (index > 0) unreadable.emplace(index - 1, std::move(problem));
    }
    read.unreadable = std::move(unreadable);
    for (Problem& warning : read.warnings) warning.game -= std::min<std::size_t>(warning.game, 1);
    return batch;
  }

 private:
  std::string text_;
  RuleChoice choice_;
  LineNumbers line_numbers_;
  std::size_t read_ = 0;
};

std::string_view first_lines(std::string_view text) {
  const auto end = text.find('\n', kBatchBytes);
  return end == text.npos ? text : text.substr(0, end + 1);
}

/// Whether it is a long list of games, one a line, in which no line can bear on another.
bool is_long_list(std::string_view text, const ReadOptions& options) {
  const auto start = first_lines(text);
  const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
  // Bare numbers are offsets, whose board is guessed from them all.
  if (start.size() == text.size() || !is_letter(text[0]) ||
      text.find_first_of(":=[#") != text.npos) {
    return false;
  }
  std::size_t count = 0;
  for (Lines lines(start); lines.advance();) ++count;
  const auto games = read_records(start, options);
  return games && games->games.size() == count;
}

class LineBatches final : public Batches {
 public:
  LineBatches(std::string text, ReadOptions options)
      : text_(std::move(text)), options_(std::move(options)), line_numbers_(text_) {
    options_.format = Format::kOpenings;
    options_.charset.clear();
  }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(read_) / static_cast<double>(text_.size());
  }

  Result<Collection, Problem> next() override {
    const auto lines = first_lines(std::string_view(text_).substr(read_));
    const std::size_t lines_before = line_numbers_.at(read_) - 1;
    read_ += lines.size();
    auto batch = trim(lines).empty() ? Collection{} : read_records(lines, options_);
    const auto place = [&](Problem& problem) {
      problem.line += problem.line > 0 ? lines_before : 0;
    };
    if (!batch) {
      place(batch.error());
      return batch;
    }
    for (auto& [index, problem] : batch->unreadable) place(problem);
    for (Problem& warning : batch->warnings) place(warning);
    return batch;
  }

 private:
  std::string text_;
  ReadOptions options_;
  LineNumbers line_numbers_;
  std::size_t read_ = 0;
};

/// Puts a warning before those of the first batch.
class WarnedBatches final : public Batches {
 public:
  WarnedBatches(std::unique_ptr<Batches> batches, Problem warning)
      : batches_(std::move(batches)), warning_(std::move(warning)) {}

  [[nodiscard]] double progress() const override { return batches_->progress(); }
  Result<Collection, Problem> next() override {
    auto batch = batches_->next();
    if (batch && warning_) {
      batch->warnings.insert(batch->warnings.begin(), *std::exchange(warning_, std::nullopt));
    }
    return batch;
  }

 private:
  std::unique_ptr<Batches> batches_;
  std::optional<Problem> warning_;
};

/// Null unless it is of a format that can be read in parts.
std::unique_ptr<Batches> batches_of_text(std::string_view bytes, const ReadOptions& options) {
  if (!options.format && looks_like_renlib(bytes)) return nullptr;
  auto decoded = decode_file(bytes, options.charset);
  if (!decoded) return nullptr;
  const auto format = format_of_text(decoded->text, options);
  std::unique_ptr<Batches> batches;
  if (format == Format::kRif) {
    batches = rif_batches(std::move(decoded->text), options.rules);
  } else if (format == Format::kSgf && looks_like_sgf(decoded->text)) {
    batches = std::make_unique<SgfBatches>(std::move(decoded->text), options.rules);
  } else if ((!format || format == Format::kOpenings) && is_long_list(decoded->text, options)) {
    batches = std::make_unique<LineBatches>(std::move(decoded->text), options);
  }
  if (!batches || !decoded->doubt) return batches;
  return std::make_unique<WarnedBatches>(std::move(batches), *decoded->doubt);
}

}  // namespace

Result<std::unique_ptr<Batches>, Problem> read_in_batches(std::string bytes,
                                                          const ReadOptions& options,
                                                          std::size_t most_bytes) {
  if (looks_like_gzip(bytes)) {
    auto unpacked = gunzip(bytes, most_bytes);
    if (!unpacked) return failure(unpacked.error());
    bytes = std::move(*unpacked);
  }
  if (auto batches = batches_of_text(bytes, options)) return batches;
  return std::make_unique<OneBatch>(std::move(bytes), options);
}

}  // namespace inarow::records
