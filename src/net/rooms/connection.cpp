#include "net/rooms/connection.hpp"

#include "core/user_text.hpp"

namespace wakka::net {

void Connection::flush(Micros now) {
  if (is_open()) peer_->send(std::exchange(outbox_, {}));
  sent_at_ = now;
}

void Connection::refuse(Reason reason, std::string_view detail) {
  const Refusal refusal{reason, first_characters(detail, Refusal::longest_detail)};
  add(refusal);
  flush(sent_at_);
  if (refusal.is_final()) close();
}

void Connection::close() {
  if (is_open()) std::exchange(peer_, nullptr)->close();
}

bool Connection::charge(std::size_t messages, std::size_t bytes, Micros now) {
  if (!messages_.spend(messages, now) || !bytes_.spend(bytes, now)) refuse(Reason::too_fast);
  return is_open();
}

}  // namespace wakka::net
