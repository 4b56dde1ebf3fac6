// The one copy of fmt's formatter. It leaves out locales and the floating-point types that nothing
// here prints, since they are half of its compile time.
#define FMT_HEADER_ONLY 1
#define FMT_STATIC_THOUSANDS_SEPARATOR ','
#define FMT_USE_FLOAT 0
#define FMT_USE_LONG_DOUBLE 0
#include "formatted.hpp"

#include <fmt/format.h>

namespace cgtseq {

std::string formatted_from_list(fmt::string_view form, fmt::format_args values) {
  return fmt::vformat(form, values);
}

}  // namespace cgtseq
