#include "frontends/sdl/sdl_frontend.hpp"

#include <SDL.h>

#include <chrono>
#include <thread>

#include "core/error.hpp"
#include "core/message.hpp"
#include "frontends/sdl/controls.hpp"
#include "frontends/sdl/window.hpp"
#include "platform/signals.hpp"
#include "platform/system.hpp"

namespace wakka {
namespace {

/// Plays the mixer on SDL's sound thread. Without a sound device it does nothing.
class Speaker {
 public:
  explicit Speaker(Mixer& mixer) {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 2;
    wanted.samples = 512;  // 12 ms.
    wanted.userdata = &mixer;
    wanted.callback = [](void* user, Uint8* bytes, int count) {
      static_cast<Mixer*>(user)->render_stereo(
          {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(count) / 2});
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
  }
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
  }

 private:
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace

bool display_available() {
  // Left to itself SDL would complain on standard error, or take over the machine's console from an SSH login.
  if (!may_have_a_desktop() && environment_variable("SDL_VIDEODRIVER").empty()) return false;
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");  // Or Windows stretches and blurs the picture on a dense display.
  SDL_SetHint("SDL_IME_SHOW_UI", "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
  // SDL falls back on drivers that show nothing. They count only when asked for by name.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (SDL_getenv("SDL_VIDEODRIVER") != nullptr || (driver != "offscreen" && driver != "dummy" && driver != "evdev"))
    return true;
  SDL_Quit();
  return false;
}

void add_desktop_services(Host& host) {
  host.vibrate = [](Device device, int milliseconds) {
    for (int pad = 0; device == Device::pad && pad < SDL_NumJoysticks(); ++pad)
      SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad)), 0x6000, 0x6000,
                               static_cast<Uint32>(milliseconds));
  };
  host.copy_text = [](const std::string& text) {
    if (SDL_SetClipboardText(text.c_str()) != 0) throw Error(tr("Not copied: {0}", SDL_GetError()));
  };
  host.pasted_text = [] {
    return std::string(std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get());
  };
}

void run_in_window(App& app) {
  using Clock = std::chrono::steady_clock;
  catch_stop_signals();
  {
    Window window(app);
    Controls controls(app, window);
    const Speaker speaker(app.context().mixer);
    Clock::time_point last = Clock::now();
    while (app.running() && !stop_requested()) {
      controls.read();
      const Micros elapsed = std::chrono::duration_cast<Micros>(Clock::now() - last);
      last += elapsed;
      window.display().advance(elapsed);
      window.show();
      // Vsync may be off, or only claimed. The pace does not depend on it, but the processor should rest.
      std::this_thread::sleep_until(last + window.frame_time() * 7 / 8);
    }
  }
  SDL_Quit();
}

}  // namespace wakka
