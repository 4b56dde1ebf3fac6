// Which formulas are tables, and so get the OEIS's keyword tabl or tabf.
#pragma once

#include "cgtseq/formula/formula.hpp"

namespace cgtseq {

/// The keyword, if the formula is a table whose first term, its corner, has this index.
[[nodiscard]] std::string_view table_keyword(const Formula& formula, unsigned offset);

/// Throws InputError if the sequence is a table whose offset leaves out its corner.
void require_whole_table(const Definition& definition);

}  // namespace cgtseq
