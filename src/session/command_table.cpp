#include "session/command_table.hpp"

namespace inarow::session {
namespace {

/// Such a command keeps its place on the screen, so that the others do not move about.
bool is_only_for_now(play::CommandErrorKind kind) {
  using enum play::CommandErrorKind;
  switch (kind) {
    case kComputersTurn:
    case kChoiceDue:
    case kNumberDue:
    case kInOpening:
    case kNothingToUndo:
    case kNothingToRedo:
    case kNotThinking:
    case kNoHintInOpening:
    case kBusy:
    case kNoSuchStep:
    case kAlreadySo: return true;
    default: return false;
  }
}

}  // namespace

CommandTable::Outcome CommandTable::outcome_from(const play::Reply& reply) {
  if (reply || reply.error().kind == play::CommandErrorKind::kAlreadySo) return std::nullopt;
  return failure(Error(reply.error()));
}

CommandTable::Outcome CommandTable::apply(const Command& command) const {
  if (!takes(command)) return failure(Error(WrongMode{}));
  const Row& row = rows_.at(command.index());
  const play::Reply allowed = row.check ? row.check() : play::Reply{};
  return allowed ? row.handle(command) : outcome_from(allowed);
}

Offers CommandTable::offers() const {
  Offers offers;
  for (const auto& [index, row] : rows_) {
    const play::Reply allowed = row.check ? row.check() : play::Reply{};
    if (allowed || is_only_for_now(allowed.error().kind)) offers[index] = allowed.has_value();
  }
  return offers;
}

}  // namespace inarow::session
