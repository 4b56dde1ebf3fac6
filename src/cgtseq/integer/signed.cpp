#include "cgtseq/integer/store.hpp"

namespace cgtseq {

Signed::Signed(mpz_class n) : negative_(n < 0) {
  mpz_abs(n.get_mpz_t(), n.get_mpz_t());
  magnitude_ = std::move(n);
}

std::optional<std::int64_t> Signed::to_int64() const {
  const std::uint64_t size = magnitude_.low_word();
  if (!magnitude_.is_word() || size > bit(63) - (negative_ ? 0 : 1)) {
    return std::nullopt;
  }
  return static_cast<std::int64_t>(negative_ ? 0 - size : size);
}

mpz_class Signed::to_mpz() const {
  mpz_class n = magnitude_.to_mpz();
  if (negative_) {
    n = -n;
  }
  return n;
}

std::string Signed::to_string(Form form) const {
  std::string text = cgtseq::to_string(magnitude_, form);
  if (!negative_) {
    return text;
  }
  return text.find('+') == std::string::npos ? std::string("-").append(text)
                                             : std::string("-(").append(text).append(")");
}

std::strong_ordering Signed::compare(const Signed& other) const {
  if (negative_ != other.negative_) {
    return negative_ ? std::strong_ordering::less : std::strong_ordering::greater;
  }
  return negative_ ? other.magnitude_ <=> magnitude_ : magnitude_ <=> other.magnitude_;
}

Signed Signed::plus(const Integer& magnitude, bool negative) const {
  if (negative == negative_) {
    return {magnitude_ + magnitude, negative};
  }
  return magnitude_ >= magnitude ? Signed(magnitude_ - magnitude, negative_)
                                 : Signed(magnitude - magnitude_, negative);
}

}  // namespace cgtseq
