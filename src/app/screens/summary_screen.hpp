#pragma once

#include "app/play/launch.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

inline constexpr std::string_view not_saved_yet = "It could not be saved yet. Wakka keeps trying.";

/// How a game went, once it is over.
class SummaryScreen : public MenuScreen {
 public:
  struct Ending {
    Launch launch;  ///< For playing again.
    Timeline timeline;
    Scene scene;
    std::int64_t best_before = 0;
    std::optional<Score> score;  ///< If it made the top ten.
    Path replay;                 ///< Empty if it could not be saved.
    std::string title = "GAME OVER";
    Dialog::Words words;  ///< Any facts take the place of the usual ones.
  };

  SummaryScreen(Shell& shell, Ending ending);

  void compose(Page& page) override;
  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  Ending ending_;
  std::string table_;
  int fruit_eaten_ = 0;
  int ghosts_eaten_ = 0;
  Score best_;
  int place_ = 0;  ///< From 1; 0 for none.
};

/// The ending must outlive it.
Item watch_item(Shell& shell, const SummaryScreen::Ending& ending);

}  // namespace wakka
