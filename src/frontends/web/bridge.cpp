// The functions that the page calls. engine.d.ts gives their types.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "agents/batch/signature.hpp"
#include "app/common/opening.hpp"
#include "app/display.hpp"
#include "ui/input/pad.hpp"

namespace wakka {
namespace {

using emscripten::val;

/// A copy, since a view into the module's memory is void once that grows.
val bytes_for_script(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())))
      .call<val>("slice");
}

val area_for_script(Rect area) { return val::array(std::vector{area.x, area.y, area.width, area.height}); }

Host host_for(const val& page) {
  const auto file_service = [page](const char* service) {
    return [page, service](const std::string& name, const std::string& bytes) {
      page.call<void>(service, name, bytes_for_script(bytes));
    };
  };
  return {.folders = {"/wakka", "/wakka"},
          .can_quit = false,
          .has_fullscreen = page["hasFullscreen"].as<bool>(),
          .download = file_service("download"),
          .pick_file = [page] { page.call<void>("pickFile"); },
          .share_link = [page](const std::string& fragment) { page.call<void>("shareLink", fragment); },
          .share_file = file_service("shareFile"),
          .ask_for_paste = [page] { page.call<void>("askForPaste"); },
          .ask_for_lasting_storage = [page] { page.call<void>("askForLastingStorage"); }};
}

SystemFont font_of(const val& page) {
  return [page](const std::string& text, LineMetrics line) {
    const auto bytes = page.call<val>("drawText", text, line.font_size, line.baseline, line.height).as<std::string>();
    Coverage coverage(static_cast<int>(bytes.size()) / line.height, line.height);
    std::ranges::copy(bytes, coverage.begin());
    return coverage;
  };
}

char position_in(const std::string& text) { return text.empty() ? '\0' : text.front(); }

class WebApp {
 public:
  explicit WebApp(const val& page) : app_(host_for(page)), display_(app_, font_of(page)) {
    if (page["hasFingers"].as<bool>()) app_.use(Device::touch);
    app_.navigator().open(route::Home{});
  }

  void open_link(const std::string& fragment) { app_.open_link(fragment); }
  void open_file(const std::string& name, const std::string& bytes) {
    app_.open(Path("/opened") / Path(name).filename(), bytes);
  }
  void paste(const std::string& text) { app_.paste(text); }
  void offer_rescued() { offer_what_was_rescued(app_.context()); }
  void notify(const std::string& message) { app_.context().notify(message); }

  void press(const std::string& name, const std::string& position, const std::string& code, bool repeat) {
    app_.press({.name = name, .position = position_in(position), .repeat = repeat, .code = code});
  }
  void release(const std::string& code) { app_.let_go(code); }
  void locate_key(const std::string& name, const std::string& position) {
    app_.locate_key(name, position_in(position));
  }
  void pad_button(int pad, const std::string& name, bool down) { press_pad_button(app_, pad, name, down); }
  void lose_pad(int pad) { app_.lose_pad(pad); }
  void stick(int pad, double x, double y) { sticks_.try_emplace(pad, pad).first->second.move(app_, x, y); }
  void point(int kind, int tool, int id, int x, int y) {
    display_.point(
        {static_cast<PointerEvent::Kind>(kind), static_cast<PointerEvent::Tool>(tool), id & 0xFFFFFF, {x, y}});
  }
  void scroll(int x, int y, double across, double down, bool zooms) { display_.scroll({x, y}, across, down, zooms); }

  val field() {
    if (!app_.takes_text()) return val::null();
    display_.lay_out_page();
    const Page& page = display_.page();
    val field = val::object();
    field.set("area", area_for_script(display_.layout().field));
    field.set("title", page[block::title].text);
    field.set("text", page[block::field].text);
    field.set("digitsOnly", page[block::field].digits_only);
    return field;
  }
  void set_text(const std::string& text) { app_.type({text, Typing::Kind::replace}); }

  val targets() {
    display_.lay_out_page();
    val all = val::array();
    for (const Hotspots::Area& area : display_.layout().hotspots.areas) {
      val target = val::object();
      target.set("name", area.name);
      target.set("area", area_for_script(area.visible));
      all.call<void>("push", target);
    }
    return all;
  }

