#include "cli/program.hpp"

int main(int count, char** arguments) { return wakka::run_program(count, arguments); }
