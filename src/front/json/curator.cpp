#include "front/json/curator.hpp"

#include <utility>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "front/json/json_response.hpp"
#include "front/json/transfer.hpp"
#include "text/collection_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::json {
namespace {

constexpr std::string_view kCollectionRoute = "/api/collection";
constexpr std::size_t kMostSourcesShown = 200;

/// Each file is a line with its size in bytes, a space and its name, and then those bytes.
std::vector<collection::ImportFile> files_in(std::string_view body) {
  std::vector<collection::ImportFile> files;
  while (!body.empty()) {
    const auto head = body.substr(0, body.find('\n'));
    const auto space = head.find(' ');
    const auto size = parse_number<std::size_t>(head.substr(0, space));
    if (space == head.npos || !size || *size >= body.size() - head.size()) {
      throw RequestError{Status::kBadRequest, "bad_request",
                         words_of(tr("The request cannot be read"))};
    }
    const std::string name = printable(head.substr(space + 1));
    body.remove_prefix(head.size() + 1);
    files.push_back({name, name, [bytes = std::string(body.substr(0, *size))]() mutable {
                       return std::move(bytes);
                     }});
    body.remove_prefix(*size);
  }
  return files;
}

}  // namespace

void reject_fault(const collection::Fault& fault) {
  throw RequestError{Status::kConflict, "bad_collection",
                     [fault](text::Language language) { return describe(language, fault); }};
}

bool Curator::takes(const Request& request) { return request.path.starts_with(kCollectionRoute); }

Response Curator::handle(const Request& request, text::Language language) {
  const auto action = std::string_view(request.path).substr(kCollectionRoute.size());
  if (action.empty()) {
    check_method(request, "GET");
    return json_response(contents(language));
  }
  if (action != "/add" && action != "/step" && action != "/stop" && action != "/remove") {
    throw not_found(request);
  }
  check_method(request, "POST");
  check_body_type(request, "application/octet-stream");
  const Json query(request.query);
  const Fields fields(query);
  const std::scoped_lock lock(mutex_);
  if (action == "/add") {
    begin_import(request.body, fields);
    return json_response({{"import", import_number_}});
  }
  if (action == "/remove") {
    remove(fields);
    return json_response(contents(language));
  }
  check_import(fields);
  if (action == "/step") return json_response(step(language));
  import_.reset();
  return json_response(Json::object());
}

Json Curator::contents(text::Language language) const {
  auto held = collection_.contents();
  if (!held) reject_fault(held.error());
  Json all{{"games", held->games},
           {"most_megabytes", kMaxBodyMegabytes},
           {"shelves", Json::array()},
           {"sources", Json::array()}};
  for (const collection::Shelf& shelf : held->shelves) {
    all["shelves"].push_back({{"title", shelf_title(language, shelf)},
                              {"size", game_count(language, shelf.games)},
                              {"setup", setup_json({shelf.rules})}});
  }
  held->sources.resize(std::min(held->sources.size(), kMostSourcesShown));
  for (const auto& [id, name, games] : held->sources) {
    all["sources"].push_back(
        {{"id", id}, {"name", printable(name)}, {"size", game_count(language, games)}});
  }
  return all;
}

void Curator::begin_import(std::string_view body, const Fields& fields) {
  auto options = read_options(fields);
  import_.emplace(collection_, files_in(body), std::move(options), kMaxBodyMegabytes << 20);
  ++import_number_;
}

void Curator::check_import(const Fields& fields) const {
  if (fields.number("import", 1, INT32_MAX) == import_number_ && import_) return;
  throw RequestError{Status::kConflict, "stale",
                     words_of(tr("Another page has begun to add games, or inarow was restarted"))};
}

Json Curator::step(text::Language language) {
  // An import that throws, as for want of memory, is over.
  auto importer = *std::exchange(import_, std::nullopt);
  const auto notes = importer.step();
  if (!notes) reject_fault(notes.error());
  const collection::ImportCount& count = importer.count();
  Json report{{"done", importer.is_done()}, {"progress", importer.progress()},
              {"added", count.added},       {"known", count.duplicates},
              {"faulty", count.faulty},     {"notes", Json::array()}};
  for (const auto& note : *notes) report["notes"].push_back(describe(language, note));
  if (!importer.is_done()) import_ = std::move(importer);
  return report;
}

void Curator::remove(const Fields& fields) const {
  std::vector<std::int64_t> sources;
  if (fields.text("source") == "all") {
    const auto held = collection_.contents();
    if (!held) reject_fault(held.error());
    for (const collection::Source& source : held->sources) sources.push_back(source.id);
  } else {
    sources.push_back(fields.number("source", 1, INT32_MAX));
  }
  if (const auto removed = collection_.remove(sources); !removed) reject_fault(removed.error());
}

}  // namespace inarow::json
