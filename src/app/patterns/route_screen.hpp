#pragma once

#include "agents/coach/route_map.hpp"
#include "app/play/launch.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

/// A pattern's route, whole or leg by leg, and how well it bears late turns. From here it is tried or watched.
class RouteScreen : public MenuScreen {
 public:
  RouteScreen(Shell& shell, Launch launch);

  void compose(Page& page) override;
  void advance(Micros /*elapsed*/) override { map_->work(); }

 protected:
  std::vector<Item> items() override;

 private:
  void map_the_route();
  void change_level(int by);
  Scene picture() const;
  std::string note() const;

  Launch launch_;
  std::unique_ptr<RouteMap> map_;
  std::string advice_;
  int leg_ = 0;  ///< From 1, or 0 for the whole route.
};

/// At the level of the set-up, and on its difficulty.
void open_pattern_book(Shell& shell, const Setup& setup);

}  // namespace wakka
