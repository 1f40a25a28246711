#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>

namespace wakka {

/// The one `Value` with this name, made on first use and kept for good. Any thread may ask.
template <class Value>
const Value& cached(std::string_view name, Value (*make)(std::string_view)) {
  static std::mutex mutex;
  static std::map<std::string, Value, std::less<>> values;
  const std::scoped_lock lock(mutex);
  auto found = values.find(name);
  if (found == values.end()) found = values.emplace(name, make(name)).first;
  return found->second;
}

}  // namespace wakka
