#include "convert.hpp"

#include <algorithm>
#include <string>

#include "pari.hpp"

namespace cgtseq::gp {
namespace {

// Lets the stack grow if it may. No C++ object stands between here and the longjmp of a failure.
bool has_room(std::size_t words) {
  const pari_sp top = avma;
  volatile bool has_it = words <= (top - pari_mainstack->bot) / sizeof(long);
  if (!has_it && words <= LGBITS) {
    pari_CATCH(e_STACK) {}
    pari_TRY {
      new_chunk(words);
      has_it = true;
    }
    pari_ENDCATCH;
    set_avma(top);
  }
  return has_it;
}

void require_room(std::size_t words) {
  if (!has_room(words)) {
    throw LimitError(std::string("the result is too large for GP's stack; raise default(") +
                     (is_in_parallel_loop() ? "threadsizemax)" : "parisizemax)"));
  }
}

Object int_of(const mpz_class& n) {
  const std::size_t limbs = mpz_size(n.get_mpz_t());
  require_room(limbs + 2);
  const auto length = static_cast<long>(limbs) + 2;
  Object result = cgeti(length);
  result[1] = static_cast<long>(evalsigne(sgn(n)) | evallgefint(limbs + 2));
  for (long i = 0; i < length - 2; ++i) {
    *int_W(result, i) = static_cast<long>(mpz_getlimbn(n.get_mpz_t(), i));
  }
  return result;
}

[[noreturn]] void refuse_type(Object given, const std::string& wanted) {
  throw InputError("expected " + wanted + ", not a " + type_name(typ(given)));
}

}  // namespace

Integer integer_of(Object n) {
  if (typ(n) == t_STR) {
    return parse_integer(text_of(n));
  }
  if (typ(n) != t_INT) {
    refuse_type(n, "an integer");
  }
  mpz_class value;
  const long count = lgefint(n) - 2;
  mp_limb_t* const limbs = mpz_limbs_write(value.get_mpz_t(), count + 1);
  for (long i = 0; i < count; ++i) {
    limbs[i] = static_cast<mp_limb_t>(*int_W(n, i));
  }
  mpz_limbs_finish(value.get_mpz_t(), signe(n) * count);
  return {std::move(value)};
}

std::string_view text_of(Object text) {
  if (typ(text) != t_STR) {
    refuse_type(text, "a string");
  }
  return GSTR(text);
}

Object object_of(const Signed& n) {
  if (n.magnitude().is_word()) {  // PARI's stoi would overflow at -2^63
    require_room(3);
    return (n.is_negative() ? utoineg : utoi)(n.magnitude().low_word());
  }
  // Bits are not made for a tower unless the whole stack could hold them.
  const std::uint64_t stack_bits = 8 * std::max(pari_mainstack->vsize, pari_mainstack->size);
  if (n.magnitude().is_sparse() &&
      n.magnitude() >= power_of_two(std::min(stack_bits, std::uint64_t{1} << 32))) {
    const std::optional<std::string> text = to_string_within(n.magnitude(), Form::powers, 200);
    const std::string sign = n.is_negative() ? "minus " : "";
    throw LimitError((text ? sign + *text : "the result") + " is too large for GP");
  }
  return int_of(n.to_mpz());
}

Object object_of(const mpq_class& fraction) {
  if (fraction.get_den() == 1) {
    return int_of(fraction.get_num());
  }
  require_room(3);
  Object result = cgetg(3, t_FRAC);  // GP's collector needs a result to come before its parts
  gel(result, 1) = int_of(fraction.get_num());
  gel(result, 2) = int_of(fraction.get_den());
  return result;
}

Object string_of(std::string_view text) {
  require_room((text.size() / sizeof(long)) + 2);
  return strntoGENstr(text.empty() ? "" : text.data(), std::ssize(text));
}

Object vector_of(std::size_t length) {
  require_room(length + 1);
  return cgetg(static_cast<long>(length) + 1, t_VEC);
}

}  // namespace cgtseq::gp
