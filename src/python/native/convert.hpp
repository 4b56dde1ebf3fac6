// Between Python's objects and the library's values. All of it needs the interpreter's lock.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <unistd.h>

#include <memory>
#include <string>
#include <typeinfo>

#include "cgtseq/games.hpp"
#include "cgtseq/integer.hpp"

namespace cgtseq::python {

namespace py = pybind11;

/// An object of the library, which Python holds in a capsule. Unlike an instance of a bound class,
/// a capsule cannot exist before its content does.
template <class Object>
struct Handle : std::shared_ptr<Object> {};

template <class Object, class... Arguments>
[[nodiscard]] Handle<Object> make_handle(Arguments&&... arguments) {
  return {std::make_shared<Object>(std::forward<Arguments>(arguments)...)};
}

/// A str, as UTF-8.
struct Text : std::string {};
/// A count, an index or a depth. A value past 2^64 becomes the largest word, which every limit
/// refuses.
struct Count {
  std::uint64_t value = 0;
};

[[nodiscard]] inline Notation notation_of(bool is_cgsuite) {
  return is_cgsuite ? Notation::cgsuite : Notation::cgtseq;
}

/// Throws the error that Python has set.
inline void throw_if_failed(bool has_failed) {
  if (has_failed) {
    throw py::error_already_set();
  }
}
/// Takes the new reference that a function of Python's returned, or throws its error.
[[nodiscard]] py::object checked(PyObject* result);
/// At exit, Python ends a daemon thread that wants the lock by unwinding its stack, and destructors
/// would then run without the lock. Such a thread sleeps instead, as it does from Python 3.14 on.
/// So whatever may run Python code or wait for the lock goes through this, with no object of its
/// own.
auto enter_python(auto function, auto... arguments) try {
  return function(arguments...);
} catch (...) {
  while (true) {
    ::pause();
  }
}

py::object call(py::handle function, const auto&... arguments) {
  const py::tuple all = py::make_tuple(arguments...);
  return checked(enter_python(PyObject_CallObject, function.ptr(), all.ptr()));
}

/// A name in one of the package's own modules, such as "cgtseq._errors".
[[nodiscard]] py::object package_item(const char* module, const char* name);

// Each throws TypeError for another type. An integer takes linear time.
void read(py::handle object, mpz_class& value);
void read(py::handle object, mpq_class& value);
void read(py::handle object, Signed& value);
void read(py::handle object, Integer& value);
void read(py::handle object, Count& value);
void read(py::handle object, Text& value);
void read(py::handle object, Side& value);

template <class Object>
void read(py::handle object, Handle<Object>& value) {
  const void* const held = PyCapsule_GetPointer(object.ptr(), typeid(Object).name());
  throw_if_failed(held == nullptr);
  value = *static_cast<const Handle<Object>*>(held);
}

[[nodiscard]] py::object object_of(const mpz_class& value);
[[nodiscard]] py::object object_of(const mpq_class& value);
/// Returns an int, unless the value is sparse and has over 2^27 bits. That becomes an Integer.
[[nodiscard]] py::object object_of(const Signed& value);
[[nodiscard]] inline py::object object_of(const Integer& value) { return object_of(Signed(value)); }
[[nodiscard]] py::object object_of(Side value);
[[nodiscard]] py::object object_of(const Finding& value);

template <class Object>
[[nodiscard]] py::object object_of(const Handle<Object>& value) {
  auto held = std::make_unique<Handle<Object>>(value);
  py::object capsule = checked(PyCapsule_New(held.get(), typeid(Object).name(), [](PyObject* self) {
    delete static_cast<Handle<Object>*>(PyCapsule_GetPointer(self, typeid(Object).name()));
  }));
  static_cast<void>(held.release());
  return capsule;
}

template <class Value>
struct Caster {
  PYBIND11_TYPE_CASTER(Value, py::detail::const_name("object"));

  bool load(py::handle object, bool /*convert*/) {
    read(object, value);
    return true;
  }
  static py::handle cast(const Value& result, py::return_value_policy /*policy*/,
                         py::handle /*parent*/) {
    return object_of(result).release();
  }
};

}  // namespace cgtseq::python

namespace pybind11::detail {
// clang-format off
template <> struct type_caster<mpz_class> : cgtseq::python::Caster<mpz_class> {};
template <> struct type_caster<mpq_class> : cgtseq::python::Caster<mpq_class> {};
template <> struct type_caster<cgtseq::Signed> : cgtseq::python::Caster<cgtseq::Signed> {};
template <> struct type_caster<cgtseq::Integer> : cgtseq::python::Caster<cgtseq::Integer> {};
template <> struct type_caster<cgtseq::Side> : cgtseq::python::Caster<cgtseq::Side> {};
template <> struct type_caster<cgtseq::Finding> : cgtseq::python::Caster<cgtseq::Finding> {};
template <> struct type_caster<cgtseq::python::Count> : cgtseq::python::Caster<cgtseq::python::Count> {};
template <> struct type_caster<cgtseq::python::Text> : cgtseq::python::Caster<cgtseq::python::Text> {};
// clang-format on
template <class Object>
struct type_caster<cgtseq::python::Handle<Object>>
    : cgtseq::python::Caster<cgtseq::python::Handle<Object>> {};
}  // namespace pybind11::detail
