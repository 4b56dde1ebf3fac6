// Files of terms. The Python side asks for one thread whenever it passes a function to read or
// write with, so such a function is called only on the caller's thread.
#include <unistd.h>

#include <istream>

#include "cgtseq/bfile.hpp"
#include "cgtseq/draw.hpp"
#include "parts.hpp"

namespace cgtseq::python {
namespace {

using Ends = std::optional<std::pair<Integer, Integer>>;
/// A path, and a function that gives the next bytes if the file is open already.
using Source = std::pair<std::string, std::optional<py::handle>>;

class Reader final : private std::streambuf {
 public:
  explicit Reader(Source source) : source_(std::move(source)) {}

  [[nodiscard]] Input input() {
    return source_.second ? Input(stream_, source_.first) : Input(source_.first);
  }

 private:
  int_type underflow() override {
    run_locked([this] { piece_ = call(*source_.second).cast<std::string>(); });
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
  }

  Source source_;
  std::string piece_;
  std::istream stream_{this};
};

/// The descriptor of a regular file, or else a function that takes bytes.
using Target = std::variant<int, py::handle>;

Sink sink_of(const Target& target) {
  if (const auto* const write = std::get_if<py::handle>(&target)) {
    return [write](std::string_view text) {
      run_locked([&] { call(*write, py::bytes(text.data(), text.size())); });
    };
  }
  return [descriptor = std::get<int>(target)](std::string_view text) {
    while (!text.empty()) {
      const ssize_t written = ::write(descriptor, text.data(), text.size());
      if (written < 0 && errno != EINTR) {
        throw IoError::from_errno("cannot write");
      }
      text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
  };
}

std::optional<Range> range_of(const Ends& ends) {
  return ends ? std::optional(Range(ends->first, ends->second)) : std::nullopt;
}

// A file that cannot be read raises OSError, as it does elsewhere in Python.
auto fields_of(const Report& report) {
  if (report.error && report.error->kind() == Error::Kind::io) {
    report.error->rethrow_as(report.findings.back());
  }
  return std::tuple(static_cast<int>(report.status), report.sequence, report.first, report.last,
                    report.terms, report.wrong_terms, report.findings, report.notes);
}

auto verify_file(const Source& source, const std::optional<Shared>& shared) {
  Reader reader(source);
  std::vector<decltype(fields_of({}))> reports;
  std::ranges::transform(
      shared ? verify(reader.input(), (*shared)->sequence) : verify(reader.input()),
      std::back_inserter(reports), fields_of);
  return reports;
}

auto fix_file(const Source& source, const Target& target, const std::optional<Signed>& offset) {
  Reader reader(source);
  const LintResult result = offset ? renumber(reader.input(), *offset, sink_of(target))
                                   : fix(reader.input(), sink_of(target));
  return std::tuple(fields_of(result.report), result.fixable, result.remaining);
}

auto matches_of(const std::vector<Signed>& terms, const std::optional<Source>& stripped) {
  std::vector<std::pair<std::string, std::uint64_t>> matches;
  for (const auto& [id, start] :
       stripped ? identify(terms, Reader(*stripped).input()) : identify(terms)) {
    matches.emplace_back(id, start);
  }
  return matches;
}

}  // namespace

void define_files(py::module_& module) {
  define(module, "write_bfile",
         [](const Shared& shared, const Target& target, const Ends& ends,
            const std::vector<Text>& comments) {
           const Range range = write_bfile(shared->sequence, sink_of(target),
                                           {range_of(ends), {comments.begin(), comments.end()}});
           return std::pair(range.first, range.last);
         });
  define(module, "draft_entry", [](const Shared& shared, const Ends& ends) {
    std::string text;
    write_terms(shared->sequence, [&](std::string_view piece) { text += piece; },
                {range_of(ends), TermsOptions::Layout::oeis});
    return text;
  });
  define(module, "verify", verify_file);
  define(module, "diff", [](const Source& first, const Source& second) {
    return fields_of(diff(Reader(first).input(), Reader(second).input()));
  });
  define(module, "lint",
         [](const Source& source) { return fields_of(lint(Reader(source).input())); });
  define(module, "fix", fix_file);
  define(module, "identify", matches_of);
  define(module, "plot_file", [](const Source& source, bool logarithmic) {
    return plot_file_svg(Reader(source).input(), logarithmic);
  });
  define(module, "read_item",
         [](const Source& source) { return read_item(Reader(source).input()); });
}

}  // namespace cgtseq::python
