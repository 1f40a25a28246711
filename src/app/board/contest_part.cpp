#include "app/board/part.hpp"
#include "games/conditions.hpp"
#include "games/contest/versus.hpp"

namespace wakka {
namespace {

/// For several players: who has which control, and the countdown.
class ContestPart : public Part {
 public:
  using Part::Part;

  void begin() override {
    Seating& seating = context().seating;
    const Versus* versus = game().versus();
    const auto places = static_cast<std::size_t>(versus != nullptr ? versus->people() : 2);
    if (game().tick() > 0 && seating.size() != places) seating = Seating::from_text(referee().controls());
    seating.keep_first(places);
    if (versus != nullptr && places > 1 && seating.size() < places) seating = Seating(places);
    referee().controls() = seating.to_text();
    going_on_in_ = {};
    resume();
  }

  /// Nobody is ready in the middle of a chase, so a match that was stopped there counts down again.
  void resume() override {
    // Another game may have been played on top of this one.
    if (context().seating.to_text() != referee().controls())
      context().seating = Seating::from_text(referee().controls());
    if (game().versus() != nullptr && contest().phase == Contest::Phase::play) going_on_in_ = versus::countdown_time;
  }

  void before_advance(Micros elapsed) override {
    const Seating& seating = context().seating;
    referee().controls() = seating.to_text();
    if (!seating.first_vacant()) going_on_in_ = std::max(going_on_in_ - elapsed, Micros{});
    if (people() != nullptr) people()->are_ready = !seating.first_vacant() && going_on_in_ == Micros{};
    if (const int now = countdown(); std::exchange(last_count_, now) != now)
      sound(now > 0 ? MenuSound::move : MenuSound::choose);
  }

  /// That command stops the runner in some games, which a hunter's pad must not do.
  bool press(const Press& press) override {
    const std::optional<std::size_t> player = context().seating.owner_of(press.control);
    const bool is_a_hunters = game().versus() != nullptr && player && *player != contest().runner;
    return press.is(Command::confirm) && is_a_hunters && !game().status().over;
  }

  /// A tap cannot be told from another person's short swipe, so only someone who steers alone can walk to a cell.
  bool point(Pointing /*how*/, const Target& /*target*/) override {
    return !context().seating.is_shared() || (game().versus() != nullptr && contest().runner != 0);
  }

  void compose(Page& page) override {
    if (!page.scene()->standings || game().status().over) return;
    Standings& standings = *page.scene()->standings;
    const Seating& seating = context().seating;
    std::string& prompt = page[block::prompt];
    if (const auto vacant = seating.first_vacant()) {
      const std::string& name = standings.players[*vacant].name;
      prompt = page.for_touch() ? tr("{0}: swipe on your half", name) : tr("{0}: steer with any free control", name);
      standings.news.clear();
    } else if (people() != nullptr && people()->is_waiting() && !prompt.empty()) {
      const std::string control = seating.is_shared() ? "" : seating.name_of_control(contest().runner);
      prompt = tr("{0}: {1}", with_conditions(standings.players[contest().runner].name, control), lower_case(prompt));
      standings.news.clear();
    } else if (game().versus() != nullptr) {
      prompt.clear();
      if (going_on_in_ > Micros{}) standings.news = {{tr("GET READY")}, {concat(countdown())}};
    }
    if (!seating.is_shared()) name_the_controls(page, standings);
  }

 private:
  const Contest& contest() const { return *game().contest(); }

  int countdown() const {
    if (game().versus() == nullptr) return 0;
    return versus::count_for(going_on_in_ > Micros{} ? going_on_in_
                                                     : versus::time_to_start(contest(), game().tick_time()));
  }

  void name_the_controls(Page& page, Standings& standings) const {
    const Seating& seating = context().seating;
    std::erase_if(page[block::hints], [](const Button& hint) { return hint.command == Command::steer; });
    for (std::size_t player = 0; player < seating.size() && standings.is_versus(); ++player)
      standings.players[player].detail = seating.name_of_control(player);
    const auto left = seating.owner_of(Control::half(false));
    const auto right = seating.owner_of(Control::half(true));
    if (!left || !right) return;
    for (const std::size_t player : {*left, *right})
      page[block::halves].push_back({.name = standings.players[player].name, .ink = player_ink(player)});
  }

  int last_count_ = 0;
  Micros going_on_in_{};
};

}  // namespace

PartPtr contest_part(Context& context, BoardControl& board) { return std::make_unique<ContestPart>(context, board); }

}  // namespace wakka
