// The functions that the page calls. engine.d.ts gives their types.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "agents/batch/signature.hpp"
#include "app/common/opening.hpp"
#include "app/display.hpp"
#include "frontends/web/page_json.hpp"
#include "frontends/web/pictures.hpp"
#include "frontends/web/socket.hpp"
#include "ui/input/pad.hpp"

namespace wakka {
namespace {

using emscripten::val;

/// A copy, since a view into the module's memory is void once that grows.
val bytes_for_script(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())))
      .call<val>("slice");
}

Host host_for(const val& page) {
  const auto file_service = [page](const char* service) {
    return [page, service](const std::string& name, const std::string& bytes) {
      page.call<void>(service, name, bytes_for_script(bytes));
    };
  };
  return {.folders = {"/wakka", "/wakka"},
          .can_quit = false,
          .has_fullscreen = page["hasFullscreen"].as<bool>(),
          .has_tab_key = false,
          .has_mute_switch = page["hasMuteSwitch"].as<bool>(),
          .languages = emscripten::vecFromJSArray<std::string>(page["languages"]),
          .download = file_service("download"),
          .pick_file = [page] { page.call<void>("pickFile"); },
          .share_link = [page](const std::string& fragment,
                               const std::string& words) { page.call<void>("shareLink", fragment, words); },
          .share_file = file_service("shareFile"),
          .ask_for_paste = [page] { page.call<void>("askForPaste"); },
          .ask_for_lasting_storage = [page] { page.call<void>("askForLastingStorage"); },
          .vibrate = [page](Device device,
                            int milliseconds) { page.call<void>("vibrate", device == Device::pad, milliseconds); },
          .connect = [page](const net::RoomAddress& room) { return std::make_unique<PageSocket>(page, room); },
          .own_server = page["ownServer"].as<std::string>(),
          .now = [page] { return Micros(static_cast<std::int64_t>(page.call<double>("now") * 1000)); }};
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
  explicit WebApp(const val& page) : app_(host_for(page)), display_(app_, font_of(page), lay_out_stage) {
    if (page["hasFingers"].as<bool>()) app_.use(Device::touch);
    app_.navigator().open(route::Home{});
  }

  void open_link(const std::string& fragment) { app_.open_link(fragment); }
  void open_file(const std::string& name, const std::string& bytes) {
    app_.open(Path("/opened") / Path(name).filename(), bytes);
  }
  void paste(const std::string& text) { app_.paste(text); }
  void offer_rescued() { offer_what_was_rescued(app_.context()); }
  void show_link(const std::string& address) { wakka::show_link(app_.context(), address); }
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

  void set_text(const std::string& text) { app_.type({text, Typing::Kind::replace}); }

  // For the document's own controls. A row is -1 if there is none.
  void choose(int row) { app_.point(Pointing::hover, {.row = row}); }
  void send(int command, int number, int row) {
    app_.point(Pointing::press,
               {.press = press_of(command, number), .row = row < 0 ? std::nullopt : std::optional(row)});
  }
  void hold(int command, int row, const std::string& source) {
    if (row >= 0) choose(row);
    app_.hold({.command = static_cast<Command>(command), .source = source});
  }
  void seek(int permille) { app_.point(Pointing::drag, {.permille = permille}); }
  void press_the_switch() { app_.press_the_switch(); }
  void use(bool finger) { app_.use(finger ? Device::touch : Device::keyboard); }
  bool was_last_pointed() const { return app_.was_last_pointed(); }
  bool is_a_slip(const std::string& name, int x, int y, double reach) {
    return slips_.is_a_slip(display_.page(), name, {x, y}, reach);
  }
  void tapped(const std::string& name, int x, int y) { slips_.tapped(display_.page().id, name, {x, y}); }

  void go_back() { app_.go_back(); }
  bool is_home() { return app_.navigator().at_root(); }
  /// What the page's address must end in for a reload to lead back into the room. Empty outside one.
  std::string room_fragment() {
    const Context& context = app_.context();
    return context.room ? context.room->fragment(usual_server(context)) : "";
  }
  void report_erasable_storage() { app_.context().storage = Context::Storage::may_be_erased; }
  void lose_focus() { app_.lose_focus(); }
  void hide() { app_.hide(); }
  void refresh() { app_.refresh(); }
  void report_fullscreen(bool on) { app_.context().report_fullscreen(on); }

  void prefer_calm(bool on) { app_.context().prefers_calm = on; }
  bool wants_fullscreen() { return app_.context().settings().on(Setting::fullscreen); }
  bool is_by_ear() { return app_.context().settings().on(Setting::by_ear); }

  void advance(double elapsed_ms) {
    const Micros elapsed{static_cast<std::int64_t>(elapsed_ms * 1000)};
    slips_.advance(std::min(elapsed, App::longest_frame), display_.page());
    display_.advance(elapsed);
  }
  void advance_unseen() { app_.advance_unseen(); }
  /// Empty if it is as it was.
  std::string page() {
    display_.lay_out_page();
    const std::string now = page_json(display_.page());
    return std::exchange(last_page_, now) == now ? "" : now;
  }
  val paint(int slot, int width, int height, double density, bool is_new) {
    return pictures_.paint(slot, {{width, height}, density}, is_new);
  }

  /// Left and right in turn. They are good until the next call.
  val samples(int count) {
    samples_.resize(2 * static_cast<std::size_t>(count));
    app_.context().mixer.render_stereo(samples_);
    return val(emscripten::typed_memory_view(samples_.size(), samples_.data()));
  }

 private:
  /// For `Command::join`, the number is that of the half.
  static Press press_of(int command, int number) {
    const auto given = static_cast<Command>(command);
    return {
        .command = given, .number = number, .control = given == Command::join ? Control::half(number == 1) : Control{}};
  }

  App app_;
  Display display_;
  Pictures pictures_{display_};
  std::map<int, PadStick> sticks_;
  Slips slips_;
  std::string last_page_;
  std::vector<std::int16_t> samples_;
};

