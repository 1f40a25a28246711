// The functions that the page calls. engine.d.ts gives their types.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <array>

#include "agents/batch/signature.hpp"
#include "app/input/pad.hpp"
#include "app/input/touch.hpp"
#include "app/screens/main_menu.hpp"
#include "app/storage/link.hpp"
#include "core/error.hpp"
#include "view/pixels/page_painter.hpp"

namespace wakka {
namespace {

using emscripten::val;

/// A copy, since a view into the module's memory is void once that grows.
val bytes_for_script(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())))
      .call<val>("slice");
}

Host host_for(const val& page) {
  return {.folders = {"/wakka", "/wakka"},
          .can_quit = false,
          .download = [page](const std::string& name,
                             const std::string& bytes) { page.call<void>("download", name, bytes_for_script(bytes)); },
          .pick_file = [page] { page.call<void>("pickFile"); },
          .share_link = [page](const std::string& fragment) { page.call<void>("shareLink", fragment); }};
}

class WebApp {
 public:
  explicit WebApp(const val& page) : app_(host_for(page)) { app_.shell().open<MainMenu>(); }

  void open_link(const std::string& fragment) {
    try {
      const Launch launch = read_link(fragment);
      app_.lose_focus();
      open_game(app_.shell(), launch);
    } catch (const Error& error) {
      notify(error.what());
    }
  }
  void open_file(const std::string& name, const std::string& bytes) {
    app_.open(Path("/opened") / Path(name).filename(), bytes);
  }
  void notify(const std::string& message) { app_.shell().notify(message); }

  void key(const std::string& name, const std::string& position, bool down, bool repeat) {
    const Key pressed{name, position.empty() ? '\0' : position.front(), repeat};
    if (down) app_.press(pressed);
    if (!down) app_.release(pressed);
  }
  void stick(double x, double y) { stick_.move(app_, x, y); }
  void mouse(int how, int x, int y) { app_.point(static_cast<Pointing>(how), painter_.target_at({x, y})); }
  void touch(int how, int x, int y, int swipe_length) {
    const auto locate = [this](Pixel at) { return painter_.target_at(at); };
    if (static_cast<Pointing>(how) == Pointing::press) touch_.press(app_, {x, y}, locate);
    if (static_cast<Pointing>(how) == Pointing::drag) touch_.move(app_, {x, y}, swipe_length, locate);
    if (static_cast<Pointing>(how) == Pointing::release) touch_.lift(app_, locate);
  }
  void lose_focus() { app_.lose_focus(); }
  void quit() { app_.shell().quit(); }

  /// The picture's pixels are good until the next call.
  val frame(double elapsed_ms, int width, int height, bool for_touch) {
    app_.advance(Micros{static_cast<std::int64_t>(elapsed_ms * 1000)});
    const Page page = app_.page(for_touch);
    const Settings& settings = app_.shell().settings();
    painter_.paint(page, {width, height}, static_cast<Scaling>(settings[Setting::scaling]));
    const Image& image = painter_.image();
    rgba_.resize(static_cast<std::size_t>(image.width() * image.height()));
    std::ranges::transform(image, rgba_.begin(), [](Colour colour) {
      return std::array<std::uint8_t, 4>{colour.red, colour.green, colour.blue, 255};
    });
    val picture = val::object();
    picture.set("width", image.width());
    picture.set("height", image.height());
    picture.set("scale", painter_.scale());
    picture.set("pixels", val(emscripten::typed_memory_view(4 * rgba_.size(), rgba_.front().data())));
    picture.set("fullscreen", settings.on(Setting::fullscreen));
    picture.set("description", describe(page));
    return picture;
  }

  val samples(int count) {
    samples_.resize(static_cast<std::size_t>(count));
    app_.shell().mixer().render(samples_);
    return val(emscripten::typed_memory_view(samples_.size(), samples_.data()));
  }

 private:
  App app_;
  PagePainter painter_;
  PadStick stick_;
  TouchTracker touch_;
  std::vector<std::array<std::uint8_t, 4>> rgba_;
  std::vector<std::int16_t> samples_;
};

std::string signature(const std::string& game) { return signature_of(game_named(game)); }

}  // namespace

EMSCRIPTEN_BINDINGS(wakka) {
  emscripten::function("signature", signature);
  emscripten::class_<WebApp>("App")
      .constructor<val>()
      .function("openLink", &WebApp::open_link)
      .function("openFile", &WebApp::open_file)
      .function("notify", &WebApp::notify)
      .function("key", &WebApp::key)
      .function("stick", &WebApp::stick)
      .function("mouse", &WebApp::mouse)
      .function("touch", &WebApp::touch)
      .function("loseFocus", &WebApp::lose_focus)
      .function("quit", &WebApp::quit)
      .function("frame", &WebApp::frame)
      .function("samples", &WebApp::samples);
}

}  // namespace wakka
