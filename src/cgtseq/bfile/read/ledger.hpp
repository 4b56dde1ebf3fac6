// The ledger accounts for every line of a file, for both verify and lint. A line must be a term, a
// blank, a comment, or clearly a title above the terms. Any other line makes the file unusable.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cgtseq/bfile/read/index_order.hpp"
#include "cgtseq/bfile/read/line_reader.hpp"
#include "cgtseq/bfile/read/report.hpp"
#include "cgtseq/bfile/read/stated_range.hpp"

namespace cgtseq {

class Ledger {
 public:
  /// Without an offset the sequence is unknown. It may then be the digits of a constant, whose
  /// indices descend.
  explicit Ledger(std::optional<unsigned> offset) : offset_(offset), order_(!offset) {}

  /// Enters each line of the text, and then calls visit(line, reader). Throws InputError at a line
  /// that cannot be accounted for.
  template <class Visit>
  void read(std::string_view text, Visit&& visit) {
    LineReader reader(text);
    while (const Line* const line = reader.next()) {
      enter(*line);
      visit(*line, reader);
      place_ += line->height;
    }
  }

  /// Enters the following lines that have the same shape as the present one. Call it from the
  /// visitor of read().
  template <class Visit>
  std::uint64_t read_like_lines(LineReader& reader, Visit&& visit) {
    if (order_.descends()) {
      return 0;
    }
    std::string_view last_index;
    const std::uint64_t count =
        reader.take_like_lines([&](std::string_view index, std::string_view value) {
          last_index = index;
          visit(index, value);
        });
    if (count != 0) {
      enter_in_order(count, count, std::string(last_index));
    }
    return count;
  }

  /// Enters lines that are known to be blank, comments, or terms that follow on in order.
  void enter_in_order(std::uint64_t lines, std::uint64_t terms, const std::string& last_index);

  /// The number of the line that is being read. Between lines, it is the number of the next.
  [[nodiscard]] std::uint64_t place() const { return place_; }
  void move_to(std::uint64_t line) { place_ = line; }
  /// Records a finding at the line that is being read.
  void add_finding(Finding finding) {
    finding.line = place_;
    findings_.push_back(std::move(finding));
  }

  [[nodiscard]] const IndexOrder& order() const { return order_; }
  [[nodiscard]] std::uint64_t terms() const { return terms_; }
  /// The terms should have started at `start`. If they start later and a title may be a lost term,
  /// this throws InputError.
  void require_no_lost_term(const mpz_class& start) const;
  /// The error for a file that has ended with no terms.
  [[nodiscard]] InputError lack_of_terms() const;
  /// The ranges that the header gives as the file's own, each with its line.
  [[nodiscard]] const std::vector<std::pair<std::uint64_t, StatedRange>>& stated_ranges() const {
    return stated_;
  }
  /// Call this at the end of the file. It gives a finding if the terms stop before the end that the
  /// header states.
  [[nodiscard]] std::optional<Finding> missing_end() const;

  /// Whether the file ends within the index of its next line.
  [[nodiscard]] bool is_cut_off() const { return cut_off_; }
  /// Makes a report of the range, the count of terms and the findings so far.
  [[nodiscard]] Report report() const;

 private:
  struct HeaderLine {
    std::uint64_t place;
    std::string text;
  };

  void enter(const Line& line) {
    if (line.kind != Line::Kind::data || terms_ == 0) {
      enter_unusual(line);
    }
    if (line.kind == Line::Kind::data) {
      ++terms_;
      if (std::optional<Finding> fault = order_.observe(line.index)) {
        add_finding(std::move(*fault));
      }
    }
  }
  void enter_unusual(const Line& line);
  void enter_header(const Line& line);
  void close_header(const Field& first_index);
  [[noreturn]] void refuse_title(const HeaderLine& title) const;

  std::optional<unsigned> offset_;
  IndexOrder order_;
  std::uint64_t place_ = 1;
  std::uint64_t terms_ = 0;
  bool cut_off_ = false;
  std::string first_index_;
  std::optional<HeaderLine> title_with_number_;  // the last one
  std::optional<HeaderLine> title_like_term_;    // the first one
  std::vector<std::pair<std::uint64_t, StatedRange>> stated_;
  std::vector<Finding> findings_;
};

}  // namespace cgtseq