std::string translate(const std::string& message, const std::string& first, const std::string& second) {
  return tr(message, first, second);
}

/// Those that the page's own controls give.
val commands() {
  val all = val::object();
  for (const auto& [name, command] : {std::pair{"left", Command::left},
                                      {"right", Command::right},
                                      {"confirm", Command::confirm},
                                      {"back", Command::back},
                                      {"more", Command::more},
                                      {"join", Command::join},
                                      {"steer", Command::steer}})
    all.set(name, static_cast<int>(command));
  return all;
}

std::string signature(const std::string& game) { return signature_of(game_named(game)); }

}  // namespace

EMSCRIPTEN_BINDINGS(wakka) {
  emscripten::function("signature", signature);
  emscripten::function("translate", translate);
  emscripten::function("commands", commands);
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
      .function("setText", &WebApp::set_text)
      .function("choose", &WebApp::choose)
      .function("send", &WebApp::send)
      .function("hold", &WebApp::hold)
      .function("seek", &WebApp::seek)
      .function("pressTheSwitch", &WebApp::press_the_switch)
      .function("use", &WebApp::use)
      .function("wasLastPointed", &WebApp::was_last_pointed)
      .function("isASlip", &WebApp::is_a_slip)
      .function("tapped", &WebApp::tapped)
      .function("showLink", &WebApp::show_link)
      .function("goBack", &WebApp::go_back)
      .function("isHome", &WebApp::is_home)
      .function("roomFragment", &WebApp::room_fragment)
      .function("reportErasableStorage", &WebApp::report_erasable_storage)
      .function("loseFocus", &WebApp::lose_focus)
      .function("hide", &WebApp::hide)
      .function("refresh", &WebApp::refresh)
      .function("reportFullscreen", &WebApp::report_fullscreen)
      .function("preferCalm", &WebApp::prefer_calm)
      .function("wantsFullscreen", &WebApp::wants_fullscreen)
      .function("isByEar", &WebApp::is_by_ear)
      .function("advance", &WebApp::advance)
      .function("advanceUnseen", &WebApp::advance_unseen)
      .function("page", &WebApp::page)
      .function("paint", &WebApp::paint)
      .function("samples", &WebApp::samples);
}

}  // namespace wakka
