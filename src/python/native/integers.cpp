// Integers of any size, and the three functions of them that are called most.
#include <array>
#include <functional>

#include "parts.hpp"

namespace cgtseq::python {
namespace {

// Through pybind11, a call would cost many times what the count of a word does. So a word is
// answered here, and anything else is passed to the module's function of this name.
template <std::uint64_t (*count)(std::uint64_t), const char* in_general>
PyObject* count_quickly(PyObject* module, PyObject* n) {
  if (PyLong_CheckExact(n)) {
    int overflow = 0;
    if (const long long word = PyLong_AsLongLongAndOverflow(n, &overflow); word >= 0) {
      return PyLong_FromUnsignedLongLong(count(static_cast<std::uint64_t>(word)));
    }
  }
  return PyObject_CallMethod(module, in_general, "(O)", n);
}

constexpr char edges_in_general[] = "_edges";
constexpr char leaves_in_general[] = "_leaves";

constinit std::array<PyMethodDef, 3> quick_functions{{
    {"edges", count_quickly<edges, edges_in_general>, METH_O,
     "edges($module, n, /)\n--\n\nA106486: the edges of tree n."},
    {"leaves", count_quickly<leaves, leaves_in_general>, METH_O,
     "leaves($module, n, /)\n--\n\nA106487: the leaves of tree n."},
    {},
}};

Handle<Signed> signed_power(const Signed& base, const Signed& exponent) {
  if (exponent.is_negative()) {
    throw InputError("an Integer has no negative powers");
  }
  const bool is_odd = exponent.magnitude().low_word() % 2 == 1;
  return make_handle<Signed>(power(base.magnitude(), exponent.magnitude()),
                             base.is_negative() && is_odd);
}

// Python's remainder has the sign of the divisor.
Signed floor_remainder(const Signed& a, const Signed& b) {
  const Signed rest(a.magnitude() % b.magnitude(), a.is_negative());
  return rest != 0 && a.is_negative() != b.is_negative() ? rest + b : rest;
}

Signed floor_quotient(const Signed& a, const Signed& b) {
  const bool is_negative = a.is_negative() != b.is_negative();
  const bool rounds_away = is_negative && a.magnitude() % b.magnitude() != 0;
  return {(a.magnitude() / b.magnitude()) + (rounds_away ? 1 : 0), is_negative};
}

template <auto operation>
Handle<Signed> held_result(const Signed& a, const Signed& b) {
  return make_handle<Signed>(operation(a, b));
}

// Python's hash of an int is its remainder by 2^61 - 1, where 2^61 is 1. No int has 2^65 bits, so
// any hash will do for a higher tower.
std::uint64_t hash_as_int(const Integer& sparse) {
  constexpr std::uint64_t bits = 61;
  std::uint64_t sum = 0;
  for (const auto& [game, side] : options(sparse)) {
    if (!game.is_word()) {
      return sparse.hash();
    }
    const std::uint64_t place = (2 * (game.low_word() % bits)) + (side == Side::right ? 1 : 0);
    sum = (sum + (std::uint64_t{1} << (place % bits))) % ((std::uint64_t{1} << bits) - 1);
  }
  return sum;
}

}  // namespace

void define_integers(py::module_& module) {
  throw_if_failed(PyModule_AddFunctions(module.ptr(), quick_functions.data()) != 0);
  define(module, edges_in_general, [](const Integer& n) { return edges(n); });
  define(module, leaves_in_general, [](const Integer& n) { return leaves(n); });
  define(module, "negation", [](const Integer& n) { return negation(n); });

  module.def("hold", [](const Signed& n) { return make_handle<Signed>(n); });
  module.def("plainest", [](const Signed& n) { return n; });
  define(module, "parse_integer",
         [](const Text& text) { return make_handle<Signed>(parse_signed(text)); });
  define(module, "to_int", [](const Signed& n) { return n.to_mpz(); });
  define(module, "integer_text",
         [](const Signed& n, Count form) { return n.to_string(static_cast<Form>(form.value)); });
  define(module, "hash_as_int", hash_as_int);
  define(module, "order", [](const Signed& a, const Signed& b) {
    const std::strong_ordering order = a <=> b;
    return static_cast<int>(order > 0) - static_cast<int>(order < 0);
  });
  define(module, "add", held_result<std::plus<>{}>);
  define(module, "subtract", held_result<std::minus<>{}>);
  define(module, "multiply", held_result<std::multiplies<>{}>);
  define(module, "divide", held_result<floor_quotient>);
  define(module, "remainder", held_result<floor_remainder>);
  define(module, "bit_and", held_result<std::bit_and<>{}>);
  define(module, "bit_or", held_result<std::bit_or<>{}>);
  define(module, "bit_xor", held_result<std::bit_xor<>{}>);
  define(module, "power", signed_power);
}

}  // namespace cgtseq::python
