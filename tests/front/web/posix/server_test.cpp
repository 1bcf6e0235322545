#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/socket.h>

#include <array>
#include <latch>

#include "front/web/server.hpp"
#include "os/posix/descriptor.hpp"

namespace inarow::web {
namespace {

using json::Request;
using json::Response;
using json::Status;

os::Descriptor connect_and_send(int port, std::string_view bytes) {
  os::Descriptor client(socket(AF_INET, SOCK_STREAM, 0));
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  EXPECT_EQ(connect(client.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
            0);
  EXPECT_EQ(send(client.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL), std::ssize(bytes));
  return client;
}

std::string whole_reply(const os::Descriptor& client) {
  std::string reply;
  std::array<char, 1024> block{};
  for (ssize_t count = 0; (count = recv(client.number(), block.data(), block.size(), 0)) > 0;) {
    reply.append(block.data(), count);
  }
  return reply;
}

// The polls end only after the page has been answered, so a server that queues it never finishes.
TEST(Server, AnswersWhileHundredsOfConnectionsAreSilentHalfSentOrPolling) {
  constexpr int kEach = 100;
  std::latch polls_wait(kEach);
  std::latch page_was_answered(1);
  Server server({[&](const Request& request) {
                   if (request.path == "/poll") {
                     polls_wait.count_down();
                     page_was_answered.wait();
                   }
                   return Response{Status::kOk, "text/plain", "this is " + request.path};
                 },
                 [](Status status) {
                   return Response{status, "text/plain", "refused"};
                 }});
  const int port = server.start(0).value();
  std::vector<os::Descriptor> polls;
  std::vector<os::Descriptor> slow;
  for (int i = 0; i < kEach; ++i) {
    polls.push_back(connect_and_send(port, "GET /poll HTTP/1.1\r\n\r\n"));
    slow.push_back(connect_and_send(port, ""));
    slow.push_back(connect_and_send(
        port, i % 2 == 0 ? "GET / HT" : "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf"));
  }
  polls_wait.wait();
  EXPECT_THAT(whole_reply(connect_and_send(port, "GET /page HTTP/1.1\r\n\r\n")),
              testing::EndsWith("this is /page"));
  page_was_answered.count_down();
  for (const auto& poll : polls) EXPECT_THAT(whole_reply(poll), testing::EndsWith("this is /poll"));
  slow.clear();
  EXPECT_TRUE(server.stop(std::chrono::minutes(1)));
}

}  // namespace
}  // namespace inarow::web
