#include "json.hpp"

#include <charconv>

namespace cgtseq::cli {

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json number_or_text(const std::string& text) {
  constexpr std::int64_t largest = std::int64_t{1} << 53;
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_exact = error == std::errc{} && end == text.data() + text.size() &&
                        -largest <= number && number <= largest;
  return is_exact ? Json(number) : Json(text);
}

}  // namespace cgtseq::cli
