#include "cgtseq/bfile/lint.hpp"
#include "cgtseq/bfile/verify.hpp"
#include "fuzz.hpp"

namespace cgtseq::fuzz {
namespace {

Report verified(std::string_view text) {
  TextSource source(text);
  return verify(source, {&require_sequence("edges"), ""}, {1, {}}).front();
}

LintResult linted(std::string_view text, std::string& strict) {
  TextSource source(text);
  return lint(source, [&](std::string_view lines) { strict += lines; }, {});
}

}  // namespace

void check(std::string_view text) {
  const Report report = verified(text);
  require(report.status != Status::passed || report.terms != 0, "zero terms never pass");
  std::string strict;
  if (linted(text, strict).fixable) {
    std::string again;
    require(linted(strict, again).fixable && again == strict, "the strict form is a fixed point");
    const Report fixed = verified(strict);
    require(fixed.status == report.status && fixed.terms == report.terms &&
                fixed.wrong_terms == report.wrong_terms,
            "a loose file has the verdict of its strict form");
  }
}

}  // namespace cgtseq::fuzz
