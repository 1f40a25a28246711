#pragma once

#include "app/shell.hpp"

namespace wakka {

/// Asks for one line of text.
class TextScreen : public Screen {
 public:
  /// Gets the text without white space at its ends. If it throws an `Error`, the question stays open.
  using Answer = std::function<void(const std::string&)>;

  TextScreen(Shell& shell, std::string title, TextField field, std::string note, Answer answer);

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::text}; }
  bool press(const Press& press) override;
  void type(const Typing& typing) override;

 private:
  bool edit(const Press& press);
  void turn_letter(int step);

  std::string title_;
  TextField field_;
  std::string note_;
  Answer answer_;
  std::u32string text_;
  std::size_t caret_;
  bool untouched_ = true;  ///< Then the first thing typed takes the place of the old text.
};

void ask_for_name(Shell& shell, const std::string& old_name, TextScreen::Answer answer);

}  // namespace wakka
