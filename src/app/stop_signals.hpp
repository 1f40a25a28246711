#pragma once

namespace wakka {

/// From now on Ctrl-C, a hang-up and a polite kill only raise a flag, so that the program can save before it ends.
void catch_stop_signals();
bool told_to_stop();

}  // namespace wakka
