#include "front/terminal/keys.hpp"

#include <gmock/gmock.h>

namespace inarow::terminal {
namespace {

TEST(KeyDecoder, ReadsKeysAndClicksHoweverTheBytesAreSplit) {
  const std::string bytes = "W\x1b[A\x1bOD\r\n\x1b[<0;12;5M\x1b[<0;12;5m\x1b[M #$ ";
  const std::vector<Input> expected{
      {'w'}, {kUp}, {kLeft}, {kEnter}, {kClick, {11, 4}}, {kClick, {2, 3}}, {' '}};
  for (std::size_t cut = 0; cut <= bytes.size(); ++cut) {
    KeyDecoder decoder;
    auto inputs = decoder.feed(bytes.substr(0, cut));
    for (const Input& input : decoder.feed(bytes.substr(cut))) inputs.push_back(input);
    EXPECT_EQ(inputs, expected) << cut;
  }
}

TEST(KeyDecoder, DropsWhatItDoesNotKnowWithoutTakingItForEsc) {
  KeyDecoder decoder;
  EXPECT_THAT(decoder.feed("\x1b[15~\x1b[1;5A\x1bn\x1b[[A\x1b[I\x1b[<64;1;1M棋\x01"),
              testing::IsEmpty());
  EXPECT_THAT(decoder.feed("\x1b[1;"), testing::IsEmpty());
  EXPECT_THAT(decoder.give_up_waiting(), testing::IsEmpty());
}

TEST(KeyDecoder, ALoneEscIsTheKey) {
  KeyDecoder decoder;
  EXPECT_THAT(decoder.feed("\x1b\x1b"), testing::ElementsAre(Input{kEscape}));
  EXPECT_THAT(decoder.give_up_waiting(), testing::ElementsAre(Input{kEscape}));
  EXPECT_FALSE(decoder.is_waiting());
}

}  // namespace
}  // namespace inarow::terminal
