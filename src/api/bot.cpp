#include "inarow/bot.hpp"

#include <fmt/format.h>

#include <iostream>
#include <stdexcept>

#include "api/inside.hpp"
#include "front/gomocup/brain.hpp"

namespace inarow::api {
namespace {

/// Asks the bot for moves. Swap2's openings are left to the engine.
class BotMoveSource final : public gomocup::EngineMoveSource {
 public:
  explicit BotMoveSource(const Bot& bot) : bot_(bot) {}

  engine::Analysis search(const gomocup::Question& question) override {
    const engine::Limits& given = question.limits;
    const Limits limits{given.usual_time.value_or(given.time.value_or(Milliseconds::max())),
                        given.nodes.value_or(0), given.threads, question.stop};
    const Game game = Inside::game_at(question.position);
    const Clock::time_point start = Clock::now();
    const Point point = bot_.choose(game, limits);
    if (!game.is_legal(point)) {
      throw std::invalid_argument(fmt::format("{},{} is not legal", point.x, point.y));
    }
    return {.lines = {engine::Line{{inward(point)}}}, .seconds = seconds_since(start)};
  }

 private:
  const Bot& bot_;
};

}  // namespace

void run_gomocup(const Bot& bot) {
  BotMoveSource source(bot);
  gomocup::run_brain(*std::cin.rdbuf(), std::cout, source,
                     {.identity = {bot.name, bot.version, bot.author}});
}

}  // namespace inarow::api
