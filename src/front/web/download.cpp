#include "front/web/download.hpp"

#include <fmt/core.h>

#include "os/local_time.hpp"
#include "records/replay.hpp"
#include "records/sgf.hpp"
#include "records/svg.hpp"
#include "rules/notation.hpp"

namespace inarow::web {
namespace {

Response position_as_moves(const Position& position) {
  const auto moves = records::moves_from_empty_board(position);
  if (!moves) {
    throw Rejection{Status::kConflict, "refused",
                    words_of({"These stones cannot be written as moves; download SGF instead",
                              "这些棋子无法写成着法，请改为下载 SGF"})};
  }
  return {Status::kOk, "text/plain; charset=utf-8", move_names(position.rules(), *moves, "")};
}

}  // namespace

Response download(const Session& session, const Fields& fields) {
  const std::string format = fields.text("format");
  if (format != "sgf" && format != "svg" && format != "pos") {
    reject_field("format", words_of({"sgf, svg or pos", " sgf、svg 或 pos"}));
  }
  const Position position = session.mode().position();
  if (format == "pos") return position_as_moves(position);

  const records::Record record = session.mode().record(session.language);
  Response file = format == "sgf"
                      ? Response{Status::kOk, "application/x-go-sgf", write_sgf(record)}
                      : Response{Status::kOk, "image/svg+xml", write_svg(record, position)};
  const std::string now = os::local_time_now();
  file.headers["Content-Disposition"] =
      fmt::format("attachment; filename=\"{}-{}.{}\"", game_name(position.rules()),
                  now.substr(0, now.find(' ')), format);
  return file;
}

}  // namespace inarow::web
