// Sequences that need the values of games, or the list of canonical codes.
#pragma once

#include <memory>

#include "cgtseq/game/codes.hpp"
#include "cgtseq/sequence/terms.hpp"

namespace cgtseq {

struct Valuer {
  Engine engine;
  Codes codes{engine};
};

/// The row and column of term d(d+1)/2 + h, in a table that is read by antidiagonals.
struct AntidiagonalPlace {
  Integer falling;  // d - h
  Integer rising;   // h
};
[[nodiscard]] AntidiagonalPlace antidiagonal_place(const Integer& n);

[[nodiscard]] std::unique_ptr<Terms> order_table();
[[nodiscard]] std::unique_ptr<Terms> equality_table();
[[nodiscard]] std::unique_ptr<Terms> least_equal_codes();
[[nodiscard]] std::unique_ptr<Terms> canonical_codes();
[[nodiscard]] std::unique_ptr<Terms> canonical_indices();
[[nodiscard]] std::unique_ptr<Terms> canonical_counts();
[[nodiscard]] std::unique_ptr<Terms> negation_indices();
[[nodiscard]] std::unique_ptr<Terms> values_born_by_day();
[[nodiscard]] std::unique_ptr<Terms> values_born_on_day();

/// A114561: the least code of a tree of this height.
[[nodiscard]] Integer least_code_of_height(const Integer& height);

}  // namespace cgtseq
