#pragma once

#include "ui/input/keys.hpp"
#include "ui/page/hotspots.hpp"

namespace wakka {

/// A `second_press` is one of the right button. `cancel` takes back a drag that turned out to be something else.
enum class Pointing : std::uint8_t { hover, press, second_press, drag, release, cancel };

/// Text from a keyboard, an input method or a clipboard.
struct Typing {
  enum class Kind : std::uint8_t {
    insert,
    compose,  ///< It is not final yet.
    replace,  ///< It is all that the field now holds.
  };

  std::string text;
  Kind kind = Kind::insert;
};

/// What keys, pads and pointers are reported to.
class Receiver {
 public:
  Receiver() = default;
  Receiver(const Receiver&) = delete;
  Receiver& operator=(const Receiver&) = delete;
  virtual ~Receiver() = default;

  virtual void press(const Key& key) = 0;
  void release(const Key& key) { let_go(key.identity()); }
  /// Gives a command once.
  virtual void send(const Press& press) = 0;
  /// Gives it, and repeats it until `let_go` is called with its source.
  virtual void hold(const Press& press) = 0;
  virtual void let_go(const std::string& source) = 0;
  virtual void point(Pointing how, const Target& target) = 0;
  virtual void use(Device device) = 0;
};

}  // namespace wakka
