#include "records/renlib_writer.hpp"

#include <algorithm>

#include "os/charset.hpp"
#include "records/renlib_format.hpp"
#include "records/signs.hpp"

namespace inarow::records {
namespace {

class RenlibWriter {
 public:
  RenlibWriter(const Record& record, const std::string& charset)
      : record_(record), charset_(charset) {}

  Result<Library, LibRefusal> write() {
    // Version 3.4 begins with a root, which holds the first comment.
    library_.bytes.append(kRenlibMagic).append("\x03\x04").resize(kRenlibHeaderSize, '\xFF');
    if (record_.rule_is_known() && record_.rules().ends_can_block()) {
      library_.losses.insert(LibLoss::kRule);
    }
    for (pending_.push_back({.node = kRoot}); !pending_.empty();) {
      const Entry entry = std::move(pending_.back());
      pending_.pop_back();
      if (const auto done = write_entry(entry); !done) return failure(done.error());
    }
    return std::move(library_);
  }

 private:
  /// A move, or with no node a point that only has a label or a mark.
  struct Entry {
    NodeId node = kNoNode;
    /// Holds the position in which its label is seen.
    NodeId parent = kRoot;
    Move point = kPass;
    std::size_t depth = 0;
    unsigned flags = 0;
    std::string label;
  };
  /// All that the record says of one position.
  struct Content {
    std::string comment;
    std::vector<Entry> entries;
  };

  Result<void, LibRefusal> write_entry(const Entry& entry) {
    Content content;
    if (entry.node != kNoNode) {
      if (auto done = gather(entry, content); !done) return done;
    }
    std::string& bytes = library_.bytes;
    bytes += static_cast<char>(entry.point == kPass ? 0 : 16 * entry.point.y + entry.point.x + 1);
    bytes += static_cast<char>(entry.flags | (content.entries.empty() ? kIsLeaf : 0U) |
                               (content.comment.empty() ? 0U : kHasComment) |
                               (entry.label.empty() ? 0U : kHasMoreFlags));
    if (!entry.label.empty()) bytes.append({'\0', '\1'});
    if (!append_text(as_comment(content.comment))) return refuse_text(entry.node);
    if (!append_text(entry.label)) return refuse_text(entry.parent);
    for (bool is_last = true; !content.entries.empty(); content.entries.pop_back()) {
      pending_.push_back(std::move(content.entries.back()));
      if (!std::exchange(is_last, false)) pending_.back().flags |= kHasLaterSibling;
    }
    return {};
  }

  /// Goes through the entry's node and the nodes without a move under it.
  Result<void, LibRefusal> gather(const Entry& entry, Content& content) {
    std::vector<Sign> signs;
    for (std::vector nodes{entry.node}; !nodes.empty();) {
      const NodeId node = nodes.back();
      nodes.pop_back();
      if (node != entry.node && record_.next_sibling(node) != kNoNode) {
        nodes.push_back(record_.next_sibling(node));
      }
      const auto turn = node == entry.node ? std::nullopt : record_.turn(node);
      if (turn && turn->side != kSides[entry.depth % 2]) {
        return refuse(LibRefusal::Cause::kOutOfTurn, node);
      }
      if (turn && turn->move != kPass && !record_.rules().contains(turn->move)) {
        return refuse(LibRefusal::Cause::kOffBoard, node);
      }
      if (turn) {
        content.entries.push_back({node, entry.node, turn->move, entry.depth + 1});
        continue;
      }
      if (auto done = read_properties(node, entry.depth, content, signs); !done) return done;
      if (record_.first_child(node) != kNoNode) nodes.push_back(record_.first_child(node));
    }
    for (const Sign& sign : signs) add_sign(sign, entry.node, content.entries);
    return {};
  }

  Result<void, LibRefusal> read_properties(NodeId node, std::size_t depth, Content& content,
                                           std::vector<Sign>& signs) {
    for (const auto& [name, value] : record_.properties(node)) {
      const bool names_other_side =
          name == "PL" && !value.empty() &&
          std::string_view(depth % 2 == 0 ? "Bb1" : "Ww2").find(value[0]) == value.npos;
      if (names_other_side || (!value.empty() && (name == "AB" || name == "AW" || name == "AE"))) {
        return refuse(LibRefusal::Cause::kSetUp, node);
      }
      const bool is_kept = name == key::kComment || std::ranges::count(kSignKeys, name) > 0;
      const bool says_nothing = value.empty() || name == "PL" || name == "AP" || name == "RU";
      if (!is_kept && !says_nothing) {
        library_.losses.insert(node == kRoot ? LibLoss::kHeaders : LibLoss::kOtherProperties);
      }
    }
    if (const std::string comment = record_.comment(node); !comment.empty()) {
      content.comment.append(content.comment.empty() ? "" : "\n").append(comment);
    }
    std::ranges::move(signs_of(record_, node), std::back_inserter(signs));
    return {};
  }

  /// RenLib keeps a label or a mark with the move on that point.
  void add_sign(const Sign& sign, NodeId parent, std::vector<Entry>& entries) {
    auto entry = std::ranges::find(entries, sign.point, &Entry::point);
    if (entry == entries.end()) {
      entry = entries.insert(entry, {.parent = parent, .point = sign.point, .flags = kIsNotAMove});
    }
    if (sign.kind == SignKind::kLabel) {
      entry->label = sign.text;
      return;
    }
    entry->flags |= kIsMarked;
    if (sign.kind != SignKind::kCross) library_.losses.insert(LibLoss::kShapes);
  }

  /// The first line is the title, and the rest the body.
  static std::string as_comment(std::string_view comment) {
    std::string text;
    for (bool in_title = true; const char byte : comment) {
      if (byte != '\n') {
        text += byte;
      } else {
        text += std::exchange(in_title, false) ? "\b" : "\r\n";
      }
    }
    return text;
  }

  bool append_text(const std::string& text) {
    if (text.empty()) return true;
    const bool is_ascii = std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
    library_.needs_charset |= !is_ascii;
    const auto encoded =
        is_ascii || charset_.empty() ? std::optional(text) : os::convert_from_utf8(text, charset_);
    if (!encoded) return false;
    library_.bytes.append(*encoded).append(2 - encoded->size() % 2, '\0');
    return true;
  }

  [[nodiscard]] tl::unexpected<LibRefusal> refuse_text(NodeId node) const {
    return refuse(LibRefusal::Cause::kNotInCharset, node);
  }

  [[nodiscard]] tl::unexpected<LibRefusal> refuse(LibRefusal::Cause cause, NodeId node) const {
    std::vector<Move> line;
    for (; node != kNoNode; node = record_.parent(node)) {
      if (const auto turn = record_.turn(node)) line.push_back(turn->move);
    }
    std::ranges::reverse(line);
    return failure(LibRefusal{cause, move_names(record_.rules(), line), charset_});
  }

  const Record& record_;
  const std::string& charset_;
  Library library_;
  /// The next to be written is the last.
  std::vector<Entry> pending_;
};

}  // namespace

Result<Library, LibRefusal> write_renlib(const Record& record, const std::string& charset) {
  const RuleSet& rules = record.rules();
  if (rules != RuleSet::usual(rules.rule())) return failure(LibRefusal{LibRefusal::Cause::kBoard});
  // Text ends at a zero byte, so the charset must have ASCII as it is.
  if (!charset.empty() && os::convert_from_utf8("h8", charset) != "h8") {
    return failure(LibRefusal{.cause = LibRefusal::Cause::kUnknownCharset, .charset = charset});
  }
  return RenlibWriter(record, charset).write();
}

}  // namespace inarow::records
