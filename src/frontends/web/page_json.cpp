#include "frontends/web/page_json.hpp"

#include <nlohmann/json.hpp>

#include "core/language.hpp"

namespace wakka {
namespace {

using Json = nlohmann::json;

class BlockWriter {
 public:
  explicit BlockWriter(const Page& page) : page_(page) {}

  Json operator()(const std::string& line) const { return line; }
  Json operator()(const Heading& heading) const { return {{"text", heading.text}, {"canGoBack", heading.can_go_back}}; }
  Json operator()(const Fact& fact) const { return {{"label", fact.label}, {"value", fact.value}}; }
  Json operator()(const QrCode& code) const { return code.text; }
  Json operator()(const Award& award) const { return {{"words", award.words}, {"medal", award.medal}}; }
  Json operator()(const Chart::Bar& bar) const { return {{"mean", bar.mean}, {"best", bar.best}}; }
  Json operator()(const Chart& chart) const {
    return {{"label", chart.label}, {"top", chart.top}, {"range", chart.range}, {"bars", (*this)(chart.bars)}};
  }
  Json operator()(const ThumbPad& pad) const {
    return {{"lit", pad.lit ? name_of(*pad.lit) : ""}, {"isRemembered", pad.is_remembered}};
  }
  Json operator()(const Stars& stars) const { return stars.won; }
  Json operator()(const Announcement& words) const { return {{"text", words.text}, {"number", words.number}}; }
  Json operator()(const Rows& rows) const { return (*this)(rows.all); }
  Json operator()(const BarMark& mark) const { return {{"permille", mark.permille}, {"isADeath", mark.is_a_death}}; }
  Json operator()(const SeekBar& bar) const { return {{"permille", bar.permille}, {"marks", (*this)(bar.marks)}}; }
  Json operator()(const Readout::Part& part) const {
    return {{"length", part.length}, {"ink", part.ink == Ink::faint ? "" : ink(part.ink)}};
  }

  Json operator()(const Row& row) const {
    return {{"label", row.label},
            {"value", row.value},
            {"detail", row.detail},
            {"icon", row.icon},
            {"hasPicture", row.picture != nullptr},
            {"adjustable", row.adjustable},
            {"hasMore", row.has_more},
            {"isPrimary", row.is_primary},
            {"onlyText", row.only_text},
            {"stars", row.stars.value_or(-1)}};
  }

  Json operator()(const Button& button) const {
    return {{"command", button.command},
            {"number", button.number},
            {"label", button.label},
            {"icon", button.icon},
            {"key", button.key},
            {"on", button.on},
            {"isLit", button.is_lit},
            {"isDisabled", button.is_disabled},
            {"repeats", repeats(button.command)}};
  }

  Json operator()(const Board& board) const {
    constexpr std::array clicks{"nothing", "first row", "cell"};
    return {{"words", page_.has_menu() ? "" : describe_choice(page_)},
            {"moving", board.moving},
            {"click", clicks[static_cast<std::size_t>(board.click)]},
            {"isStill", board.drag != Drag::steers}};
  }

  Json operator()(const TextField& field) const {
    return {{"text", field.text},
            {"digitsOnly", field.digits_only},
            {"isReadOnly", field.is_read_only || page_.has_one_switch}};
  }

  Json operator()(const PlayerCard& card) const {
    return {{"name", card.name},
            {"words", card.words},
            {"smallWords", card.small_words},
            {"ink", ink(card.ink)},
            {"isFree", card.ink == Ink::faint},
            {"lit", card.lit}};
  }

  Json operator()(const PanelLine& line) const {
    const Readout& readout = line.readout;
    return {{"label", readout.label},      {"value", readout.value},          {"ink", ink(readout.ink)},
            {"wraps", line.wraps},         {"parts", (*this)(readout.parts)}, {"needle", readout.needle.value_or(-1)},
            {"enlarged", readout.enlarged}};
  }

  Json operator()(const Calendar::Day& day) const {
    return {{"points", day.points},
            {"medal", day.medal ? static_cast<int>(*day.medal) : -1},
            {"words", day.words},
            {"isToCome", day.is_to_come}};
  }

  Json operator()(const Calendar& month) const {
    Json weekdays = Json::array();
    for (const std::string_view name : Calendar::weekdays) weekdays.push_back(tr(name));
    return {{"days", (*this)(month.days)}, {"firstWeekday", month.first_weekday}, {"weekdays", weekdays}};
  }

  template <class Item>
  Json operator()(const std::vector<Item>& items) const {
    Json all = Json::array();
    for (const Item& item : items) all.push_back((*this)(item));
    return all;
  }

 private:
  std::string ink(Ink which) const { return to_text(chrome::ink(which, page_)); }

  const Page& page_;
};

}  // namespace

std::string page_json(const Page& page) {
  constexpr std::array kinds{"board", "menu", "dialog", "home", "calendar"};
  Json json{{"id", page.id},
            {"kind", kinds[static_cast<std::size_t>(page.kind)]},
            {"language", language_in_use().tag},
            {"forTouch", page.for_touch()},
            {"hasOneSwitch", page.has_one_switch},
            {"showsTheChoice", page.shows_the_choice()},
            {"hasConfetti", page.confetti.has_value()},
            {"selected", page.selected()},
            {"blocks", Json::object()}};
  for (const auto& [id, content] : page.blocks)
    json["blocks"][std::string(id.name)] = std::visit(BlockWriter(page), content);
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace wakka
