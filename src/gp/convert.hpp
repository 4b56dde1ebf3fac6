// Between GP's objects and the library's values. These throw, and never raise a GP error, so they
// may be used within run().
#pragma once

#include <cstddef>
#include <string_view>

#include "call.hpp"
#include "cgtseq/integer.hpp"

namespace cgtseq::gp {

/// From an integer, or from a string such as "2^2^100", which GP's integers could not hold.
[[nodiscard]] Integer integer_of(Object n);
[[nodiscard]] std::string_view text_of(Object text);

// These put their results on GP's stack, and throw LimitError if it has no room.
[[nodiscard]] Object object_of(const Signed& n);
[[nodiscard]] Object object_of(const mpq_class& fraction);
[[nodiscard]] Object string_of(std::string_view text);
/// Its entries, from 1, are yet to be set.
[[nodiscard]] Object vector_of(std::size_t length);

}  // namespace cgtseq::gp
