#include "app/together/session.hpp"

namespace wakka {

Session::Session(Context& context, const route::Room& room, const std::string& name)
    : context_(context),
      extra_recording_(room.record),
      earlier_visits_(visits_to(context.store.folders, room.address.link())),
      visit_(new_visit(context.store.folders, room.address.link(), net::new_token().bits)),
      client_(context.host.connect, room.address, hello(room, name), room.options) {
  save_visit(context.store, visit_);
}

net::Hello Session::hello(const route::Room& room, const std::string& name) {
  net::Hello hello{.token = {visit_.token}, .profile = {name, room.people}};
  for (const RoomVisit& visit : earlier_visits_) {
    if (hello.earlier_tokens.size() < net::most_earlier_tokens) hello.earlier_tokens.push_back({visit.token});
  }
  return hello;
}

void Session::advance(bool is_seen) {
  const auto at_rest = [](const Game& /*game*/, std::size_t /*player*/) { return Input::none; };
  const bool is_steered = is_seen && steer_ && context_.navigation.top_id() == steering_screen_;
  const bool is_waiting = is_seen && !client_.is_playing();
  const Micros now = context_.host.now();
  client_.advance(now, is_steered ? steer_ : (is_waiting ? net::Prediction::Steer(at_rest) : nullptr));
  for (const std::string& warning : client_.take_warnings()) context_.warn(warning);

  if (client_.match() != recorded_) begin_records();
  if (!client_.is_playing()) {
    save(GameRecord::Stage::over);
  } else if (now - saved_at_ >= std::chrono::seconds(2) || !client_.is_connected()) {
    saved_at_ = now;
    save_now();
  }
}

void Session::begin_records() {
  save(GameRecord::Stage::over);
  recorded_ = client_.match();
  records_.clear();
  ticks_saved_ = 0;
  is_closed_ = false;
  visit_.replays.clear();
  const std::vector<std::string> names = net::names_of(recorded_->start().places);
  for (const std::size_t board : recorded_->boards_to_keep()) {
    const ExtraRecording extra{records_.empty() ? extra_recording_ : Path(),
                               [&context = context_] { context.make_room_to_record(); }};
    records_.emplace_back(
        context_.store, client_.plan().setup().game,
        Label{.name = recorded_->is_race() ? names[board] : join(names, ", "), .kind = GameKind::online}, extra, "");
    visit_.replays.push_back(text_of(records_.back().file().filename()));
  }
  save_visit(context_.store, visit_);
}

void Session::save(GameRecord::Stage stage) {
  if (!recorded_ || is_closed_) return;
  is_closed_ = stage != GameRecord::Stage::playing;
  const std::vector<std::size_t> kept = recorded_->boards_to_keep();
  std::int64_t ticks = 0;
  for (const std::size_t board : kept) ticks += recorded_->boards()[board].timeline().length();
  const std::int64_t before = std::exchange(ticks_saved_, ticks);
  if (ticks == 0 || (ticks == before && !is_closed_)) return;
  for (std::size_t at = 0; at < kept.size(); ++at) {
    records_[at].save(recorded_->boards()[kept[at]].timeline(), stage);
    if (before > 0) continue;
    // After a reload the match is sent from its start, so this file holds all that the earlier one did.
    context_.store.saves.when_saved(
        records_[at].file(), [folders = context_.store.folders, visits = earlier_visits_, file = records_[at].file()] {
          drop_beginnings_of(folders, file, visits);
        });
  }
}

void Session::end(bool gives_up_its_places) {
  save(GameRecord::Stage::over);
  if (gives_up_its_places) client_.leave();
}

Path Session::replay() const { return ticks_saved_ == 0 ? Path() : records_.front().file(); }

}  // namespace wakka
