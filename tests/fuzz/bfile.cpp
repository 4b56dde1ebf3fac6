#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/check/lint.hpp"
#include "cgtseq/bfile/check/verify.hpp"
#include "cgtseq/bfile/entries/entry.hpp"
#include "cgtseq/sequence/cursor.hpp"
#include "fuzz.hpp"

namespace cgtseq::fuzz {
namespace {

Report verified(std::string_view text) {
  TextSource source(text);
  return verify(source, {&definition_of(Sequence("edges")), ""}).front();
}

LintResult linted(std::string_view text, std::string& strict) {
  TextSource source(text);
  return lint(source, [&](std::string_view lines) { strict += lines; });
}

}  // namespace

// verify and lint report what they cannot read, so any Error here is a finding.
void check(std::string_view text) {
  const Report report = verified(text);
  require(report.status != Status::passed || report.terms != 0, "zero terms never pass");
  std::string strict;
  const LintResult result = linted(text, strict);
  require(report.status != Status::passed || result.fixable || is_entry(text),
          "lint can mend a b-file that matches");
  if (!result.fixable) {
    return;
  }
  std::string again;
  const LintResult of_strict = linted(strict, again);
  require(of_strict.fixable && again == strict, "the strict form is a fixed point");
  require(result.remaining.empty() == (of_strict.report.status == Status::passed),
          "lint says truly whether anything remains");
  // verify leaves wrapped terms to lint, and knows the offset, which may make a title doubtful.
  const std::string& last = report.findings.back().text;
  if (last.find("is wrapped") == std::string::npos &&
      last.find("damaged term") == std::string::npos) {
    const Report fixed = verified(strict);
    require(fixed.status == report.status && fixed.terms == report.terms &&
                fixed.wrong_terms == report.wrong_terms,
            "a loose file has the verdict of its strict form");
  }
}

}  // namespace cgtseq::fuzz
