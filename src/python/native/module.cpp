#include "cgtseq/context.hpp"
#include "cgtseq/journal.hpp"
#include "cgtseq/stored.hpp"
#include "parts.hpp"
#include "values.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace cgtseq::python;
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const cgtseq::Error& error) {
      const py::object exception = exception_of(error);
      PyErr_SetObject(py::type::handle_of(exception).ptr(), exception.ptr());
    }
  });
  module.def("version", cgtseq::version);
  module.def("open_state", [](const py::bytes& path) {
    return py::capsule(new cgtseq::StateFile(path),
                       [](void* state) { delete static_cast<cgtseq::StateFile*>(state); });
  });
  module.def("memory_size", [](const Text& text) { return cgtseq::parse_memory_size(text); });
  module.def("calls", [](bool of_games) {
    py::list rows;
    for (const auto& call :
         cgtseq::calls(of_games ? cgtseq::Language::games : cgtseq::Language::formulas)) {
      rows.append(py::make_tuple(call.name, call.usage, call.summary, call.example));
    }
    return rows;
  });
  define(module, "from_release_2", [](const Text& text, bool is_game) {
    return cgtseq::from_release_2(text,
                                  is_game ? cgtseq::Language::games : cgtseq::Language::formulas);
  });
  define(module, "hold_values_for_fork", Values::hold_for_fork);
  module.def("release_values_after_fork", Values::release_after_fork);
  define_integers(module);
  define_trees(module);
  define_sequences(module);
  define_files(module);
  define_games(module);
  define_hackenbush(module);
  define_heaps(module);
  define_rulesets(module);
  define_sums(module);
  define_tables(module);
}
