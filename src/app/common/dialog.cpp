#include "app/common/screens.hpp"
#include "app/screen/menu_screen.hpp"

namespace wakka {
namespace {

class MenuOfItems : public MenuScreen {
 public:
  MenuOfItems(Context& context, route::Menu menu, int first_row)
      : MenuScreen(context, menu.title), menu_(std::move(menu)) {
    select(first_row);
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    if (menu_.compose) menu_.compose(page);
  }

  bool press(const Press& press) override {
    if (!press.is(Command::pause) || context().navigation.at_root()) return MenuScreen::press(press);
    close();
    return true;
  }

  bool lead_out() override {
    close();
    if (menu_.way_out) menu_.way_out();
    return true;
  }

 protected:
  std::vector<Item> items() override { return menu_.items(); }

 private:
  route::Menu menu_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Menu& route) {
  return std::make_unique<MenuOfItems>(context, route, 0);
}

ScreenPtr screen_for(Context& context, const route::Dialog& route) {
  std::vector<Item> items = route.items;
  for (Item& item : items) {
    if (item.stays_open) continue;
    item.choose = [&context, then = item.choose] {
      context.navigation.close();
      if (then) then();
    };
  }
  const auto compose = [route](Page& page) {
    page.kind = PageKind::dialog;
    if (route.behind) page.show(*route.behind);
    page[block::headline] = route.headline;
    page[block::facts] = route.facts;
    if (route.field) page[block::field] = *route.field;
    page[block::notes] = route.notes;
  };
  return std::make_unique<MenuOfItems>(
      context, route::Menu{route.title, [items] { return items; }, compose, route.way_out}, route.selected);
}

}  // namespace wakka
