#include "app/app.hpp"

#include "app/library/incoming.hpp"
#include "app/play/launch.hpp"
#include "core/error.hpp"

namespace wakka {

template <class Work>
void App::on_top(Work work) {
  try {
    if (Screen* screen = shell_.top()) work(*screen);
  } catch (const Error& error) {
    shell_.notify(error.brief());
    shell_.sound(MenuSound::refuse);
  }
}

void App::press(const Key& key) {
  std::optional<Press> press;
  on_top([&](Screen& screen) {
    if (!screen.take_key(key)) press = press_for(key, screen.keymap(), shell_.settings().keys);
  });
  if (key.position >= 'a' && !key.latches) locate_key(key.name, key.position);
  // A phone's own keyboard sends keys too.
  if (press && (device_ != Device::touch || !takes_text())) device_ = key.is_on_pad() ? Device::pad : Device::keyboard;
  if (!press) return;
  pointed_ = false;
  const HeldPresses::Held* held = shell_.held().find(press->source);
  if (key.repeat && (!repeats(press->command) || (held != nullptr && held->press.command != press->command))) return;
  if (!key.latches && (!key.repeat || held == nullptr)) shell_.held().hold(*press, shell_.top_id(), key.is_on_pad());
  send(*press);
}

void App::send(const Press& press) {
  if (!press.direction() && !press.repeat) shell_.drop_old_news();
  on_top([&](Screen& screen) {
    if (!screen.press(press)) handle_everywhere(press);
  });
}

void App::hold(const Press& press) {
  pointed_ = true;
  shell_.held().hold(press, shell_.top_id(), true);
  send(press);
}

void App::let_go(const std::string& source) {
  if (const auto press = shell_.held().release(source)) on_top([&](Screen& screen) { screen.release(*press); });
}

void App::handle_everywhere(const Press& press) {
  if ((press.is(Command::back) || press.is(Command::leave)) && !shell_.at_root()) {
    shell_.close();
    shell_.sound(MenuSound::back);
  } else if (press.is(Command::exit) || press.is(Command::leave)) {
    shell_.ask_to_quit();
  }
  if (press.is(Command::paste) && shell_.host().pasted_text) paste(shell_.host().pasted_text());
  if (press.is(Command::paste) && shell_.host().ask_for_paste) shell_.host().ask_for_paste();
  if (press.is(Command::mute)) shell_.toggle_mute();
  if (press.is(Command::fullscreen))
    shell_.change_settings([](Settings& settings) { settings[Setting::fullscreen] ^= 1; });
}

void App::point(Pointing how, const Target& target) {
  pointed_ = true;
  if (how == Pointing::press || how == Pointing::second_press) shell_.drop_old_news();
  on_top([&](Screen& screen) {
    if (target.row || !target.press) screen.point(how, target);
  });
  if (how != Pointing::press || !target.press) return;
  Press press = *target.press;
  press.latches = true;
  send(press);
}

void App::type(const Typing& typing) {
  on_top([&](Screen& screen) { screen.type(typing); });
}

void App::lose_focus() {
  shell_.held().clear();  // Their releases will go elsewhere.
  on_top([](Screen& screen) { screen.lose_focus(); });
}

void App::lose_pad(int pad) {
  const std::optional<std::size_t> player = shell_.seating().vacate({Control::Kind::pad, pad});
  lose_focus();
  if (player) shell_.notify(concat("Player ", *player + 1, "'s pad is gone"));
}

void App::hide() {
  lose_focus();
  on_top([this](Screen& /*screen*/) { shell_.save_everything(); });
}

void App::refresh() {
  shell_.reload_settings();
  on_top([](Screen& screen) { screen.refresh(); });
}

void App::open(const Path& file, const std::optional<std::string>& bytes) {
  lose_focus();
  on_top([&](Screen& /*screen*/) { open_file(shell_, file, bytes ? *bytes : read_file(file, replay_limit)); });
}

void App::paste(const std::string& text) {
  if (takes_text()) {
    type({text});
    return;
  }
  lose_focus();
  on_top([&](Screen& /*screen*/) { open_pasted(shell_, text); });
}

void App::open_link(std::string_view fragment) {
  lose_focus();
  on_top([&](Screen& /*screen*/) { wakka::open_link(shell_, fragment); });
}

void App::advance(Micros elapsed) {
  elapsed = elapsed > longest_frame ? sixtieth_of_a_second : std::max(elapsed, Micros{});
  for (const Press& press : shell_.held().advance(elapsed, shell_.top_id())) send(press);
  on_top([&](Screen& /*screen*/) { shell_.advance(elapsed); });
}

Page App::page() {
  const Settings& settings = shell_.settings();
  Page page{.id = shell_.top_id(),
            .toast = shell_.toast(),
            .device = device_,
            .accessibility = {settings.on(Setting::colour_blind), settings.on(Setting::reduced_flashing)},
            .time = shell_.time()};
  if (!running()) return page;
  shell_.top()->compose(page);
  for (std::vector<Button>* buttons : {&page.hints, &page.tools}) {
    for (Button& button : *buttons)
      button.key = key_for(button, shell_.top()->keymap(), settings.keys, device_, keyboard_);
  }
  // A pad cannot point at a button.
  if (device_ == Device::pad) std::erase_if(page.hints, [](const Button& hint) { return hint.key.empty(); });
  return page;
}

}  // namespace wakka
