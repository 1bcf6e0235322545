#include "records/rif.hpp"

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "base/strings.hpp"
#include "records/collector.hpp"
#include "records/limits.hpp"
#include "records/lines.hpp"
#include "records/move_tokens.hpp"

namespace inarow::records {
namespace {

/// The elements that are read, each a row of one table.
constexpr std::array<std::string_view, 4> kRifRows{"game", "rule", "player", "tournament"};

struct RifRow {
  pugi::xml_node node;
  std::string_view name;
  /// Where it begins in the text.
  std::size_t offset;
};

std::string_view rif_field(pugi::xml_node row, const char* name) {
  return trim(row.attribute(name).value());
}

/// The name of the row whose start tag begins `text`, or nothing.
std::string_view rif_row_at(std::string_view text) {
  for (const auto name : kRifRows) {
    if (text.size() > name.size() + 1 && text.substr(1).starts_with(name) &&
        std::string_view(" \t\r\n>").find(text[name.size() + 1]) != std::string_view::npos) {
      return name;
    }
  }
  return {};
}

std::size_t find_rif_row(std::string_view text, std::size_t from) {
  auto at = text.find('<', from);
  while (at != text.npos && rif_row_at(text.substr(at)).empty()) at = text.find('<', at + 1);
  return at;
}

class RifReader {
 public:
  RifReader(std::string_view text, const RuleChoice& choice)
      : text_(text), collector_(choice), line_numbers_(text) {}

  Result<Collection, Problem> read() {
    return parse().and_then([&] { return add_games(rows_.size()); }).and_then([&] {
      return collector_.finish();
    });
  }

  Result<Collection, Problem> read_batch() {
    constexpr std::size_t kRowsInBatch = 1000;
    if (next_row_ == 0) {
      if (const auto parsed = parse(); !parsed) return failure(parsed.error());
      if (std::ranges::count(rows_, "game", &RifRow::name) == 0) return collector_.finish();
    }
    return add_games(kRowsInBatch).map([&] { return collector_.take_batch(); });
  }

  [[nodiscard]] double progress() const {
    return next_row_ == 0 ? 0 : static_cast<double>(next_row_) / static_cast<double>(rows_.size());
  }

 private:
  Result<void, Problem> parse() {
    const auto is_item = [](char byte) { return byte == '<' || byte == '='; };
    if (static_cast<std::size_t>(std::ranges::count_if(text_, is_item)) > kMaxItems) {
      return failure(Problem{Cause::kTooManyItems});
    }
    if (!parse_whole()) parse_row_by_row();
    for (const RifRow& row : rows_) {
      if (row.name != "game") tables_[{row.name, rif_field(row.node, "id")}] = row.node;
    }
    return {};
  }

  /// Those among the next `count` rows.
  Result<void, Problem> add_games(std::size_t count) {
    for (; count > 0 && next_row_ < rows_.size(); --count) {
      const RifRow& row = rows_[next_row_++];
      if (row.name != "game") continue;
      if (auto added = add_game(row); !added) return added;
    }
    if (next_row_ == rows_.size() && !rows_.empty() && text_.find("<games") != text_.npos &&
        text_.rfind("</games") == text_.npos && rows_.back().node) {
      collector_.warn({.cause = Cause::kCutShort, .line = line_numbers_.at(text_.size())});
    }
    return {};
  }

  bool parse_whole() {
    if (!document_.load_buffer(text_.data(), text_.size(), pugi::parse_default,
                               pugi::encoding_utf8)) {
      return false;
    }
    document_.find_node([&](pugi::xml_node node) {
      const auto name = std::ranges::find(kRifRows, std::string_view(node.name()));
      if (name != kRifRows.end()) {
        rows_.push_back({node, *name, static_cast<std::size_t>(node.offset_debug())});
      }
      return false;
    });
    return true;
  }

  /// One stray `<` in a remark must not cost the other games. A game that fails gets no node;
  /// of any other row the attributes, which come first, are enough.
  void parse_row_by_row() {
    document_.reset();
    for (auto start = find_rif_row(text_, 0); start != text_.npos;) {
      const auto next = find_rif_row(text_, start + 1);
      const auto name = rif_row_at(text_.substr(start));
      auto piece = text_.substr(start, next - start);
      piece = piece.substr(0, piece.find("</games"));
      auto holder = document_.append_child("row");
      const bool sound = holder.append_buffer(piece.data(), piece.size(), pugi::parse_default,
                                              pugi::encoding_utf8);
      rows_.push_back(
          {sound || name != "game" ? holder.first_child() : pugi::xml_node(), name, start});
      start = next;
    }
  }

