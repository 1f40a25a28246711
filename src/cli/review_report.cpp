#include "cli/review_report.hpp"

#include <nlohmann/json.hpp>

#include "cli/output.hpp"

namespace wakka {
namespace {

std::string json_for(const Death& death, const GameInfo& game) {
  nlohmann::ordered_json object{
      {"tick", death.tick}, {"ghost", game.ghost_names[death.ghost]}, {"last_chance", nullptr}, {"escape", nullptr}};
  if (death.escape) {
    std::string letters;
    for (const Input input : death.escape->inputs) letters += letter_of(input);
    object["last_chance"] = death.escape->from;
    object["escape"] = letters;
  }
  object["reason"] = death.reason;
  return object.dump() + '\n';
}

/// "left at tick 456, up at tick 480".
std::string presses_of(const Escape& escape) {
  std::vector<std::string> presses;
  for (const std::size_t at : escape.press_places()) {
    const Input input = escape.inputs[at];
    presses.push_back(concat(input == Input::none ? "nothing" : name_of(direction_of(input)), " at tick ",
                             escape.from + static_cast<std::int64_t>(at)));
  }
  return join(presses, ", ");
}

std::string text_for(const Review& review, std::size_t number) {
  const Death& death = review.deaths()[number];
  const std::string way = death.escape ? concat("  Press ", presses_of(*death.escape), ".\n") : "";
  return concat("Death ", number + 1, ", on level ", death.level, " at ",
                clock_time(death.time / std::chrono::seconds(1)), " (tick ", death.tick, ")\n  ", death.reason, "\n  ",
                review.verdict_on(death), '\n', way, '\n');
}

}  // namespace

void print_review(Review review, bool json) {
  constexpr int ticks_at_a_time = 100'000;
  while (!review.is_read()) review.work(ticks_at_a_time);
  for (std::size_t number = 0; number < review.deaths().size(); ++number) {
    while (!review.deaths()[number].is_judged) review.work(ticks_at_a_time);
    print(json ? json_for(review.deaths()[number], review.game().info()) : text_for(review, number));
  }
  if (json) return;
  if (review.deaths().empty()) print("No deaths.\n");
  for (const auto& [label, value] : review.losses()) print(concat(label, ": ", value, '\n'));
}

}  // namespace wakka
