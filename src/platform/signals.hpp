#pragma once

namespace wakka {

/// From now on Ctrl-C, a hang-up and a polite kill only raise a flag, so that the program can save or tidy up before
/// it ends. A signal that the program was started to ignore, as by `nohup`, stays ignored.
void catch_stop_signals();
bool stop_requested();
/// If one of those signals came, ends the program by it after all, so that a script sees the interruption.
void end_by_stop_signal();

/// From now on the program notices being suspended, as by Ctrl-Z.
void watch_for_suspension();
/// Whether it was, since this was last asked.
bool was_suspended();

}  // namespace wakka
