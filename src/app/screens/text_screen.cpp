#include "app/screens/text_screen.hpp"

#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {

TextScreen::TextScreen(Shell& shell, std::string title, TextField field, std::string note, Answer answer)
    : Screen(shell),
      title_(std::move(title)),
      field_(std::move(field)),
      note_(std::move(note)),
      answer_(std::move(answer)),
      text_(code_points(field_.text)),
      caret_(text_.size()) {}

void TextScreen::compose(Page& page) {
  page.kind = PageKind::dialog;
  page.title = title_;
  page.field = field_;
  page.field->text = to_utf8(text_);
  page.field->caret = to_utf8(text_.substr(0, caret_)).size();
  page.field->selected = untouched_;
  page.notes = {page.device == Device::pad ? "Up and down change a letter, and right adds one." : note_};
  page.hints = {{Command::back, "cancel", "cross"}, {Command::confirm, "done", "tick"}};
  if (page.device == Device::pad) page.hints.push_back({Command::backspace, "rub out"});
}

void TextScreen::type(const Typing& typing) {
  field_.composing = typing.kind == Typing::Kind::compose ? printable(typing.text) : "";
  if (typing.kind == Typing::Kind::compose) return;
  if (std::exchange(untouched_, false) || typing.kind == Typing::Kind::replace) {
    text_.clear();
    caret_ = 0;
  }
  const std::u32string typed = code_points(printable(typing.text.substr(0, typing.text.find_first_of("\r\n"))));
  const std::size_t room = std::max(static_cast<std::size_t>(field_.longest), text_.size()) - text_.size();
  text_.insert(caret_, typed.substr(0, room));
  caret_ += std::min(typed.size(), room);
  if (typed.size() > room) throw Error("At most ", counted(field_.longest, "character"));
}

bool TextScreen::press(const Press& press) {
  if (press.is(Command::confirm)) {
    answer_(std::string(trim(to_utf8(text_))));
    shell().close();
    shell().sound(MenuSound::choose);
  } else {
    return edit(press);
  }
  return true;
}

bool TextScreen::edit(const Press& press) {
  const bool erases = press.is(Command::backspace) || press.is(Command::erase);
  const bool from_a_pad = press.source.starts_with("pad-");
  if (erases && untouched_ && !from_a_pad) {
    type({""});
  } else if (press.is(Command::backspace)) {
    if (caret_ > 0) text_.erase(--caret_, 1);
  } else if (press.is(Command::erase)) {
    text_.erase(caret_, 1);
  } else if (press.is(Command::left) || press.is(Command::to_start)) {
    caret_ = press.is(Command::left) && caret_ > 0 ? caret_ - 1 : 0;
  } else if (press.is(Command::right) || press.is(Command::to_end)) {
    if (from_a_pad && caret_ == text_.size() && std::ssize(text_) < field_.longest)
      text_ += field_.digits_only ? U'0' : U'A';
    caret_ = press.is(Command::right) ? std::min(caret_ + 1, text_.size()) : text_.size();
  } else if (press.direction()) {
    turn_letter(press.is(Command::up) ? 1 : -1);
  } else {
    return false;
  }
  untouched_ = false;
  return true;
}

/// For a pad, which cannot type.
void TextScreen::turn_letter(int step) {
  const std::u32string_view wheel =
      field_.digits_only ? U"0123456789" : U" ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-";
  if (caret_ == 0 && text_.empty()) text_ = wheel.substr(0, 1);
  caret_ = std::max<std::size_t>(caret_, 1);
  char32_t& letter = text_[caret_ - 1];
  const auto place = static_cast<int>(std::min(wheel.find(letter), wheel.size()));
  letter = wheel[static_cast<std::size_t>(wrap(place + step, static_cast<int>(wheel.size())))];
}

void ask_for_name(Shell& shell, const std::string& old_name, TextScreen::Answer answer) {
  shell.open<TextScreen>("NAME", TextField{.text = old_name, .longest = longest_name},
                         concat("Up to ", longest_name, " characters, in any script."), std::move(answer));
}

}  // namespace wakka
