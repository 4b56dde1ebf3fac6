// Between GP's objects and the library's values. These throw, and never raise a GP error, so they
// may be used within run().
#pragma once

#include <cstddef>
#include <string_view>

#include "call.hpp"
#include "cgtseq/integer.hpp"

namespace cgtseq::gp {

/// Reads a GP integer, or a string such as "2^2^100" that is too large for one.
[[nodiscard]] Integer integer_of(Object n);
[[nodiscard]] std::string_view text_of(Object text);

// These put their results on GP's stack, and throw LimitError if it has no room.
[[nodiscard]] Object object_of(const Signed& n);
[[nodiscard]] Object object_of(const mpq_class& fraction);
[[nodiscard]] Object string_of(std::string_view text);
/// Makes a GP vector whose entries have yet to be set. They are numbered from 1.
[[nodiscard]] Object vector_of(std::size_t length);

}  // namespace cgtseq::gp
