#pragma once

#include <functional>
#include <vector>

#include "app/screen/context.hpp"

namespace wakka {

/// A list to choose from, by keys, pad or pointer. The items are asked for afresh, so they are always current.
class MenuScreen : public Screen {
 public:
  MenuScreen(Context& context, std::string title) : Screen(context), title_(std::move(title)) {}

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;

 protected:
  virtual std::vector<Item> items() = 0;
  int selected() const { return selected_; }
  void select(int row) { selected_ = row; }
  /// The same with a sound.
  void move_to(int row);

 private:
  bool activate(const Item& item, const Press& press);

  std::string title_;
  int selected_ = 0;
};

/// An item that steps through an option's values.
Item option_item(const Option& option, int value, std::function<void(int)> set);
/// A value as a menu shows it: "on" and "off" for a switch.
std::string option_text(const Option& option, int value);

/// "turn_buffering" as "Turn buffering".
std::string label_of(const Option& option);

/// The place that far on in a list that goes round.
template <std::integral Place>
Place stepped(Place place, int step, std::size_t count) {
  return static_cast<Place>(wrap(static_cast<int>(place) + step, static_cast<int>(count)));
}

}  // namespace wakka
