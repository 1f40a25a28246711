#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "store/backup.hpp"
#include "store/restore.hpp"

namespace wakka {

void add_backup_commands(CLI::App& program) {
  CLI::App* backup = program.add_subcommand("backup", "Write your scores, games, mazes and settings to one zip file");
  const auto output = std::make_shared<OutputFile>();
  add_output(*backup, "FILE", *output, "The zip file to write")->type_name("")->required();
  backup->callback([output] {
    output->write(make_backup(Store(Folders::of_user(), {})));
    print(concat("Backed up to ", display_name(output->name), ".\n"));
  });

  CLI::App* merge = program.add_subcommand("restore", "Add what a backup holds; nothing that you have is lost");
  const auto input = std::make_shared<std::string>();
  merge->add_option("FILE", *input, "The zip file to read")->type_name("")->required();
  merge->callback([input] {
    print(restore(Folders::of_user(), read_backup(read_file(*input, backup_limit), display_name(*input))) + '\n');
  });
}

}  // namespace wakka
