#include "app/app.hpp"

#include "app/common/backing_up.hpp"
#include "app/common/items.hpp"
#include "app/common/opening.hpp"

namespace wakka {

template <class Work>
void App::on_top(Work work) {
  try {
    if (Screen* screen = navigator_.top()) work(*screen);
  } catch (const Error& error) {
    context().notify(error.brief());
    context().sound(MenuSound::refuse);
  }
}

Keymap App::keymap() const {
  Keymap keymap = navigator_.top()->keymap();
  keymap.has_tab = navigator_.context().host.has_tab_key;
  keymap.is_narrated = navigator_.context().settings().is_narrated();
  return keymap;
}

bool App::takes_text() const { return running() && keymap().kind == Keymap::Kind::text && !has_one_switch(); }

void App::press(const Key& key) {
  if (has_one_switch() && context().settings().keys.action_of(key) == Action::confirm) {
    if (!key.repeat) press_the_switch();
    return;
  }
  std::optional<Press> press;
  on_top([&](Screen& screen) {
    if (!screen.take_key(key)) press = press_for(key, keymap(), context().settings().keys);
  });
  if (key.position >= 'a' && !key.latches) locate_key(key.name, key.position);
  // A phone's own keyboard sends keys too.
  if (press && (context().device != Device::touch || !takes_text()))
    context().device = key.is_on_pad() ? Device::pad : Device::keyboard;
  if (!press) return;
  if (!key.repeat) was_pressed_at_home_ = navigator_.at_root() && keymap().kind == Keymap::Kind::menu;
  pointed_ = false;
  const HeldPresses::Held* held = context().held.find(press->source);
  if (key.repeat && (!repeats(press->command) || (held != nullptr && held->press.command != press->command))) return;
  if (!key.latches && (!key.repeat || held == nullptr))
    context().held.hold(*press, navigator_.top_id(), key.is_on_pad());
  send(*press);
}

void App::press_the_switch() {
  const std::optional<Scanner::Stop> stop = scanner_.press();
  if (stop) send({.command = stop->command, .number = stop->number, .latches = true});
  scan({});
}

void App::scan(Micros elapsed) {
  constexpr std::array milliseconds{0, 2000, 1200, 700};
  const Micros pace =
      std::chrono::milliseconds(milliseconds[static_cast<std::size_t>(context().settings()[Setting::one_switch])]);
  if (!running() || !scanner_.advance(elapsed, pace, page())) return;
  pointed_ = false;
  context().sound(MenuSound::move);
  const std::optional<int> row = scanner_.lit().value_or(Scanner::Stop{}).row;
  on_top([&](Screen& screen) { screen.point(Pointing::hover, {.row = row}); });
}

/// Someone who has only one key could not otherwise get to the setting.
void App::watch_for_a_held_key(Micros elapsed) {
  constexpr std::chrono::seconds long_enough{3};
  const auto confirms = [](const HeldPresses::Held& held) { return held.press.is(Command::confirm); };
  confirm_held_for_ = std::ranges::any_of(context().held.all(), confirms) ? confirm_held_for_ + elapsed : Micros{};
  if (confirm_held_for_ < long_enough || !running()) return;
  context().held.clear();
  if (was_pressed_at_home_) lose_focus();  // That press has begun a game, which this pauses.
  if (page().has_menu()) offer_one_switch(context());
}

void App::send(const Press& press) {
  if (!press.direction() && !press.repeat) context().toasts.drop_old_news();
  on_top([&](Screen& screen) {
    if (!screen.press(press)) handle_everywhere(press);
  });
}

void App::hold(const Press& press) {
  pointed_ = true;
  context().held.hold(press, navigator_.top_id(), true);
  send(press);
}

void App::let_go(const std::string& source) {
  if (const auto press = context().held.release(source)) on_top([&](Screen& screen) { screen.release(*press); });
}

void App::handle_everywhere(const Press& press) {
  if ((press.is(Command::back) || press.is(Command::leave)) && !navigator_.at_root()) {
    navigator_.close();
    context().sound(MenuSound::back);
  } else if (press.is(Command::exit) || press.is(Command::leave)) {
    navigator_.ask_to_quit();
  }
  if (press.is(Command::paste) && context().host.pasted_text) paste(context().host.pasted_text());
  if (press.is(Command::paste) && context().host.ask_for_paste) context().host.ask_for_paste();
  if (press.is(Command::mute)) context().toggle_mute();
  if (press.is(Command::fullscreen))
    context().change_settings([](Settings& settings) { settings[Setting::fullscreen] ^= 1; });
}

void App::point(Pointing how, const Target& target) {
  pointed_ = true;
  if (how == Pointing::press || how == Pointing::second_press) context().toasts.drop_old_news();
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

void App::go_back() {
  context().toasts.drop_old_news();
  on_top([this](Screen& screen) {
    if (!screen.lead_out()) send({.command = Command::back, .latches = true});
  });
}

void App::lose_focus() {
  context().held.clear();  // Their releases will go elsewhere.
  on_top([](Screen& screen) { screen.lose_focus(); });
}

void App::lose_pad(int pad) {
  const std::optional<std::size_t> player = context().seating.vacate({Control::Kind::pad, pad});
  lose_focus();
  if (player) context().notify(tr("Player {0}'s pad is gone", *player + 1));
}

void App::hide() {
  lose_focus();
  advance_unseen();
  on_top([this](Screen& /*screen*/) { navigator_.save_everything(); });
}

void App::refresh() {
  context().reload_settings();
  on_top([](Screen& screen) { screen.refresh(); });
}

void App::open(const Path& file, const std::optional<std::string>& bytes) {
  lose_focus();
  on_top([&](Screen& /*screen*/) { open_file(context(), file, bytes ? *bytes : read_to_open(file)); });
}

void App::paste(const std::string& text) {
  if (takes_text()) {
    type({text});
    return;
  }
  lose_focus();
  on_top([&](Screen& /*screen*/) { open_pasted(context(), text); });
}

void App::open_link(std::string_view fragment) {
  lose_focus();
  on_top([&](Screen& /*screen*/) { wakka::open_link(context(), fragment); });
}

void App::advance(Micros elapsed) {
  elapsed = elapsed > longest_frame ? sixtieth_of_a_second : std::max(elapsed, Micros{});
  for (const Press& press : context().held.advance(elapsed, navigator_.top_id())) send(press);
  time_ += elapsed;
  on_top([&](Screen& /*screen*/) { navigator_.advance(elapsed); });
  has_one_switch() ? scan(elapsed) : watch_for_a_held_key(elapsed);
  // A game or a line of text is not broken into.
  if (context().owes_a_backup_offer && running() && page().has_menu() && !takes_text()) offer_a_backup(context());
}

void App::advance_unseen() {
  on_top([this](Screen& /*screen*/) { navigator_.advance_unseen(); });
}

void App::name_the_keys(Page& page) {
  for (std::vector<Button>* buttons : {&page[block::hints], &page[block::tools]}) {
    for (Button& button : *buttons)
      button.key = key_for(button, keymap(), context().settings().keys, context().device, keyboard_);
  }
  // A pad cannot point at a button.
  if (context().device == Device::pad)
    std::erase_if(page[block::hints], [](const Button& hint) { return hint.key.empty(); });
}

Page App::page() {
  const Settings& settings = context().settings();
  Page page{.id = navigator_.top_id(),
            .device = has_one_switch() ? Device::keyboard : context().device,
            .has_one_switch = has_one_switch(),
            .accessibility = {settings.on(Setting::colour_blind), context().is_calm()},
            .time = time_};
  page[block::toast] = context().toasts.shown();
  if (!running()) return page;
  navigator_.top()->compose(page);
  if (page.has_one_switch) {
    Scanner::adapt(page);
    scanner_.light(page);
  } else {
    name_the_keys(page);
  }
  // A terminal has no focus for a screen reader to follow.
  if (settings.is_narrated() && !context().host.has_pixels && page.has_menu())
    page[block::announcement] = {describe_choice(page)};
  page.drop_empty_blocks();
  return page;
}

}  // namespace wakka
