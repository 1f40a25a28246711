#include "net/protocol/address.hpp"

#include <random>

#include "core/user_text.hpp"

namespace wakka::net {
namespace {

/// None of these looks like another. Ten of them are 49 bits.
constexpr std::string_view code_alphabet = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t code_length = 10;
constexpr std::string_view room_key = "room=";
constexpr std::string_view server_key = "&server=";

bool has_only_letters_and(std::string_view others, std::string_view text) {
  return lower_case(text).find_first_not_of(concat("abcdefghijklmnopqrstuvwxyz0123456789", others)) ==
         std::string::npos;
}

/// Cuts `text` off at `mark`, and returns what came after that.
std::string_view cut_at(std::string_view& text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  const std::string_view rest = at == std::string_view::npos ? "" : text.substr(at + mark.size());
  text = text.substr(0, at);
  return rest;
}

std::string parse_code(std::string_view text) {
  std::string code = upper_case(trim(with_plain_spaces(text)));
  std::erase_if(code, [](char character) { return character == '-' || character == ' '; });
  if (!is_room_code(code)) {
    throw UsageError(
        tr("{0} is no room code; a code has ten letters and digits, and never 0, 1, I, L, O or U", quote(text)));
  }
  return code;
}

}  // namespace

std::string ServerAddress::authority() const { return port == (is_secure ? 443 : 80) ? host : concat(host, ':', port); }

std::string ServerAddress::text() const { return concat(is_secure ? "https://" : "http://", authority(), path); }

bool ServerAddress::is_loopback() const {
  return host == "localhost" || host == "[::1]" || host == "0.0.0.0" || host.starts_with("127.");
}

ServerAddress parse_server(std::string_view text) {
  const std::string plain = with_plain_spaces(text);
  std::string_view rest = trim(plain);
  cut_at(rest, "#");
  cut_at(rest, "?");
  std::string scheme;
  if (rest.find("://") != std::string_view::npos) {
    const std::string_view after = cut_at(rest, "://");
    scheme = lower_case(std::exchange(rest, after));
  }
  std::string_view path = rest.substr(std::min(rest.find('/'), rest.size()));
  rest.remove_suffix(path.size());
  if (path.ends_with("/index.html")) path = path.substr(0, path.rfind('/'));
  while (path.ends_with('/')) path.remove_suffix(1);

  const bool is_bracketed = rest.starts_with('[') && rest.find(']') != std::string_view::npos;
  const std::string_view host = rest.substr(0, is_bracketed ? rest.find(']') + 1 : rest.find(':'));
  const std::string_view port = rest.substr(host.size());
  // Without a scheme, a public name means a server behind nginx, and anything else means `wakka serve` itself.
  const bool is_a_public_name = port.empty() && host.find('.') != std::string_view::npos && !host.ends_with(".local") &&
                                host.find_first_not_of("0123456789.") != std::string_view::npos;
  ServerAddress address{.is_secure = scheme == "https" || (scheme.empty() && is_a_public_name),
                        .host = lower_case(host),
                        .path = std::string(path)};
  address.port = address.is_secure ? 443 : (scheme.empty() ? usual_port : 80);
  if (!port.empty()) address.port = port.front() == ':' ? parse_number(port.substr(1)).value_or(0) : 0;

  const bool has_a_host =
      is_bracketed ? has_only_letters_and(":.", host.substr(1, host.size() - 2)) : has_only_letters_and("-._", host);
  if ((!scheme.empty() && scheme != "http" && scheme != "https") || host.empty() || !has_a_host || address.port < 1 ||
      address.port > 65535 || !has_only_letters_and("/-._~%", path) || std::ssize(address.text()) > longest_address) {
    throw UsageError(tr("{0} is no server's address; one looks like {1} or {2}", quote(text), "http://192.168.1.5:1980",
                        "https://example.org"));
  }
  return address;
}

std::string RoomAddress::link() const { return concat(server.text(), "/#", room_key, code); }

std::string RoomAddress::fragment(const std::optional<ServerAddress>& usual) const {
  return concat(room_key, code, usual == server ? "" : concat(server_key, server.text()));
}

std::string RoomAddress::socket_address() const {
  return concat(server.is_secure ? "wss://" : "ws://", server.authority(), socket_path());
}

std::string RoomAddress::socket_path() const { return concat(server.path, rooms_path, code); }

bool is_link_to_room(std::string_view text) {
  const std::string lower = lower_case(text);
  return lower.starts_with(room_key) || lower.find(concat('#', room_key)) != std::string::npos;
}

RoomAddress parse_room(std::string_view text, const std::optional<ServerAddress>& usual) {
  std::string_view code = trim(text);
  std::string_view server;
  if (is_link_to_room(code)) {
    if (const std::size_t hash = code.find('#'); hash != std::string_view::npos) server = code.substr(0, hash);
    code = code.substr(code.find('=', server.size()) + 1);
    if (const std::string_view named = cut_at(code, server_key); !named.empty()) server = named;
    // A link that was copied out of a sentence may bring the sentence's end with it.
    code = code.substr(0, code.find_first_of("&.,!)>\"'"));
    server.remove_prefix(std::min(server.find_first_not_of("(<\"'"), server.size()));
  } else if (code.find_first_of("/:") != std::string_view::npos) {
    throw UsageError(tr("{0} is no link to a room; one ends in #room= and a code", quote(text)));
  }
  RoomAddress address{.code = parse_code(code)};
  if (server.empty() && !usual)
    throw UsageError(tr("a code alone does not say which server has the room; give its whole link"));
  address.server = server.empty() ? *usual : parse_server(server);
  return address;
}

std::string new_room_code() {
  std::random_device secrets;
  std::uniform_int_distribution<std::size_t> letter(0, code_alphabet.size() - 1);
  std::string code;
  while (code.size() < code_length) code += code_alphabet[letter(secrets)];
  return code;
}

Token new_token() {
  std::random_device secrets;
  std::uniform_int_distribution<std::uint64_t> half;
  return {{half(secrets), half(secrets)}};
}

bool is_room_code(std::string_view text) {
  return text.size() == code_length && text.find_first_not_of(code_alphabet) == std::string_view::npos;
}

std::string grouped_code(std::string_view code) {
  return concat(code.substr(0, code_length / 2), '-', code.substr(code_length / 2));
}

}  // namespace wakka::net
