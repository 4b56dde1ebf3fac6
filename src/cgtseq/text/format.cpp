#include "cgtseq/text/format.hpp"

#include <fmt/format.h>

namespace cgtseq {

std::string formatted_from_list(fmt::string_view form, fmt::format_args values) {
  return fmt::vformat(form, values);
}

}  // namespace cgtseq
