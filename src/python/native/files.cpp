// Files of terms. The Python side asks for one thread whenever it passes a function to read or
// write with, so such a function is called only on the caller's thread.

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

/// It is empty once it has been closed.
using Output = Handle<std::optional<OutputFile>>;

/// A function that takes bytes, or else an Output.
using Target = py::handle;

// It is null if the target is a function.
Output output_of(Target target) {
  Output output;
  run_locked([&] {
    if (PyCapsule_CheckExact(target.ptr())) {
      read(target, output);
    }
  });
  return output;
}

Sink sink_of(Target target) {
  if (const Output output = output_of(target)) {
    return [output](std::string_view text) { output->value().write(text); };
  }
  return [write = target](std::string_view text) {
    run_locked([&] { call(write, py::bytes(text.data(), text.size())); });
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

auto fix_file(const Source& source, Target target, const std::optional<Signed>& offset,
              const std::string& path) {
  Reader reader(source);
  require_fitting_name(path, reader.input(), offset);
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
  define(module, "open_output", [](const std::string& path) {
    return make_handle<std::optional<OutputFile>>(std::in_place, path);
  });
  define(module, "commit_output", [](const Output& output) { output->value().commit(); });
  module.def("close_output", [](const Output& output) { output->reset(); });
  define(module, "write", [](Target target, const std::string& text) { sink_of(target)(text); });
  module.def("is_named_as_bfile", [](const std::string& path) { return is_named_as_bfile(path); });
  define(module, "write_bfile",
         [](const Shared& shared, Target target, const Ends& ends,
            const std::vector<Text>& comments, const std::string& path) {
           const BfileOptions options{range_of(ends), {comments.begin(), comments.end()}, path};
           const Output output = output_of(target);
           const Range range = output ? write_bfile(shared->sequence, output->value(), options)
                                      : write_bfile(shared->sequence, sink_of(target), options);
           return std::pair(range.first, range.last);
         });
  define(module, "extend_bfile",
         [](const Shared& shared, const Ends& ends, const std::vector<Text>& comments,
            const std::string& path, bool trust) {
           const Range range =
               extend_bfile(shared->sequence,
                            {range_of(ends), {comments.begin(), comments.end()}, path, trust})
                   .range;
           return std::pair(range.first, range.last);
         });
  define(module, "draft_entry",
         [](const Shared& shared, Target target, const Ends& ends,
            const std::optional<Source>& bfile, const std::optional<Source>& entry) {
           Reader bfile_reader(bfile.value_or(Source()));
           Reader entry_reader(entry.value_or(Source()));
           write_terms(shared->sequence, sink_of(target),
                       {range_of(ends), TermsOptions::Layout::oeis, Form::automatic,
                        bfile ? std::optional(bfile_reader.input()) : std::nullopt,
                        entry ? std::optional(entry_reader.input()) : std::nullopt});
         });
  define(module, "plot",
         [](const Shared& shared, const Ends& ends, bool is_grid, bool logarithmic,
            Target unfinished) {
           return is_grid ? grid_svg(shared->sequence, range_of(ends), sink_of(unfinished))
                          : plot_svg(shared->sequence, range_of(ends), logarithmic,
                                     sink_of(unfinished));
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
  define(module, "grid_file",
         [](const Source& source) { return grid_file_svg(Reader(source).input()); });
  define(module, "read_graphs", [](const Source& source, py::handle take) {
    read_graphs(Reader(source).input(), [take](const ListedGraph& graph) {
      run_locked([&] {
        call(take, std::vector<py::bytes>(graph.vertices.begin(), graph.vertices.end()),
             graph.edges);
      });
    });
  });
  define(module, "read_item",
         [](const Source& source) { return read_item(Reader(source).input()); });
}

}  // namespace cgtseq::python
