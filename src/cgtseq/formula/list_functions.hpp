// The functions of lists and texts. Those with the names of PARI/GP's give what it gives.
#pragma once

#include "cgtseq/formula/formula.hpp"

namespace cgtseq {

using ValueList = std::span<const Value>;

/// v[a..b], which is empty if b is less than a.
Value slice_of(Workspace& workspace, const Value& list, const Value& from, const Value& to);
Value concatenation(Workspace& workspace, ValueList arguments);
Value with_replacement(Workspace& workspace, ValueList arguments);
Value reversal(Workspace& workspace, ValueList arguments);
Value sorted_list(Workspace& workspace, ValueList arguments);
Value set_of(Workspace& workspace, ValueList arguments);

/// Gives back the length that is asked of a vector. Throws InputError if it cannot be a length.
Value length_of_vector(Workspace& workspace, ValueList arguments);

/// Combines the elements by one operation.
Value folded(Operation operation, Workspace& workspace, const Value& list);
template <Operation operation>
Value folded(Workspace& workspace, ValueList arguments) {
  return folded(operation, workspace, arguments[0]);
}

// These are in number_lists.cpp.
Value digits_of(Workspace& workspace, ValueList arguments);
Value from_digit_list(Workspace& workspace, ValueList arguments);
Value divisors_of(Workspace& workspace, ValueList arguments);
Value partitions_of(Workspace& workspace, ValueList arguments);

/// Throws InputError because the list or text has no element with this index.
[[noreturn]] void refuse_element(const Value& list, const Value& index);

}  // namespace cgtseq
