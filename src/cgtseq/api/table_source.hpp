#pragma once

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/tables.hpp"

namespace cgtseq {

struct TableSource {
  std::shared_ptr<const Formula> formula;
  Table::Options options;
  unsigned offset = 0;
  /// The last n that is worth looking at unasked, if that is known.
  std::optional<std::uint64_t> last_quick = std::nullopt;
  std::shared_ptr<Budget> budget = std::make_shared<Budget>();
};

/// Who wins a value of a formula.
[[nodiscard]] Prospects prospects_of(const Value& game, Convention convention,
                                     Workspace& workspace);

}  // namespace cgtseq
