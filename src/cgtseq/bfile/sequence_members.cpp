// The members of Sequence that are about files.
#include <ostream>

#include "cgtseq/base/request.hpp"
#include "cgtseq/bfile.hpp"

namespace cgtseq {

void Sequence::write_bfile(std::ostream& out, const Integer& first, const Integer& last,
                           unsigned threads) const {
  const Request request(with_threads(threads));
  const auto require_good = [](const std::ostream& stream) {
    if (!stream) {
      throw IoError("cannot write the b-file");
    }
  };
  cgtseq::write_bfile(
      *this, [&](std::string_view text) { require_good(out.write(text.data(), std::ssize(text))); },
      {Range(first, last)});
  require_good(out.flush());
}

Verification Sequence::verify_bfile(const std::string& path, unsigned threads) const {
  const Request request(with_threads(threads));
  Verification result{true, {}};
  for (const Report& report : verify(path, *this)) {
    if (report.error) {
      report.error->rethrow(located(path, report.findings.back()));
    }
    result.matches = result.matches && report.status == Status::passed;
    for (const std::vector<Finding>* findings : {&report.notes, &report.findings}) {
      for (const Finding& finding : *findings) {
        result.messages.push_back(located(path, finding));
      }
    }
  }
  return result;
}

}  // namespace cgtseq