  /// The row of `table` that a field of the game refers to; a null node if there is none.
  [[nodiscard]] pugi::xml_node look_up(std::string_view table, pugi::xml_node game,
                                       const char* field) const {
    const auto found = tables_.find({table, rif_field(game, field)});
    return found == tables_.end() ? pugi::xml_node() : found->second;
  }

  Result<void, Problem> add_game(const RifRow& row) {
    const auto refuse = [&](Cause cause, std::string_view part, std::size_t move) {
      return collector_.add_unreadable({.cause = cause,
                                        .line = line_numbers_.at(row.offset),
                                        .move = move,
                                        .excerpt = excerpt_of(part)});
    };
    if (!row.node) return refuse(Cause::kBadXml, {}, 0);
    Record record = headers_of(row.node);
    const StatedRules stated{.rule = rule_of(row.node, record), .size = BoardSize{15, 15}};
    std::vector<Move> moves;
    for (const auto word : split(row.node.child_value("move"), " \t\r\n")) {
      for (MoveToken token : tokenize_moves(word)) {
        if (!token.is_move()) return refuse(Cause::kNotAMove, word, moves.size() + 1);
        moves.push_back(take_move_name({}, token.text).value_or(kPass));
      }
      if (word == "-") moves.push_back(kPass);
      if (moves.size() > kMaxItems) return failure(Problem{Cause::kTooManyItems});
    }
    record.add_line(kRoot, Side::kBlack, moves);
    return collector_.add(std::move(record), stated);
  }

  [[nodiscard]] Record headers_of(pugi::xml_node game) const {
    Record record;
    const auto set = [&](std::string_view name, std::string_view value) {
      if (!trim(value).empty()) record.set_header(name, trim(value));
    };
    const auto player = [&](const char* colour) {
      const auto row = look_up("player", game, colour);
      return std::string(rif_field(row, "name")).append(" ").append(rif_field(row, "surname"));
    };
    const auto tournament = look_up("tournament", game, "tournament");
    const auto start = rif_field(tournament, "start");
    set(key::kRuleName, rif_field(look_up("rule", game, "rule"), "name"));
    set(key::kBlackName, player("black"));
    set(key::kWhiteName, player("white"));
    set(key::kEvent, rif_field(tournament, "name"));
    set(key::kDate, start.empty() ? rif_field(tournament, "year") : start);
    set("RO", rif_field(game, "round"));
    const auto score = rif_field(game, "bresult");
    if (score == "1" || score == "1.0") set(key::kResult, "B+");
    if (score == "0" || score == "0.0") set(key::kResult, "W+");
    if (score == "0.5" || score == "0,5") set(key::kResult, "0");
    set(key::kFifthOffers, rif_field(game, "alt"));
    set(key::kComment, game.child_value("info"));
    return record;
  }

  /// The category is safer than the name. The site's gomoku is always exactly five.
  std::optional<Rule> rule_of(pugi::xml_node game, const Record& record) {
    const auto category = rif_field(look_up("rule", game, "rule"), "category");
    if (category == "1") return Rule::kRenju;
    if (category == "2") return Rule::kStandard;
    const auto name = record.header(key::kRuleName);
    if (name.empty()) return rule_shown_by(record);
    return ascii_lower(name).starts_with("gomoku") ? Rule::kStandard : Rule::kRenju;
  }

  std::string_view text_;
  Collector collector_;
  LineNumbers line_numbers_;
  pugi::xml_document document_;
  std::vector<RifRow> rows_;
  std::size_t next_row_ = 0;
  /// By table and id.
  std::map<std::pair<std::string_view, std::string_view>, pugi::xml_node> tables_;
};

/// To the parser a stray zero byte is the end of the file.
std::string without_zero_bytes(std::string text) {
  std::erase(text, '\0');
  return text;
}

class RifBatches final : public Batches {
 public:
  RifBatches(std::string text, const RuleChoice& choice)
      : text_(without_zero_bytes(std::move(text))), reader_(text_, choice) {}

  [[nodiscard]] double progress() const override { return reader_.progress(); }
  Result<Collection, Problem> next() override { return reader_.read_batch(); }

 private:
  std::string text_;
  RifReader reader_;
};

}  // namespace

bool looks_like_rif(std::string_view text) {
  // An SGF comment may quote XML, and XML may quote SGF: the one that begins first decides.
  const auto start = text.substr(0, text.find("(;"));
  return start.find("<database") != start.npos || start.find("<games") != start.npos ||
         start.find("<game ") != start.npos;
}

Result<Collection, Problem> read_rif(std::string_view text, const RuleChoice& choice) {
  if (text.find('\0') == text.npos) return RifReader(text, choice).read();
  return RifReader(without_zero_bytes(std::string(text)), choice).read();
}

std::unique_ptr<Batches> rif_batches(std::string text, const RuleChoice& choice) {
  return std::make_unique<RifBatches>(std::move(text), choice);
}

}  // namespace inarow::records
