// Two sources of terms are merged by index. Both are read to their ends, so that a verdict accounts
// for every line of each.
#include "cgtseq/bfile/check/diagnose.hpp"
#include "cgtseq/bfile/read/term_file.hpp"
#include "cgtseq/runtime/request.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

Field field_of(std::string_view text) {
  const bool negative = consume(text, "-");
  return {text, negative};
}

std::strong_ordering compare_indices(std::string_view a, std::string_view b) {
  const Field x = field_of(a);
  const Field y = field_of(b);
  if (x.negative != y.negative) {
    return x.negative ? std::strong_ordering::less : std::strong_ordering::greater;
  }
  const std::strong_ordering by_size =
      std::pair(x.digits.size(), x.digits) <=> std::pair(y.digits.size(), y.digits);
  return x.negative ? 0 <=> by_size : by_size;
}

class Differ {
 public:
  Differ(const Input& first, const Input& second) : inputs_{first, second} {}

  Report run() try {
    open_both();
    merge();
    return verdict();
  } catch (const Error& error) {
    report_ = given_up(error, 0, std::move(report_));
    if (at_fault_) {
      if (const std::unique_ptr<TermFile>& file = files_.at(*at_fault_)) {
        report_.findings.back() = file->blame(error);
      }
      report_.findings.back().values["file"] = name(*at_fault_);
    }
    return report_;
  }

 private:
  [[nodiscard]] std::string name(std::size_t side) const {
    const std::string& path = inputs_.at(side).path();
    if (path.empty()) {
      return side == 0 ? "the first" : "the second";
    }
    return path == "-" ? "standard input" : path;
  }

  TermFile& file(std::size_t side) {
    at_fault_ = side;
    return *files_.at(side);
  }

  void open_both() {
    if (inputs_[0].path() == "-" && inputs_[1].path() == "-") {
      throw InputError("only one of the two can be standard input");
    }
    for (std::size_t side = 0; side < 2; ++side) {
      at_fault_ = side;
      files_.at(side) = std::make_unique<TermFile>(inputs_.at(side),
                                                   sequence_in_name(inputs_.at(1 - side).path()));
    }
    for (std::size_t side = 0; side < 2; ++side) {
      if (file(side).lacks_offset()) {
        const std::string start = file(1 - side).peek()->index;
        file(side).start_at(Signed(mpz_class(start, 10)));
        start_of_stripped_ = start;
      }
    }
    for (std::size_t side = 0; side < 2; ++side) {
      const mpz_class start_of_other(file(1 - side).peek()->index, 10);
      static_cast<void>(file(side).peek());
      file(side).ledger().require_no_lost_term(start_of_other);
    }
    std::array<bool, 2> known{};
    for (std::size_t side = 0; side < 2; ++side) {
      known.at(side) = file(side).peek(1) != nullptr;
      descends_ = descends_ || file(side).ledger().order().descends();
    }
    if (known[0] && known[1] &&
        file(0).ledger().order().descends() != file(1).ledger().order().descends()) {
      at_fault_.reset();
      throw InputError("the indices of one go up, and those of the other go down");
    }
  }

  void merge() {
    for (std::uint64_t round = 1;; ++round) {
      if (round % 1024 == 0) {
        file(0).report_progress();
      }
      if (report_.terms != 0 && !samples_[0].whole && !samples_[1].whole && skips_common()) {
        continue;
      }
      const FileTerm* const a = file(0).peek();
      const FileTerm* const b = file(1).peek();
      if (a == nullptr && b == nullptr) {
        return;
      }
      const std::strong_ordering order =
          a != nullptr && b != nullptr
              ? compare_indices(descends_ ? b->index : a->index, descends_ ? a->index : b->index)
              : static_cast<int>(a == nullptr) <=> static_cast<int>(b == nullptr);
      if (order == 0) {
        compare(*a, *b);
      }
      if (order <= 0) {
        take(0, *a);
      }
      if (order >= 0) {
        take(1, *b);
      }
    }
  }

  bool skips_common() {
    TermFile& second = file(1);
    const std::uint64_t terms = TermFile::skip_common(file(0), second);
    if (terms != 0) {
      report_.terms += terms;
      report_.last = second.ledger().order().last();
      file(0).report_progress();
    }
    return terms != 0;
  }

  void take(std::size_t side, const FileTerm& term) {
    samples_.at(side).add(field_of(term.index), field_of(term.value),
                          !descends_ && file(side).ledger().order().faults() == 0);
    file(side).pop();
  }

