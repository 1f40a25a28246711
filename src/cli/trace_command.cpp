#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "media/trace_file.hpp"

namespace wakka {

void add_trace_command(CLI::App& program) {
  CLI::App* command =
      program.add_subcommand("trace", "Play a trace's header and stick column, and print the trace that results");
  const auto file = std::make_shared<std::string>();
  command->add_option("FILE", *file, "A trace, plain or gzipped; - is standard input")->required()->type_name("");
  command->callback([file] {
    const TraceInput trace = read_trace_file(*file);
    for (const std::string& warning : trace.warnings) say(warning);
    write_trace(trace, print);
  });
}

}  // namespace wakka
