#include "front/gomocup/blocks.hpp"

#include <algorithm>

#include "front/gomocup/board.hpp"

namespace inarow::gomocup {

bool Blocks::takes(protocol::Verb verb) {
  return verb >= protocol::Verb::kYxBlock && verb <= protocol::Verb::kYxBlockPathReset;
}

Result<void, std::string> Blocks::apply(const protocol::Command& command) {
  using enum protocol::Verb;
  constexpr std::size_t kMostBlocks = 20'000;
  const std::vector<Point> points = points_of(command.entries);
  if ((command.verb == kYxBlock || command.verb == kYxBlockPath) &&
      points_.size() + paths_.size() >= kMostBlocks) {
    return failure("too much is blocked already");
  }
  switch (command.verb) {
    case kYxBlock: points_.insert(points.begin(), points.end()); break;
    case kYxBlockUndo:
      for (const Point point : points) points_.erase(point);
      break;
    case kYxBlockReset: points_.clear(); break;
    case kYxBlockPath: paths_.insert(points); break;
    case kYxBlockPathUndo: paths_.erase(points); break;
    default: paths_.clear();
  }
  return {};
}

std::vector<Point> Blocks::open_among(const std::vector<Point>& points,
                                      const std::vector<Move>& played) const {
  std::vector<Point> open = points;
  std::vector<Point> path = played;
  path.emplace_back();
  std::erase_if(open, [&](Point point) {
    path.back() = point;
    return points_.contains(point) || paths_.contains(path);
  });
  return open.empty() ? points : open;
}

}  // namespace inarow::gomocup
