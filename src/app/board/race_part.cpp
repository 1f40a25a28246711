#include "app/board/part.hpp"

namespace wakka {
namespace {

/// The rival's figure, and how the player stands against it.
class RacePart : public Part {
 public:
  using Part::Part;

  void begin() override {
    if (const auto* race = plan().as<mode::Race>()) race_.emplace(race->rival);
    race_->follow(game());
  }

  void after_tick(Events /*events*/) override { race_->follow(game()); }

  void compose(Page& page) override {
    race_->mark(*page.scene(), run().shown_for());
    page[block::caption] = race_->standing(game().status().score);
  }

 private:
  std::optional<Race> race_;
};

}  // namespace

PartPtr race_part(Context& context, BoardControl& board) { return std::make_unique<RacePart>(context, board); }

}  // namespace wakka
