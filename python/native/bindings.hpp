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
#include <nanobind/stl/vector.h>

#include "api/internals.hpp"
#include "core/error.hpp"

namespace wakka::python {

namespace nb = nanobind;

void bind_game(nb::module_& module);
void bind_environments(nb::module_& module);

}  // namespace wakka::python
