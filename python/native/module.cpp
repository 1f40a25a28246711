#include "bindings.hpp"

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param): nanobind's own signature.
  using namespace wakka::python;
  // Objects that live until the interpreter ends are no leak worth a report.
  nb::set_leak_warnings(false);
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const wakka::FileError& error) {
      PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.cause(), error.what()).ptr());
    } catch (const wakka::Error& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    }
  });
  module.attr("version") = WAKKA_VERSION;
  bind_game(module);
  bind_environments(module);
}
