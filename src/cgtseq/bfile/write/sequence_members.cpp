// The member of Sequence that writes a file.
#include <ostream>

#include "cgtseq/bfile.hpp"
#include "cgtseq/runtime/request.hpp"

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

}  // namespace cgtseq
