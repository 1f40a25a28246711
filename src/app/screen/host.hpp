#pragma once

#include <functional>

#include "core/language.hpp"
#include "net/client/socket.hpp"
#include "platform/system.hpp"
#include "store/folders.hpp"
#include "ui/page/command.hpp"

namespace wakka {

/// What a front end can and cannot do.
struct Host {
  Folders folders;
  bool can_quit = true;
  bool has_pixels = true;
  bool has_sound = true;
  bool reports_releases = true;
  bool has_fullscreen = true;
  bool has_unicode = true;       ///< Without it, only English can be shown.
  bool has_tab_key = true;       ///< A browser needs it for the focus.
  bool has_mute_switch = false;  ///< On the device, which silences the app without its knowing.
  /// The tags of the system's languages, the best first.
  std::vector<std::string> languages;
  const Language* language = nullptr;  ///< Asked for on the command line.
  /// Hands the player a file, where the app's own folders are out of their reach.
  std::function<void(const std::string& name, const std::string& bytes)> download;
  /// Asks the player for a file, which comes back through `App::open`.
  std::function<void()> pick_file;
  /// Offers the player a link: the page's own address with this fragment, or else a whole address. Any words go with
  /// it.
  std::function<void(const std::string& fragment, const std::string& words)> share_link;
  std::function<void(const std::string& name, const std::string& bytes)> share_file;
  std::function<void(const std::string& text)> copy_text;
  std::function<std::string()> pasted_text;
  /// Where the clipboard cannot be read at once. Its text comes back through `App::paste`.
  std::function<void()> ask_for_paste;
  /// Comes before each write to the file of `Plan::record`. Returns what to tell the player, if anything.
  std::function<std::string()> make_room_to_record;
  /// Where what is stored may be erased. The answer comes back in `Context::storage`.
  std::function<void()> ask_for_lasting_storage;
  /// For where there is no other sound.
  std::function<void()> ring_bell;
  /// Shakes what the player is holding, if that can be.
  std::function<void(Device device, int milliseconds)> vibrate;
  net::Connect connect;
  std::string own_server;  ///< That which served the page, or which its publisher has named.
  /// As `QrCode` has it. A document draws its own.
  std::function<std::vector<std::string>(const std::string& text)> qr_code;
  /// Unlike the time that the app is given for each frame, this goes on while the app is held up.
  std::function<Micros()> now = steady_time;
  std::function<std::chrono::sys_days()> today = today_in_utc;
};

}  // namespace wakka
