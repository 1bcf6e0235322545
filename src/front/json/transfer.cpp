#include "front/json/transfer.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "front/json/commands.hpp"
#include "os/local_time.hpp"
#include "records/links.hpp"
#include "records/replay.hpp"
#include "records/sgf.hpp"
#include "records/svg.hpp"
#include "rules/notation.hpp"
#include "text/saves_text.hpp"
#include "text/tree_text.hpp"

namespace inarow::json {
namespace {

Response moves_response(const std::optional<std::string>& moves) {
  if (moves) return {Status::kOk, "text/plain; charset=utf-8", *moves};
  throw RequestError{Status::kConflict, "refused",
                     words_of(tr("These stones cannot be written as moves; download SGF instead"))};
}

Response position_as_moves(const Position& position) {
  const auto moves = records::moves_from_empty_board(position);
  return moves_response(moves ? std::optional(move_names(position.rules(), *moves, ""))
                              : std::nullopt);
}

Response as_download(Response file, std::string_view name, std::string_view extension) {
  const std::string now = os::local_time_now();
  file.headers["Content-Disposition"] = fmt::format("attachment; filename=\"{}-{}.{}\"", name,
                                                    now.substr(0, now.find(' ')), extension);
  return file;
}

/// What it leaves out is told in a header, as a JSON list in ASCII.
Response as_library(text::Language language, const records::Record& record, const Fields& fields) {
  auto library = write_renlib(record, fields.typed("charset").value_or(""));
  if (!library) {
    throw RequestError{
        Status::kConflict, "refused",
        [refusal = library.error()](text::Language in) { return describe(in, refusal); }};
  }
  Json losses = Json::array();
  for (const records::LibLoss loss : library->losses) losses.push_back(describe(language, loss));
  Response file{Status::kOk, "application/octet-stream", std::move(library->bytes)};
  file.headers["Inarow-Losses"] = losses.dump(-1, ' ', /*ensure_ascii=*/true);
  return file;
}

[[noreturn]] void reject_backup(const play::BackupError& error) {
  throw RequestError{Status::kUnprocessable, "bad_backup",
                     [error](text::Language language) { return describe(language, error); }};
}

}  // namespace

records::ReadOptions read_options(const Fields& fields) {
  records::ReadOptions options;
  if (fields.has("game")) options.rules.game = fields.rules();
  if (fields.has("k")) options.rules.k = fields.number("k", kMinLineLength, kMaxBoardSize);
  if (fields.has("size")) {
    options.rules.size = play::parse_typed_size(fields.text("size"));
    if (!options.rules.size) reject_setup({play::SetupField::kSize, play::SetupError::BadValue{}});
  }
  if (fields.has("charset")) options.charset = fields.text("charset");
  if (fields.has("from")) {
    options.format = records::format_named(fields.text("from"));
    if (!options.format) reject_field("from", words_of(tr("a format, such as xy")));
  }
  options.no_i = fields.has("no_i") && fields.number("no_i", 0, 1) == 1;
  return options;
}

void import_record(session::Session& session, std::string bytes, const Fields& fields) {
  session::Open open{std::move(bytes), read_options(fields)};
  if (fields.has("over")) open.replaces = session::Open::Replaces::kNothing;
  open.name = fields.typed("name").value_or("");
  if (fields.has("pick")) open.pick = fields.index("pick");
  if (const auto opened = session.apply(open); !opened) reject(session, opened.error());
}

Position position_on_board(const session::Session& session) {
  const auto position = session.position();
  if (!position) reject(session, position.error());
  return *position;
}

Response link_to_board(const session::Session& session) {
  return moves_response(records::link_fragment(position_on_board(session)));
}

Response export_record(const session::Session& session, const Fields& fields) {
  const std::string format = fields.text("format");
  if (format != "sgf" && format != "svg" && format != "pos" && format != "lib") {
    reject_field("format", words_of(tr("sgf, lib, svg or pos")));
  }
  const Position position = position_on_board(session);
  if (format == "pos") return position_as_moves(position);

  const records::Record record = session.record().value();
  if (format == "lib") {
    return as_download(as_library(session.language(), record, fields), game_name(position.rules()),
                       format);
  }
  return as_download(
      format == "sgf"
          ? Response{Status::kOk, "application/x-go-sgf", write_sgf(record)}
          : Response{Status::kOk, "image/svg+xml", write_svg(record, *session.picture())},
      game_name(position.rules()), format);
}

Response export_backup(const session::Profile& profile) {
  const auto backup = profile.backup();
  if (!backup) reject_backup(backup.error());
  return as_download({Status::kOk, "application/json", *backup}, "inarow-backup", "json");
}

std::string import_backup(session::Profile& profile, std::string_view bytes) {
  const auto restored = profile.restore(bytes);
  if (!restored) reject_backup(restored.error());
  return describe(profile.language(), *restored);
}

}  // namespace inarow::json
