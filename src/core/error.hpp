#pragma once

#include <stdexcept>

#include "core/message.hpp"

namespace wakka {

/// Bad input or a failed check. The message is for the user: it names the place, the cause and the cure.
class Error : public std::runtime_error {
 public:
  template <class... Parts>
  explicit Error(std::string_view first, const Parts&... parts) : std::runtime_error(concat(first, parts...)) {}

  /// For the app, whose player may never have seen the file that the message points into.
  virtual std::string brief() const { return what(); }
};

/// A file that the system would not let us read or write.
class FileError : public Error {
 public:
  FileError(int cause, std::string_view message) : Error(message), cause_(cause) {}
  /// An `errno` value.
  int cause() const { return cause_; }

 private:
  int cause_;
};

/// A request that makes no sense, such as an unknown option.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace wakka
