#include "play/save_format.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "play/annotations.hpp"
#include "records/opening_headers.hpp"
#include "records/read.hpp"

namespace inarow::play {
namespace {

using records::NodeId;
using records::Record;

constexpr std::string_view kVersionKey = "XV";
constexpr std::string_view kStartedKey = "XD";
constexpr std::string_view kLevelKey = "XL";
constexpr std::string_view kOpenerKey = "XF";
constexpr std::string_view kOpeningKey = records::key::kOpeningRule;
constexpr std::string_view kClockKey = "XC";
constexpr std::string_view kTurnTimeKey = "XT";
/// An action that is no move, on the node that it follows: `kind:seat:milliseconds`, and then
/// `:number` or `:point` if it has one.
constexpr std::string_view kActionKey = "XA";
/// A letter of Author for each move, as far as the last that is not its holder's.
constexpr std::string_view kAuthorsKey = "XW";

/// What we write afresh each time, or leave out, whatever the file held.
constexpr std::array<std::string_view, 13> kOwnKeys{
    kVersionKey,  kStartedKey, kLevelKey,
    kOpenerKey,   kOpeningKey, kClockKey,
    kTurnTimeKey, kActionKey,  records::key::kMoveTime,
    "BL",         "WL",        "AP",
    kAuthorsKey};

/// The oldest that holds the game, so that earlier releases go on reading what they can.
int version_for(const Game& game) {
  const bool is_agreed = game.finish() == Finish{Cause::kAgreement};
  return game.setup().opening != OpeningRule::kFree || is_agreed ? kSaveVersion : 1;
}

std::string seat_number(Seat seat) { return std::to_string(index_of(seat) + 1); }

std::optional<Seat> seat_numbered(std::string_view number) {
  if (number != "1" && number != "2") return std::nullopt;
  return number == "1" ? Seat::kOne : Seat::kTwo;
}

std::string in_seconds(Milliseconds span) {
  return fmt::format("{}", std::chrono::duration<double>(span).count());
}

std::string write_milliseconds(Milliseconds span) {
  return std::to_string(std::min<std::int64_t>(span.count(), UINT32_MAX));
}

std::string saved_name(const Setup& setup, Seat seat) {
  if (setup.two_players) return "Player " + seat_number(seat);
  return setup.is_computer(seat) ? fmt::format("inarow level {}", setup.level) : "Player";
}

std::string saved_result(const Game& game, const Finish& finish) {
  if (finish.cause == Cause::kBoard) {
    return std::string(records::result_value(game.position().outcome()));
  }
  if (!finish.winner) return "0";
  return fmt::format("{}+{}", game.side_of(*finish.winner) == Side::kBlack ? 'B' : 'W',
                     finish.cause == Cause::kTime ? 'T' : 'R');
}

std::string_view name_key(Side side) {
  return side == Side::kBlack ? records::key::kBlackName : records::key::kWhiteName;
}

void write_plain_headers(Record& record, const SaveContent& content) {
  const Game& game = content.game;
  const Annotations none;
  const Annotations& added = content.annotations ? *content.annotations : none;
  for (const Side side : kSides) {
    const Seat seat = game.seat_of(side);
    const std::string& name = added.names[index_of(seat)];
    record.set_header(name_key(side), name.empty() ? saved_name(game.setup(), seat) : name);
  }
  const std::string day = content.started.substr(0, content.started.find(' '));
  record.set_header(records::key::kDate,
                    added.record.property(records::kRoot, records::key::kDate).value_or(day));
  if (const auto finish = game.finish()) {
    record.set_header(records::key::kResult, saved_result(game, *finish));
  }
  records::write_opening_headers(record, game.opening());
}

Record with_annotations(Record record, const SaveContent& content) {
  if (content.annotations) copy_annotations(content.annotations->record, record, kOwnKeys);
  return record;
}

std::string author_letters(const Game& game) {
  std::string letters;
  for (const Action& action : game.actions()) {
    if (action.kind == ActionKind::kMove) letters += static_cast<char>(action.author);
  }
  letters.erase(letters.find_last_not_of(static_cast<char>(Author::kHolder)) + 1);
  return letters;
}

Author author_of(const Record& record, std::size_t move) {
  const std::string_view letters = record.header(kAuthorsKey);
  for (const Author author : {Author::kOtherSeat, Author::kNeither}) {
    if (move < letters.size() && letters[move] == static_cast<char>(author)) return author;
  }
  return Author::kHolder;
}

void write_headers(Record& record, const SaveContent& content) {
  const Setup& setup = content.game.setup();
  write_plain_headers(record, content);
  record.set_header(kVersionKey, std::to_string(version_for(content.game)));
  record.set_header(kStartedKey, content.started);
  record.set_header(kLevelKey, setup.two_players ? "none" : std::to_string(setup.level));
  record.set_header(kOpenerKey, seat_number(setup.opener));
  record.set_header(kOpeningKey, opening_rule_name(setup.opening));
  record.set_header(kTurnTimeKey, write_milliseconds(content.turn_time));
  if (const auto authors = author_letters(content.game); !authors.empty()) {
    record.set_header(kAuthorsKey, authors);
  }
  if (!setup.clock) return;
  record.set_header("TM", in_seconds(setup.clock->main));
  record.set_header(kClockKey, time_control_name(*setup.clock));
}

auto bad_field(std::string_view name) { return failure(FileError(BadField{std::string(name)})); }

/// Unsigned and 32 bits wide, so that no sum of them overflows.
std::optional<Milliseconds> parse_milliseconds(std::string_view text) {
  const auto count = parse_number<std::uint32_t>(text);
  return count ? std::optional(Milliseconds(*count)) : std::nullopt;
}

Result<Setup, FileError> read_setup(const Record& record) {
  SetupForm form{.two_players = record.header(kLevelKey) == "none",
                 .opener = std::string(record.header(kOpenerKey)),
                 .opening = std::string(record.header(kOpeningKey)),
                 .clock = std::string(record.header(kClockKey))};
  if (form.two_players == false) form.level = record.header(kLevelKey);
  const auto setup = Setup{record.rules()}.with(form);
  if (setup) return *setup;
  switch (setup.error().field) {
    case SetupField::kLevel: return bad_field(kLevelKey);
    case SetupField::kOpener: return bad_field(kOpenerKey);
    case SetupField::kOpening: return bad_field(kOpeningKey);
    default: return bad_field(kClockKey);
  }
}

Annotations annotations_in(records::Collection collection, const Game& game) {
  Annotations added{std::move(collection.games.front()), {}, collection.games.size() > 1};
  for (const Side side : kSides) {
    const Seat seat = game.seat_of(side);
    const auto name = added.record.header(name_key(side));
    if (name != saved_name(game.setup(), seat)) added.names[index_of(seat)] = name;
  }
  // Our own result must not outlive the moves that led to it.
  if (game.is_over()) added.record.erase_property(records::kRoot, records::key::kResult);
  if (game.setup().opening != OpeningRule::kFree) {
    added.record.erase_property(records::kRoot, records::key::kOpeningChoices);
    added.record.erase_property(records::kRoot, records::key::kFifthOffers);
  }
  return added;
}

std::string write_action(const Action& action) {
  std::string text = fmt::format("{}:{}:{}", action_name(action.kind), seat_number(action.by),
                                 write_milliseconds(action.spent));
  if (action.kind == ActionKind::kNumber) text += ':' + std::to_string(action.number);
  if (action.kind == ActionKind::kOffer) text += ':' + records::point_value(action.move);
  return text;
}

/// A bad number or point is left for the game to refuse.
std::optional<Action> parse_action(std::string_view text) {
  const auto parts = split(text, ":");
  if (parts.size() < 3) return std::nullopt;
  const auto kind = action_named(parts[0]);
  const auto seat = seat_numbered(parts[1]);
  const auto spent = parse_milliseconds(parts[2]);
  const bool has_value = kind == ActionKind::kNumber || kind == ActionKind::kOffer;
  if (!kind || kind == ActionKind::kMove || !seat || !spent ||
      parts.size() != (has_value ? 4 : 3)) {
    return std::nullopt;
  }
  Action action{*kind, *seat, kPass, *spent};
  if (kind == ActionKind::kNumber) action.number = parse_number<int>(parts[3]).value_or(0);
  if (kind == ActionKind::kOffer)
    action.move = records::parse_point_value(parts[3]).value_or(kPass);
  return action;
}

Result<void, FileError> read_actions(const Record& record, Game& game) {
  for (NodeId node = records::kRoot; node != records::kNoNode; node = record.first_child(node)) {
    if (const auto turn = record.turn(node)) {
      const auto spent =
          parse_milliseconds(record.property(node, records::key::kMoveTime).value_or("0"));
      if (!spent) return bad_field(records::key::kMoveTime);
      const Author author = author_of(record, game.position().moves().size());
      if (!game.act({ActionKind::kMove, game.to_act(), turn->move, *spent, 0, author}))
        return bad_field(kActionKey);
    }
    for (const auto& [key, value] : record.properties(node)) {
      if (key != kActionKey) continue;
      const auto action = parse_action(value);
      if (!action || !game.act(*action)) return bad_field(kActionKey);
    }
  }
  return {};
}

}  // namespace

Record record_of(const SaveContent& content) {
  Game so_far(content.game.setup(), content.game.start());
  Record record = Record::of(so_far.position());
  write_headers(record, content);
  NodeId node = record.main_line_end();
  for (const Action& action : content.game.actions()) {
    const Side side = so_far.position().to_move();
    if (!so_far.act(action)) break;
    if (action.kind != ActionKind::kMove) {
      record.add_property(node, kActionKey, write_action(action));
      continue;
    }
    node = record.add_node(node, records::Turn{side, action.move});
    record.add_property(node, records::key::kMoveTime, write_milliseconds(action.spent));
    if (so_far.setup().clock) {
      record.add_property(node, side == Side::kBlack ? "BL" : "WL",
                          in_seconds(so_far.clock(action.by)));
    }
  }
  return with_annotations(std::move(record), content);
}

Record plain_record_of(const SaveContent& content) {
  Record record = Record::of(content.game.position());
  write_plain_headers(record, content);
  return with_annotations(std::move(record), content);
}

Game recorded_game(const Record& record, const Position& end) {
  Setup setup{end.rules(), /*two_players=*/true};
  const auto opening = records::opening_of(record);
  const bool is_from_empty_board = records::moves_from_empty_board(end) == end.moves() &&
                                   end.moves().size() == record.main_line().size();
  if (!opening || !is_from_empty_board) return game_at(setup, end);
  if (opening->holder(Side::kBlack) != Role::kOpener) setup.opener = Seat::kTwo;
  return game_at(setup, *opening, end);
}

Result<SaveContent, FileError> read_save(std::string_view bytes) {
  auto collection = records::read_records(bytes, {.format = records::Format::kSgf});
  if (!collection) return failure(FileError(collection.error()));
  if (const auto bad = collection->unreadable.find(0); bad != collection->unreadable.end()) {
    return failure(FileError(bad->second));
  }
  const Record& record = collection->games.front();
  const int version = parse_number<int>(record.header(kVersionKey)).value_or(0);
  if (version > kSaveVersion) return failure(FileError(NewerFormat{version}));
  if (version < 1) return bad_field(kVersionKey);

  const auto end = records::replay(record);
  if (!end) return failure(FileError(end.error()));
  const auto setup = read_setup(record);
  if (!setup) return failure(setup.error());
  Game game(*setup, game_at(*setup, *end).start());
  if (setup->opening != OpeningRule::kFree && game.position() != Position(setup->rules)) {
    return bad_field(kOpeningKey);
  }
  if (auto read = read_actions(record, game); !read) return failure(read.error());
  const auto turn_time = parse_milliseconds(record.header(kTurnTimeKey));
  if (!turn_time) return bad_field(kTurnTimeKey);
  constexpr std::size_t kTimeLength = std::string_view("2026-03-01 18:05:09").size();
  SaveContent content{std::move(game), *turn_time,
                      printable(record.header(kStartedKey).substr(0, kTimeLength))};
  content.annotations =
      std::make_shared<const Annotations>(annotations_in(std::move(*collection), content.game));
  return content;
}

}  // namespace inarow::play
