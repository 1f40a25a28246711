#include "app/editor/editor_menu.hpp"

#include "core/text.hpp"
#include "maze/generator.hpp"
#include "platform/system.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {

std::function<void()> EditorMenu::closing(std::function<void()> then) {
  return [this, then = std::move(then)] {
    shell().close();
    then();
  };
}

std::vector<Item> EditorMenu::items() {
  Draft& draft = editor_.draft();
  const MazePlan& plan = draft.plan();
  const auto generate = [&draft, &plan] {
    MazePlan fresh = generate_maze(random_seed(), std::max(plan.width(), min_generated_side),
                                   std::max(plan.height(), min_generated_side));
    fresh.name = plan.name;
    draft.replace(std::move(fresh));
  };
  std::vector<Item> items{
      {.row = {"Go on editing"}, .choose = closing([] {})},
      {.row = {"Name", naming_ ? plan.name + '_' : plan.name}, .choose = [this] { naming_ = !naming_; }},
      {.row = {"Width", concat(plan.width())},
       .adjust = [&draft, &plan](int step) { draft.resize(plan.width() + step, plan.height()); }},
      {.row = {"Height", concat(plan.height())},
       .adjust = [&draft, &plan](int step) { draft.resize(plan.width(), plan.height() + step); }},
      {.row = {"Mirror the left half"}, .choose = closing([&draft] { draft.mirror(); })},
      {.row = {"Generate one of this size"}, .choose = closing(generate)},
      {.row = {"Save"}, .choose = closing([this] { editor_.save(); })}};
  if (shell().host().download)
    items.push_back({.row = {"Download"}, .choose = closing([this] { editor_.download(); })});
  items.push_back({.row = {"Close the editor"}, .choose = closing([&editor = editor_, &shell = shell()] {
                                                  editor.when_work_is_safe([&shell] { shell.close(); });
                                                })});
  return items;
}

void EditorMenu::compose(Page& page) {
  MenuScreen::compose(page);
  if (naming_) page.hints = {{"backspace", "rub out"}, {"enter", "done"}};
}

bool EditorMenu::press(const Press& press) {
  constexpr std::size_t longest_name = 22;
  if (!naming_) return MenuScreen::press(press);
  MazePlan plan = editor_.draft().plan();
  std::string& name = plan.name;
  const std::string typed = press.key.name == "space" ? " " : press.key.name;
  if (typed.size() == 1) {
    if (name.size() < longest_name) name += name.empty() ? upper_case(trim(typed)) : typed;
  } else if (typed == "backspace") {
    while (!name.empty() && (name.back() & 0xC0) == 0x80) name.pop_back();  // The rest of a UTF-8 character.
    if (!name.empty()) name.pop_back();
  } else {
    naming_ = false;
    name = std::string(trim(name));
  }
  editor_.draft().replace(std::move(plan));
  return true;
}

}  // namespace wakka
