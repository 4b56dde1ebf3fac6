// What the pictures of sequences have in common.
#pragma once

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/output.hpp"

namespace cgtseq {

[[nodiscard]] std::string plot_title(const SequenceInfo& info);
[[nodiscard]] std::string plot_title(const Input& input);

/// The terms of a picture of a sequence, which are computed only once.
class PlottedTerms {
 public:
  using Visit = std::function<void(const Signed&)>;

  /// Without a range, they are those of a default b-file.
  PlottedTerms(const Sequence& sequence, std::optional<Range> range)
      : cursor_(definition_of(sequence)), range_(std::move(range)) {}

  void for_each(const Visit& visit);

  /// Returns draw(). If a term fails, it passes the picture of the earlier ones to `unfinished`,
  /// and then throws.
  [[nodiscard]] std::string picture(const std::function<std::string()>& draw,
                                    const Sink& unfinished);

 private:
  /// Any later terms are computed again when they are needed, since so many must be quick.
  static constexpr std::size_t most_bytes_kept = 8'000'000;

  Cursor cursor_;
  std::optional<Range> range_;
  std::vector<Signed> kept_;
  std::uint64_t kept_bytes_ = 0;
  bool is_cut_short_ = false;
  std::uint64_t visits_ = 0;
};

}  // namespace cgtseq
