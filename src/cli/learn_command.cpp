#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/interactive.hpp"
#include "cli/output.hpp"

namespace wakka {
namespace {

struct LearnFlags {
  std::string lesson;
  bool list = false;
  bool terminal = false;
};

void list_lessons() {
  std::map<std::string, int> stars = Store(Folders::of_user(), {}).progress.stars();
  for (const Lesson& lesson : all_lessons()) {
    const auto won = static_cast<std::size_t>(stars[lesson.name]);
    print(fmt::format("{:<15} {:<8} {:-<3}  {}\n", lesson.name, lesson.setup.game, std::string(won, '*'),
                      lesson.summary));
  }
}

}  // namespace

void add_learn_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("learn", "Play the lessons, which show how each game works");
  const auto flags = std::make_shared<LearnFlags>();
  CLI::Option* named =
      command->add_option("LESSON", flags->lesson, "The one to open (default: the list)")->type_name("");
  command->add_flag("--list", flags->list, "Print each lesson's name, its game and your stars")->excludes(named);
  command->add_flag("--terminal", flags->terminal, "Learn in the terminal");
  add_language_flag(*command);
  command->callback([flags, named] {
    if (flags->list) {
      list_lessons();
      return;
    }
    const Lesson* lesson = named->count() > 0 ? &lesson_named(flags->lesson) : nullptr;
    run_interactively(flags->terminal, [&](Context& context) {
      context.navigation.open(route::Lessons{lesson == nullptr ? "" : lesson->setup.game});
      if (lesson != nullptr) context.navigation.open(route::Lesson{lesson});
    });
  });
}

}  // namespace wakka
