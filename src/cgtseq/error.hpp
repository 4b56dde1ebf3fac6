// The errors that the library throws. Each carries a Finding, which describes the problem as data.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#pragma GCC visibility push(default)
namespace cgtseq {

/// The kinds of finding. Beside each are the names of the values that it carries. Later releases
/// may add kinds and values.
enum class Cause : std::uint8_t {
  other,
  // General errors.
  syntax,            ///< `expected` and `found`, where they are known
  unknown_sequence,  ///< `found`, and a `suggestion` if there is one
  outside_domain,    ///< `n`, `offset`
  beyond_reach,      ///< `limit`, and `n` if the sequence has a last term
  no_value,          ///< `n`, `part`: as for a division by zero, or a fraction as a term
  too_large,         ///< `limit`
  too_deep,          ///< `limit` in levels, and `stack` in bytes if that ran out
  too_high_to_plot,  ///< `limit`; a logarithmic plot may do
  out_of_steps,      ///< `limit`, and `needed` if that is known
  out_of_memory,     ///< `limit` in bytes, a larger `suggestion`, and `needed` if that is known
  system,            ///< `errno`
  // Errors in a file of terms.
  unreadable_line,      ///< `found`
  wrapped_term,         ///< a backslash goes on to the next line
  entry_is_no_bfile,    ///< an OEIS entry, where only a b-file will do
  file_names_nothing,   ///< no sequence is given, or named by the file
  file_names_stranger,  ///< `found`: an A-number that is not among ours
  // Differences in a file of terms.
  wrong_term,      ///< `n`, `found`, and `expected` unless it is undefined or too long for a line
  wrong_index,     ///< `expected`, `found`
  wrong_offset,    ///< `expected`, `found`: one of the two numbers of an entry's offset
  truncated,       ///< the file seems to have lost its end
  shifted,         ///< `shift`: what to add to each index
  other_sequence,  ///< `sequences`: those that have the file's terms, with spaces between
  loose_form,      ///< `form`: a word for the departure; `lines`: how many have it
  stale_header,    ///< `expected`, `found`: each a range such as 0..100
  verdict,         ///< sums up a report
  // Notes, which are not errors.
  passed_over,  ///< entries of other sequences, which were not checked
  oeis_advice,  ///< a file that the OEIS may not accept as it is
  stops_short,  ///< `n`: the last index of a default b-file; `past`: "steps" or "memory"
  slow_digits,  ///< `digits`: about how many are about to be worked out

  // Errors in text that could be read in two ways.
  two_meanings,   ///< the text gives a spelling for each; `notation`: one that has only one
  may_be_list,    ///< each line could be an item of its own
  floating_edge,  ///< `vertex`: one that has no path to the ground

  // Errors in a ruleset.
  cycle,  ///< `moves`: after how many a position comes back; `position`, if it can be described

  // Errors in writing a file.
  in_use,  ///< another run is extending it
  // A note on extending a file.
  rechecking,  ///< its old terms are being recomputed; an error in that has the value `rechecking`
};

struct Finding {
  Cause cause = Cause::other;
  std::string text = {};     ///< one line, for people; a later release may word it otherwise
  std::uint64_t line = 0;    ///< from 1; 0 if there is none
  std::uint64_t column = 0;  ///< counted in characters from 1; 0 if there is none
  std::map<std::string, std::string> values = {};
};

/// If some work was finished before an error, the value `done` says in a sentence how far it got,
/// and `kept` names any file in which its results were left.
class Error : public std::runtime_error {
 public:
  /// Each kind except `other` has a class below. An error keeps its kind even when it is copied as
  /// a plain Error.
  enum class Kind : std::uint8_t { other, input, limit, budget, io, cancelled };

  [[nodiscard]] Kind kind() const { return kind_; }
  /// The text of the finding is the same as what().
  [[nodiscard]] const Finding& finding() const { return *finding_; }
  /// A copy that has another finding.
  [[nodiscard]] Error with(Finding finding) const { return {kind_, std::move(finding)}; }
  /// Throws an error of the same class and with the same finding, but with another message.
  [[noreturn]] void rethrow(std::string message) const;
  /// Throws an error of the same class with another finding.
  [[noreturn]] void rethrow_as(Finding reworded) const;
  /// Throws the error again with this sentence added to `done`, and to the message of any error but
  /// a cancellation. A cancellation gets the last index that was finished, if one is given.
  [[noreturn]] void rethrow_after(const std::string& done, const std::string& n = "") const;

 protected:
  Error(Kind kind, Finding finding);

 private:
  Kind kind_;
  std::shared_ptr<const Finding> finding_;
};

/// Malformed text, or an argument outside the domain.
class InputError : public Error {
 public:
  explicit InputError(const std::string& message);
  explicit InputError(Finding finding);
};

/// A well-formed request that is past a limit of docs/limits.md.
class LimitError : public Error {
 public:
  explicit LimitError(const std::string& message);
  explicit LimitError(Finding finding);

 protected:
  LimitError(Kind kind, Finding finding);
};

/// A limit that a larger budget would raise.
class BudgetError : public LimitError {
 public:
  explicit BudgetError(Finding finding);
};

/// A failed read or write.
class IoError : public Error {
 public:
  explicit IoError(const std::string& message);
  explicit IoError(Finding finding);

  /// Makes the error for a system call that has just failed. The message is the action, such as
  /// "cannot open", and the reason that errno gives.
  [[nodiscard]] static IoError from_errno(std::string_view action);
};

/// The request was cancelled through its Context. The value `n`, if there is one, is the last index
/// that was finished.
class Cancelled : public Error {
 public:
  explicit Cancelled(Finding finding);
};

}  // namespace cgtseq
#pragma GCC visibility pop
