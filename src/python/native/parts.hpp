// The parts of the module cgtseq._core, whose functions are listed in _core.pyi.
#pragma once

#include "call.hpp"
#include "cgtseq/cgtseq.hpp"

namespace cgtseq::python {

/// Work on a const Sequence makes caches of its own, so it needs no turn.
struct SharedSequence {
  Sequence sequence;
  Turns turns = Turns();
};
using Shared = Handle<SharedSequence>;

void define_integers(py::module_& module);
void define_trees(py::module_& module);
void define_sequences(py::module_& module);
void define_files(py::module_& module);
void define_games(py::module_& module);
void define_hackenbush(py::module_& module);
void define_heaps(py::module_& module);
void define_rulesets(py::module_& module);
void define_sums(py::module_& module);
void define_tables(py::module_& module);

}  // namespace cgtseq::python
