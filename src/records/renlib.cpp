#include "records/renlib.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "records/charset.hpp"
#include "records/collector.hpp"
#include "records/limits.hpp"
#include "records/renlib_format.hpp"

namespace inarow::records {
namespace {

class RenlibReader {
 public:
  RenlibReader(std::string_view nodes, const ReadOptions& options)
      : rest_(nodes), options_(options), collector_(options.rules) {}

  Result<Collection, Problem> read() {
    // Real files stop without closing the tree, or have a stray last byte.
    for (bool first = true; rest_.size() >= 2; first = false) {
      if (const auto done = read_node(first); !done) return failure(done.error());
      if (forks_.size() > kMaxNesting) return failure(Problem{Cause::kNestedTooDeeply});
      if (record_.item_count() + notes_.size() > kMaxItems) {
        return failure(Problem{Cause::kTooManyItems});
      }
    }
    return attach_notes()
        .and_then([&] { return collector_.add(std::move(record_), {.size = kRenlibBoard}); })
        .and_then([&] { return collector_.finish(); });
  }

 private:
  /// A node, and how many moves lead to it.
  struct Place {
    NodeId node = kRoot;
    std::size_t depth = 0;
  };
  /// A comment, or the label of a point, whose text waits in `texts_` until the charset is known.
  struct Note {
    NodeId node;
    std::optional<Point> labelled;
  };

  unsigned take_byte() {
    const auto byte = static_cast<unsigned char>(rest_[0]);
    rest_.remove_prefix(1);
    return byte;
  }

  Result<void, Problem> read_node(bool first) {
    const unsigned code = take_byte();
    const unsigned flags = take_byte();
    const Move move =
        code == 0 ? kPass : Move{static_cast<int>(code & 15) - 1, static_cast<int>(code >> 4)};
    if (move != kPass && !RuleSet().contains(move)) {
      return fault(Cause::kBadValue, "0x" + hex(code));
    }
    bool has_label = false;
    if ((flags & kHasMoreFlags) != 0) {
      if (rest_.size() < 2) return fault(Cause::kCutShort, {});
      take_byte();
      has_label = (take_byte() & 1) != 0;
    }
    Place place = parent_;
    const bool is_root = first && code == 0;
    if ((flags & kIsNotAMove) == 0 && !is_root) {
      place = {record_.add_node(parent_.node, Turn{kSides[parent_.depth % 2], move}),
               parent_.depth + 1};
    }
    if ((flags & kIsMarked) != 0 && move != kPass) {
      record_.add_property(parent_.node, "MA", point_value(move));
    }
    if ((flags & (kHasComment | kHasOldComment)) != 0 &&
        !take_note({place.node}, (flags & kHasComment) == 0)) {
      return fault(Cause::kCutShort, {});
    }
    // A label is seen before its move is played.
    if (has_label && !take_note({parent_.node, move})) return fault(Cause::kCutShort, {});
    step(place, flags);
    return {};
  }

  void step(Place place, unsigned flags) {
    if ((flags & kHasLaterSibling) != 0) forks_.push_back(parent_);
    parent_ = place;
    if ((flags & kIsLeaf) == 0) return;
    parent_ = forks_.empty() ? Place{} : forks_.back();
    if (!forks_.empty()) forks_.pop_back();
  }

  /// Text ends at a zero, and is padded to an even number of bytes. In the old style a top bit
  /// marks its last character instead.
  bool take_note(const Note& note, bool old_style = false) {
    const auto is_last = [&](char byte) {
      return byte == '\0' || (old_style && (byte & 0x80) != 0);
    };
    const std::size_t end = std::ranges::find_if(rest_, is_last) - rest_.begin();
    if (end == rest_.size()) return false;
    notes_.push_back(note);
    texts_.append(rest_.substr(0, end));
    if (const auto last = static_cast<char>(rest_[end] & 0x7F); last != '\0') texts_ += last;
    texts_ += '\0';
    rest_.remove_prefix(std::min(end / 2 * 2 + 2, rest_.size()));
    return true;
  }

  Result<void, Problem> attach_notes() {
    auto decoded = decode_text(texts_, options_.charset);
    if (!decoded) return failure(decoded.error());
    if (decoded->doubt) collector_.warn(*decoded->doubt);
    // This byte parts a comment's title from its body.
    std::ranges::replace(decoded->text, '\b', '\n');
    std::string_view rest = decoded->text;
    for (const Note& note : notes_) {
      const auto whole = rest.substr(0, rest.find('\0'));
      rest.remove_prefix(std::min(whole.size() + 1, rest.size()));
      const std::string text(trim(whole));
      if (text.empty() || note.labelled == kPass) continue;
      if (note.labelled) {
        record_.add_property(note.node, key::kLabel, point_value(*note.labelled) + ":" + text);
      } else {
        record_.add_comment(note.node, text);
      }
    }
    return {};
  }

  static std::string hex(unsigned byte) {
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    return {kDigits[byte >> 4], kDigits[byte & 15]};
  }

  [[nodiscard]] tl::unexpected<Problem> fault(Cause cause, std::string excerpt) const {
    return failure(
        Problem{.cause = cause, .move = parent_.depth + 1, .excerpt = std::move(excerpt)});
  }

  std::string_view rest_;
  const ReadOptions& options_;
  Collector collector_;
  Record record_;
  Place parent_;
  std::vector<Place> forks_;
  std::vector<Note> notes_;
  std::string texts_;
};

}  // namespace

bool looks_like_renlib(std::string_view bytes) { return bytes.starts_with(kRenlibMagic); }

Result<Collection, Problem> read_renlib(std::string_view bytes, const ReadOptions& options) {
  if (looks_like_renlib(bytes)) {
    if (bytes.size() < kRenlibHeaderSize) return failure(Problem{Cause::kCutShort});
    bytes.remove_prefix(kRenlibHeaderSize);
  } else if (!bytes.starts_with('\x78')) {  // the oldest files begin straight with h8
    return failure(Problem{Cause::kNoGame});
  }
  return RenlibReader(bytes, options).read();
}

}  // namespace inarow::records
