#include "cgtseq/runtime/limits.hpp"

#include "formatted.hpp"

namespace cgtseq::limits {

void refuse(std::string_view problem, std::uint64_t limit, std::string_view unit) {
  refuse_as(formatted("{}: the limit is {} {}", problem, limit, unit), std::to_string(limit));
}

void refuse_as(std::string message, std::string_view limit, Cause cause) {
  throw LimitError(
      {.cause = cause, .text = std::move(message), .values = {{"limit", std::string(limit)}}});
}

void require_formula_parts(std::size_t parts) {
  constexpr std::size_t most = 50'000;
  if (parts > most) {
    refuse("the formula is too long", most, "parts");
  }
}

void refuse_nesting() {
  refuse_as(formatted("nested too deeply: the limit is {} levels", nesting),
            std::to_string(nesting), Cause::too_deep);
}

}  // namespace cgtseq::limits
