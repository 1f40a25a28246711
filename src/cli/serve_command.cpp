#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "media/qr_code.hpp"
#include "platform/console.hpp"
#include "platform/signals.hpp"
#include "server/server.hpp"

namespace wakka {
namespace {

/// Two rows to a line. The light squares are drawn, as most terminals and logs are dark.
std::string qr_code_as_text(const std::string& link) {
  constexpr std::array<std::string_view, 4> halves{"█", "▀", "▄", " "};
  const std::vector<std::string> rows = qr_code_of(link);
  const bool has_colour = is_terminal(stdout);
  std::string text;
  for (std::size_t y = 0; y < rows.size(); y += 2) {
    text += has_colour ? "\x1b[97;40m" : "";
    for (std::size_t x = 0; x < rows.size(); ++x)
      text += halves[(rows[y][x] == '#' ? 2U : 0U) + (y + 1 == rows.size() || rows[y + 1][x] == '#' ? 1U : 0U)];
    text += has_colour ? "\x1b[0m\n" : "\n";
  }
  return text;
}

void announce(const net::ServerAddress& address) {
  const std::string link = address.text() + '/';
  print(concat("Wakka is at ", link, '\n'));
  print(address.is_loopback() ? "Only this computer can reach it. For others on your network, add --host 0.0.0.0\n"
                              : qr_code_as_text(link) + "Anyone on your network can open that, or scan the code.\n");
  flush_output();
}

}  // namespace

void add_serve_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("serve", "Serve the page, and hold rooms for playing online");
  const auto options = std::make_shared<ServerOptions>(ServerOptions{.announce = announce, .report = say});
  const auto page = std::make_shared<std::string>();
  command
      ->add_option("--host", options->host,
                   "Where to listen (default: 127.0.0.1, this computer alone).\n0.0.0.0 lets others on your network in")
      ->type_name("ADDRESS");
  add_number(*command, "--port", options->port, 0, 65535,
             concat("The port, or 0 for any that is free (default: ", net::usual_port, ')'));
  command->add_option("--page", *page, "The page's files, if they did not come with this program")->type_name("FOLDER");
  command->callback([options, page] {
    const Path folder = page->empty() ? usual_site_folder() : Path(*page);
    if (folder.empty()) {
      say("this build has no page, so only the window and the terminal can join; scripts/serve builds one");
    } else {
      options->site = read_site(folder);
    }
    catch_stop_signals();
    serve(*options);
  });
}

}  // namespace wakka
