#include <algorithm>
#include <array>
#include <chrono>

#include "cgtseq/cgtseq.hpp"
#include "cgtseq/stored.hpp"
#include "fuzz.hpp"

namespace cgtseq::fuzz {

void check(std::string_view text) {
  // A power such as 9^9^9 is valid, and takes GMP a minute.
  const std::size_t power = text.find('^');
  if (text.find("**") != std::string_view::npos || std::ranges::count(text, '^') > 1 ||
      (power != std::string_view::npos && text.size() - power > 4) ||
      std::ranges::adjacent_find(text, [](char a, char b) {
        return (a == '.' || (a >= '0' && a <= '9')) && (b == 'e' || b == 'E');
      }) != text.end()) {
    return;
  }
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
  const Request request({.threads = 1, .is_interrupted = [deadline] {
                           if (std::chrono::steady_clock::now() > deadline) {
                             throw Refused();
                           }
                           return false;
                         }});
  static_cast<void>(from_release_2(text, Language::formulas));
  Sequence sequence = may_throw<Error>([&] { return Sequence(text); });
  const unsigned first = sequence.info().offset;
  std::array<Signed, 24> together;
  may_throw<Error>([&] { sequence.fill(first, std::span(together)); });
  Sequence again(text);
  for (unsigned i = together.size(); i-- > 0;) {
    require(again.signed_term(first + i) == together.at(i), "a term alone is as in a block");
  }
}

}  // namespace cgtseq::fuzz
