#pragma once

#include <stdexcept>

#include "core/text.hpp"

namespace wakka {

/// Bad input or a failed check. The message is for the user: it names the place, the cause and the cure.
class Error : public std::runtime_error {
 public:
  template <class... Parts>
  explicit Error(std::string_view first, const Parts&... parts) : std::runtime_error(concat(first, parts...)) {}
};

/// A request that makes no sense, such as an unknown option.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace wakka
