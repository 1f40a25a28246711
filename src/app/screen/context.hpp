#pragma once

#include "app/screen/host.hpp"
#include "app/screen/route.hpp"
#include "app/screen/toasts.hpp"
#include "audio/mixer.hpp"
#include "play/stats/past_games.hpp"
#include "store/settings.hpp"
#include "ui/input/held_presses.hpp"
#include "ui/input/seating.hpp"

namespace wakka {

/// What all screens share.
class Context {
 public:
  /// What is known of whether it will last.
  enum class Storage : std::uint8_t { unknown, seen_to, may_be_erased };

  Context(Host front_end, Navigation& screens);

  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() { use_language(english); }

  const Settings& settings() const { return settings_.get(); }
  void change_settings(const std::function<void(Settings&)>& change);
  /// Takes in what another running copy has changed.
  void reload_settings();
  /// The front end has gone into full screen or out of it, or could not. Nothing is saved.
  void report_fullscreen(bool on) { settings_.report_fullscreen(on); }
  /// A plan's set-up, with the player's saved options.
  Setup setup_of(const Plan& plan) const { return plan.with(settings().games); }

  /// Speaks `language_given`, or else that of the setting, or else the system's. Open screens keep the words that they
  /// were made with, so only the menu and its settings call this later on.
  void follow_the_language() const;
  const Language& system_language() const;

  /// Whether nothing should blink, and nothing but a game should move.
  bool is_calm() const { return prefers_calm || settings().on(Setting::reduced_flashing); }

  void toggle_mute();
  /// It is played on the next frame, so that a change of screen does not cut it off.
  void sound(MenuSound sound) { next_sound_ = sound; }
  void ring_for(Events events) const;
  void vibrate_for(Events events) const;
  /// The sound of a new best, a medal or a third star.
  void cheer();
  /// Its confetti, that long after.
  void celebrate(Page& page, Micros since) const;

  void notify(const std::string& news) { toasts.tell(news); }
  /// Holds news back until all that was written to that place is stored for good.
  void notify_when_saved(const std::string& news, const Path& place = {});
  /// Gives advice, unless a file of that name says that the player has had it.
  void tell_once(std::string_view name, const std::string& advice);
  /// For trouble, which is also kept for `warnings`.
  void warn(const std::string& trouble) { tell({trouble, trouble}); }
  const std::vector<std::string>& warnings() const { return warnings_; }

  /// Comes before each write to a file that the player has named for recording.
  void make_room_to_record();

  void advance(Micros elapsed);

  const Host host;
  Navigation& navigation;
  Mixer mixer;
  Toasts toasts;
  HeldPresses held;
  Seating seating;
  std::optional<net::RoomAddress> room;  ///< That the player is in.
  Store store;
  PastGames past_games{store.folders};
  Device device = Device::keyboard;  ///< That the player last used.
  const Language* language_given = host.language;
  bool prefers_calm = false;         ///< The system asks for less motion.
  bool owes_a_backup_offer = false;  ///< Room has run out, and the player has not been asked yet.
  Storage storage = Storage::unknown;

 private:
  void tell(const Notice& notice);
  void adjust_mixer();
  void vibrate(int milliseconds) const;

  std::vector<std::string> warnings_;
  SettingsFile settings_;
  std::optional<MenuSound> next_sound_;
  bool muted_ = false;
};

}  // namespace wakka
