#include <iostream>

#include "front/gomocup/brain.hpp"

// Arguments are ignored, because managers add their own.
int main() {
  inarow::gomocup::EngineThinker thinker;
  inarow::gomocup::run_brain(*std::cin.rdbuf(), std::cout, thinker);
}
