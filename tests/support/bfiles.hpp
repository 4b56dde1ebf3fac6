#pragma once

#include <fmt/format.h>

#include <string>

#include "cgtseq/bfile/read/report.hpp"
#include "cgtseq/cgtseq.hpp"

namespace cgtseq::test {

/// A b-file made a term at a time. In `shape`, {0} is the index and {1} the value.
inline std::string plain_bfile(std::string_view name, const Integer& first, std::uint64_t count,
                               std::string_view shape = "{0} {1}\n") {
  Sequence sequence(name);
  std::string text;
  for (Integer n = first; count > 0; --count, n = n + 1) {
    text += fmt::format(fmt::runtime(shape), to_string(n),
                        to_string(sequence.signed_term(n).magnitude(), Form::decimal));
  }
  return text;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

/// The lines that the program would print for a file named f.
inline std::string messages_of(const Report& report) {
  std::string text;
  for (const Finding& finding : report.findings) {
    text += located("f", finding) + '\n';
  }
  return text;
}

}  // namespace cgtseq::test
