#include "convert.hpp"

namespace cgtseq::python {
namespace {

// The library needs a little-endian processor, so an array of limbs is the bytes of its number.
void copy_bytes(py::handle natural, mp_limb_t* limbs, std::size_t count) {
#if PY_VERSION_HEX >= 0x030D0000
  const bool failed =
      PyLong_AsNativeBytes(natural.ptr(), limbs, static_cast<Py_ssize_t>(count * sizeof *limbs),
                           Py_ASNATIVEBYTES_LITTLE_ENDIAN | Py_ASNATIVEBYTES_UNSIGNED_BUFFER) < 0;
#else
  const bool failed =
      _PyLong_AsByteArray(reinterpret_cast<PyLongObject*>(natural.ptr()),
                          reinterpret_cast<unsigned char*>(limbs), count * sizeof *limbs, 1, 0) < 0;
#endif
  throw_if_failed(failed);
}

py::object int_of_bytes(const mp_limb_t* limbs, std::size_t count) {
#if PY_VERSION_HEX >= 0x030D0000
  return checked(
      PyLong_FromUnsignedNativeBytes(limbs, count * sizeof *limbs, Py_ASNATIVEBYTES_LITTLE_ENDIAN));
#else
  return checked(_PyLong_FromByteArray(reinterpret_cast<const unsigned char*>(limbs),
                                       count * sizeof *limbs, 1, 0));
#endif
}

// A message may quote a file's name, which need not be UTF-8.
py::object str_of(const std::string& text) {
  return checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "backslashreplace"));
}

py::object integer_class() { return package_item("cgtseq._integer", "Integer"); }

}  // namespace

py::object checked(PyObject* result) {
  throw_if_failed(result == nullptr);
  return py::reinterpret_steal<py::object>(result);
}

py::object package_item(const char* module, const char* name) {
  return py::module_::import(module).attr(name);
}

void read(py::handle object, mpz_class& value) {
  const py::object exact = checked(enter_python(PyNumber_Index, object.ptr()));
  int overflow = 0;
  value = PyLong_AsLongAndOverflow(exact.ptr(), &overflow);
  if (overflow == 0) {
    return;
  }
  const py::object magnitude = checked(PyNumber_Absolute(exact.ptr()));
  const auto count = (magnitude.attr("bit_length")().cast<std::size_t>() / GMP_NUMB_BITS) + 1;
  if (count > INT_MAX) {
    throw std::bad_alloc();  // GMP would end the process
  }
  const auto size = static_cast<mp_size_t>(count);
  copy_bytes(magnitude, mpz_limbs_write(value.get_mpz_t(), size), count);
  mpz_limbs_finish(value.get_mpz_t(), overflow * size);
}

void read(py::handle object, mpq_class& value) {
  read(checked(enter_python(PyObject_GetAttrString, object.ptr(), "numerator")), value.get_num());
  read(checked(enter_python(PyObject_GetAttrString, object.ptr(), "denominator")), value.get_den());
}

void read(py::handle object, Signed& value) {
  if (PyLong_Check(object.ptr())) {
    int overflow = 0;
    value = PyLong_AsLongAndOverflow(object.ptr(), &overflow);
    if (overflow == 0) {
      return;
    }
  } else if (py::isinstance(object, integer_class())) {
    Handle<Signed> held;
    read(object.attr("_handle"), held);
    value = *held;
    return;
  }
  mpz_class large;
  read(object, large);
  value = Signed(std::move(large));
}

void read(py::handle object, Integer& value) {
  Signed any;
  read(object, any);
  value = any.is_negative() ? Integer(-1) : any.magnitude();  // the library words the refusal
}

void read(py::handle object, Count& value) {
  Signed any;
  read(object, any);
  if (any.is_negative()) {
    throw InputError("a count, an offset or a depth cannot be negative");
  }
  value.value = any.magnitude().is_word() ? any.magnitude().low_word() : UINT64_MAX;
}

void read(py::handle object, Text& value) {
  if (!PyUnicode_Check(object.ptr())) {
    throw py::type_error(std::string("expected a str, not ") + Py_TYPE(object.ptr())->tp_name);
  }
  Py_ssize_t size = 0;
  const char* const bytes = PyUnicode_AsUTF8AndSize(object.ptr(), &size);
  throw_if_failed(bytes == nullptr);
  value.assign(bytes, static_cast<std::size_t>(size));
}

void read(py::handle object, Side& value) {
  Text name;
  read(object, name);
  if (name != "left" && name != "right") {
    throw InputError("a side is 'left' or 'right'");
  }
  value = name == "left" ? Side::left : Side::right;
}

py::object object_of(const mpz_class& value) {
  if (value.fits_slong_p()) {
    return checked(PyLong_FromLong(value.get_si()));
  }
  const py::object magnitude =
      int_of_bytes(mpz_limbs_read(value.get_mpz_t()), mpz_size(value.get_mpz_t()));
  return value < 0 ? -magnitude : magnitude;
}

py::object object_of(const mpq_class& value) {
  return call(package_item("cgtseq._integer", "fraction"), object_of(value.get_num()),
              object_of(value.get_den()));
}

py::object object_of(const Signed& value) {
  if (const std::optional<std::int64_t> word = value.to_int64()) {
    return checked(PyLong_FromLongLong(*word));
  }
  constexpr unsigned most_bits = 1U << 27;
  if (value.magnitude().is_sparse() && value.magnitude() >= power_of_two(most_bits)) {
    return call(integer_class().attr("_of"), object_of(make_handle<Signed>(value)));
  }
  return object_of(value.to_mpz());
}

py::object object_of(Side value) { return py::str(lower_side_name(value)); }

py::object object_of(const Finding& value) {
  const py::dict values;
  for (const auto& [name, text] : value.values) {
    values[str_of(name)] = str_of(text);
  }
  return call(package_item("cgtseq._errors", "finding"), static_cast<int>(value.cause),
              str_of(value.text), value.line, value.column, values);
}

}  // namespace cgtseq::python
