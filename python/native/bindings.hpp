#pragma once

// The private module `wakka._native`. The package's Python code checks arguments and gives them their public form.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "api/internals.hpp"
#include "core/error.hpp"

namespace wakka::python {

namespace nb = nanobind;

/// A bit for each of `public_events`, the first lowest.
unsigned bits_of(Events events);
/// From a number with three bits for each seat's action, the player's lowest.
Inputs inputs_from(unsigned sticks);
/// The same for a game that is about to be given them: its ghosts get seats if they are steered.
Inputs inputs_for(Game& game, unsigned sticks);

/// A game that has no inputs to show how it came about.
inline v1::Game position_of(Game game) {
  return v1::Internals::wrap({.game = std::move(game), .lacks_its_past = true});
}

inline nb::bytes bytes_of(std::string_view text) { return nb::bytes(text.data(), text.size()); }
inline std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

nb::class_<v1::Game> bind_game(nb::module_& module);
void bind_course(nb::module_& module, nb::class_<v1::Game>& game_class);
void bind_league(nb::class_<v1::Game>& game_class);
void bind_film(nb::class_<v1::Game>& game_class);
void bind_guest(nb::module_& module);
void bind_task(nb::module_& module);
void bind_environment(nb::module_& module);
void bind_environments(nb::module_& module);

}  // namespace wakka::python
