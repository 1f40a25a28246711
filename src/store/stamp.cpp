#include "store/stamp.hpp"

#include <map>

#include "core/text.hpp"
#include "platform/system.hpp"
#include "store/daily.hpp"

namespace wakka {

std::string unique_stamp() {
  return stamp_for(std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now()), utc_offset());
}

std::string stamp_for(Instant instant, std::chrono::minutes zone) {
  const auto digits = [](std::int64_t number) { return concat(100 + number).substr(1); };
  const Date date = std::chrono::floor<std::chrono::days>(instant + zone);
  const std::chrono::hh_mm_ss time(instant + zone - date);
  const std::chrono::hh_mm_ss offset(zone);
  return concat(date_text(date), '-', digits(time.hours().count()), digits(time.minutes().count()),
                digits(time.seconds().count()), offset.is_negative() ? "-w" : "-e", digits(offset.hours().count()),
                digits(offset.minutes().count()), '-',
                hexadecimal(static_cast<std::uint64_t>(time.subseconds().count()), 5), hexadecimal(random_seed(), 6));
}

std::optional<Stamp> stamp_in(std::string_view name, std::chrono::minutes usual_zone) {
  using std::chrono::hours, std::chrono::minutes, std::chrono::seconds;
  const std::vector<std::string_view> parts = split(name, '-');
  if (parts.size() < 5 || parts[3].size() != 6) return std::nullopt;
  const std::optional<Date> date = date_in(name.substr(0, 10));
  const std::optional<unsigned> time = parse_number<unsigned>(parts[3]);
  if (!date || !time) return std::nullopt;
  const bool has_zone = parts.size() > 5 && parts[4].size() == 5;
  Instant instant = *date + hours(*time / 10'000) + minutes(*time / 100 % 100) + seconds(*time % 100);
  if (has_zone) {
    const int zone = parse_number(parts[4].substr(1)).value_or(0) * (parts[4].front() == 'w' ? -1 : 1);
    instant += Micros(parse_number(parts[5].substr(0, 5), 16).value_or(0)) - hours(zone / 100) - minutes(zone % 100);
  } else {
    instant -= usual_zone;
  }
  return Stamp{instant, *date, concat(parts[3].substr(0, 2), ':', parts[3].substr(2, 2)), has_zone};
}

std::vector<Path> newest_first(std::vector<Path> files) {
  const std::chrono::minutes zone = utc_offset();
  std::multimap<Instant, Path, std::greater<>> by_time;
  for (Path& file : files) {
    const Instant instant = stamp_in(text_of(file.filename()), zone).value_or(Stamp{}).instant;
    by_time.emplace(instant, std::move(file));
  }
  std::ranges::transform(by_time, files.begin(), [](auto& entry) { return std::move(entry.second); });
  return files;
}

}  // namespace wakka