  void compare(const FileTerm& a, const FileTerm& b) {
    if (report_.terms++ == 0) {
      report_.first = a.index;
    }
    report_.last = a.index;
    if (a.value == b.value) {
      return;
    }
    const bool first_is_cut = a.ends_the_file && b.value.starts_with(a.value);
    const bool is_cut = first_is_cut || (b.ends_the_file && a.value.starts_with(b.value));
    truncated_ = truncated_ || is_cut;
    if (++report_.wrong_terms <= faults_shown || is_cut) {
      const FileTerm& here = first_is_cut ? a : b;
      const FileTerm& there = first_is_cut ? b : a;
      add(report_.findings, first_is_cut ? 0 : 1,
          {Cause::wrong_term,
           formatted("a({}) is {} in {}, but this has {}{}", excerpt(a.index), excerpt(there.value),
                     one_line(name(first_is_cut ? 1 : 0)), excerpt(here.value),
                     is_cut ? " and no line end: probably truncated" : ""),
           here.line,
           0,
           {{"n", a.index}, {"expected", there.value}, {"found", here.value}}});
    }
  }

  void add(std::vector<Finding>& list, std::size_t side, Finding finding) const {
    finding.values["file"] = name(side);
    list.push_back(std::move(finding));
  }

  Report verdict() {
    std::uint64_t faults = 0;
    std::array<std::string, 2> ranges;
    for (std::size_t side = 0; side < 2; ++side) {
      const Report own = file(side).report();
      for (const Finding& finding : own.findings) {
        add(report_.findings, side, finding);
      }
      faults += file(side).ledger().order().faults();
      truncated_ =
          truncated_ || std::ranges::count(own.findings, Cause::truncated, &Finding::cause) != 0;
      ranges.at(side) = range_text(own);
    }
    at_fault_.reset();
    if (report_.terms == 0) {
      throw InputError(
          formatted("they share no index: one has {}, and the other {}", ranges[0], ranges[1]));
    }
    // Few sequences start after index 1. If this one seems to, the files are probably misaligned.
    if (report_.wrong_terms != 0 && start_of_stripped_ && mpz_class(*start_of_stripped_, 10) > 1) {
      report_.findings.clear();
      throw InputError(
          formatted("a stripped line has no offset, and the other starts at n = {} with other "
                    "terms; compare with the whole entry, which has its offset",
                    excerpt(*start_of_stripped_)));
    }
    if (report_.wrong_terms != 0 && !truncated_) {
      explain();
    }
    report_.status = report_.findings.empty() ? Status::passed : Status::differs;
    std::string text =
        report_.findings.empty()
            ? counted(report_.terms, "term") + (report_.terms == 1 ? " agrees" : " agree")
            : formatted("{} of {} terms differ", report_.wrong_terms, report_.terms);
    text += faults == 0 ? "" : formatted("; {} in the indices", counted(faults, "fault"));
    text += truncated_ ? "; a file is probably truncated" : "";
    text += start_of_stripped_
                ? "; the stripped line has no offset, so both are read from their first terms"
                : "";
    text += ranges[0] == ranges[1]
                ? ""
                : formatted("; one has {}, and the other {}", ranges[0], ranges[1]);
    report_.findings.push_back({Cause::verdict, formatted("{}: {}", range_text(report_), text)});
    return report_;
  }

  void explain() {
    if (const std::optional<mpz_class> shift = shift_between(samples_[0], samples_[1])) {
      add(report_.findings, 1,
          {.cause = Cause::shifted,
           .text = formatted(
               "the indices are shifted: {} match the other's after a shift of {}{} to each index",
               samples_[1].subject(), *shift > 0 ? "+" : "", shift->get_str()),
           .values = {{"shift", shift->get_str()}}});
      return;
    }
    const std::array sisters{sisters_of(samples_[0], ""), sisters_of(samples_[1], "")};
    if (sisters[0] && sisters[1] && sisters[0]->values != sisters[1]->values) {
      add(report_.findings, 0, *sisters[0]);
      add(report_.findings, 1, *sisters[1]);
    }
  }

  std::array<Input, 2> inputs_;
  std::array<std::unique_ptr<TermFile>, 2> files_;
  std::optional<std::size_t> at_fault_;  // the file last used
  std::array<Sample, 2> samples_;
  std::optional<std::string> start_of_stripped_;  // the other's first index, if one has no offset
  bool descends_ = false;
  bool truncated_ = false;
  Report report_;
};

}  // namespace

Report diff(const Input& first, const Input& second) {
  const RangeOfWork work;
  return Differ(first, second).run();
}

}  // namespace cgtseq