  void go_back() { app_.go_back(); }
  bool is_home() { return app_.navigator().at_root(); }
  void report_erasable_storage() { app_.context().storage = Context::Storage::may_be_erased; }
  void lose_focus() { app_.lose_focus(); }
  void hide() { app_.hide(); }
  void refresh() { app_.refresh(); }
  void report_fullscreen(bool on) { app_.context().report_fullscreen(on); }

  /// Its numbers and pixels are good until the next call.
  val frame(double elapsed_ms, int width, int height, double density, bool needs_all_sprites) {
    display_.resize({width, height}, density);
    display_.advance(Micros{static_cast<std::int64_t>(elapsed_ms * 1000)});
    frame_ = display_.frame();
    if (needs_all_sprites) versions_sent_.clear();
    const std::string description = describe(display_.page());
    std::map<int, int> versions;
    std::vector<const Sprite*> changed;
    numbers_.clear();
    for (const Patch& patch : frame_) {
      const auto& [area, clip, colour, opacity, sprite] = patch;
      numbers_.insert(numbers_.end(), {area.x, area.y, area.width, area.height, clip.x, clip.y, clip.width, clip.height,
                                       colour.red << 16 | colour.green << 8 | colour.blue, opacity,
                                       sprite ? sprite->id : 0, sprite ? patch.enlargement() : 0});
      if (!sprite || !versions.emplace(sprite->id, sprite->version).second) continue;
      const auto sent = versions_sent_.find(sprite->id);
      if (sent == versions_sent_.end() || sent->second != sprite->version) changed.push_back(sprite.get());
    }
    versions_sent_ = std::move(versions);

    // Nothing is allocated from here on, so the views stay good.
    val frame = val::object();
    frame.set("description", description);
    frame.set("fullscreen", app_.context().settings().on(Setting::fullscreen));
    frame.set("patches", val(emscripten::typed_memory_view(numbers_.size(), numbers_.data())));
    frame.set("sprites", val::array());
    for (const Sprite* sprite : changed) frame["sprites"].call<void>("push", sprite_for_script(*sprite));
    return frame;
  }

  val samples(int count) {
    samples_.resize(static_cast<std::size_t>(count));
    app_.context().mixer.render(samples_);
    return val(emscripten::typed_memory_view(samples_.size(), samples_.data()));
  }

 private:
  static val sprite_for_script(const Sprite& sprite) {
    const Grid<Sprite::Rgba>& pixels = sprite.pixels;
    val object = val::object();
    object.set("id", sprite.id);
    object.set("width", pixels.width());
    object.set("height", pixels.height());
    object.set("pixels", val(emscripten::typed_memory_view(
                             static_cast<std::size_t>(4 * pixels.width() * pixels.height()), pixels[{}].data())));
    return object;
  }

  App app_;
  Display display_;
  std::map<int, PadStick> sticks_;
  Frame frame_;
  std::map<int, int> versions_sent_;  ///< Of the last frame's sprites, which are the ones that the page keeps.
  std::vector<std::int32_t> numbers_;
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
      .function("paste", &WebApp::paste)
      .function("offerRescued", &WebApp::offer_rescued)
      .function("notify", &WebApp::notify)
      .function("press", &WebApp::press)
      .function("release", &WebApp::release)
      .function("locateKey", &WebApp::locate_key)
      .function("padButton", &WebApp::pad_button)
      .function("losePad", &WebApp::lose_pad)
      .function("stick", &WebApp::stick)
      .function("point", &WebApp::point)
      .function("scroll", &WebApp::scroll)
      .function("field", &WebApp::field)
      .function("setText", &WebApp::set_text)
      .function("targets", &WebApp::targets)
      .function("goBack", &WebApp::go_back)
      .function("isHome", &WebApp::is_home)
      .function("reportErasableStorage", &WebApp::report_erasable_storage)
      .function("loseFocus", &WebApp::lose_focus)
      .function("hide", &WebApp::hide)
      .function("refresh", &WebApp::refresh)
      .function("reportFullscreen", &WebApp::report_fullscreen)
      .function("frame", &WebApp::frame)
      .function("samples", &WebApp::samples);
}

}  // namespace wakka
