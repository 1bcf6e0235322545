// `inarow bench` for a browser, built from the site's own objects. tests/browser/probes.js runs it.
#include <fmt/format.h>

#include "engine/bench.hpp"
#include "engine/eval/kernel.hpp"
#include "os/host.hpp"

extern "C" void inarow_bench(int nodes_each) {
  using namespace inarow;  // NOLINT(google-build-using-namespace)
  engine::Engine engine;
  const os::HostStop stop;  // a job pays for being stoppable, so this does too
  const auto [nodes, seconds, signature] = engine::bench(engine, {.nodes = nodes_each});
  os::ask_host("report",
               fmt::format(R"({{"nodes":{},"seconds":{},"signature":{},"kernel":"{}"}})", nodes,
                           seconds, signature, engine::eval::usable_kernels().front().name))
      .value();
}
