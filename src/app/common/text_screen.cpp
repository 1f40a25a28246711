#include "app/common/screens.hpp"
#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

/// Asks for one line of text.
class TextScreen : public Screen {
 public:
  /// Gets the text without white space at its ends. If it throws an `Error`, the question stays open.
  using Answer = std::function<void(const std::string&)>;

  TextScreen(Context& context, std::string title, TextField field, std::string note, Answer answer)
      : Screen(context),
        title_(std::move(title)),
        field_(std::move(field)),
        note_(std::move(note)),
        answer_(std::move(answer)),
        text_(code_points(field_.text)),
        caret_(text_.size()) {}

  void compose(Page& page) override {
    page.kind = PageKind::dialog;
    page[block::title].text = title_;
    page[block::field] = field_;
    page[block::field].text = to_utf8(text_);
    page[block::field].caret = to_utf8(text_.substr(0, caret_)).size();
    page[block::field].selected = untouched_;
    page[block::notes] = {page.device == Device::pad ? tr("Up and down change a letter, and right adds one.") : note_};
    page[block::hints] = {{Command::back, tr("cancel"), "cross"}, {Command::confirm, tr("done"), "tick"}};
    if (page.has_one_switch) {
      page[block::notes].clear();
      page[block::hints].insert(page[block::hints].begin(),
                                {{Command::up, tr("next letter")}, {Command::right, tr("add a letter")}});
    }
    if (page.device == Device::pad || page.has_one_switch)
      page[block::hints].push_back({Command::backspace, tr("rub out")});
  }

  Keymap keymap() const override { return {Keymap::Kind::text}; }

  bool press(const Press& press) override {
    if (press.is(Command::confirm)) {
      answer_(std::string(trim(to_utf8(text_))));
      close();
      sound(MenuSound::choose);
    } else {
      return edit(press);
    }
    return true;
  }

  void type(const Typing& typing) override {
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
    if (typed.size() > room) throw Error(tr_n("At most {0} character", "At most {0} characters", field_.longest));
  }

 private:
  bool edit(const Press& press) {
    const bool erases = press.is(Command::backspace) || press.is(Command::erase);
    const bool cannot_type = press.source.starts_with("pad-") || settings().on(Setting::one_switch);
    if (erases && untouched_ && !cannot_type) {
      type({""});
    } else if (press.is(Command::backspace)) {
      if (caret_ > 0) text_.erase(--caret_, 1);
    } else if (press.is(Command::erase)) {
      text_.erase(caret_, 1);
    } else if (press.is(Command::left) || press.is(Command::to_start)) {
      caret_ = press.is(Command::left) && caret_ > 0 ? caret_ - 1 : 0;
    } else if (press.is(Command::right) || press.is(Command::to_end)) {
      if (cannot_type && caret_ == text_.size() && std::ssize(text_) < field_.longest)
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
  void turn_letter(int step) {
    const std::u32string_view wheel =
        field_.digits_only ? U"0123456789" : U" ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-";
    if (caret_ == 0 && text_.empty()) text_ = wheel.substr(0, 1);
    caret_ = std::max<std::size_t>(caret_, 1);
    char32_t& letter = text_[caret_ - 1];
    const auto place = static_cast<int>(std::min(wheel.find(letter), wheel.size()));
    letter = wheel[static_cast<std::size_t>(wrap(place + step, static_cast<int>(wheel.size())))];
  }

  std::string title_;
  TextField field_;
  std::string note_;
  Answer answer_;
  std::u32string text_;
  std::size_t caret_;
  bool untouched_ = true;  ///< Then the first thing typed takes the place of the old text.
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Question& route) {
  return std::make_unique<TextScreen>(context, route.title, route.field, route.note, route.answer);
}

}  // namespace wakka
