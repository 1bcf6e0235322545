#pragma once

#include <string>

#include "rules/opening_names.hpp"
#include "text/message.hpp"

namespace inarow::text {

/// "Kagetsu", "花月". The opening is one of named_openings(), not a copy.
[[nodiscard]] std::string opening_name(Language language, const NamedOpening& opening);
/// "D4 Kagetsu".
[[nodiscard]] std::string opening_title(Language language, const NamedOpening& opening);
/// "Direct openings" or "Indirect openings".
[[nodiscard]] std::string opening_family(Language language, const NamedOpening& opening);
/// "By tradition, Black wins". Without a full stop.
[[nodiscard]] std::string tradition_text(Language language, Tradition tradition);
/// What those verdicts apply to, and that they are not proofs.
[[nodiscard]] std::string tradition_note(Language language);

}  // namespace inarow::text
