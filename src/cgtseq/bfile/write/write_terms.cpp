#include <cstring>
#include <utility>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile.hpp"
#include "cgtseq/bfile/write/draft.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/lines/blocks.hpp"
#include "cgtseq/lines/stretch.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

using Layout = TermsOptions::Layout;

struct Punctuation {
  std::string_view opening;
  std::string_view between;
  std::string_view closing;
};

// The punctuation of each layout. A number never needs escaping in JSON, so the array is written as
// it goes.
constexpr std::array<Punctuation, 3> punctuations{
    {{"", ", ", "\n"}, {"", "\n", "\n"}, {"[\"", "\",\"", "\"]\n"}}};

/// Renders each term together with the separator that comes before it.
class ListRenderer final : public TextRenderer {
 public:
  ListRenderer(const Definition& definition, std::string_view between, Form form)
      : TextRenderer(definition), between_(between), form_(form) {
    std::memcpy(&between_bytes_, between.data(), between.size());
  }

 private:
  std::size_t render(const Run& run, std::size_t bytes) override {
    const bool is_decimal = form_ == Form::automatic || form_ == Form::decimal;
    if (!is_decimal || run.negative || run.base > INT64_MAX - Run::offset_bound) {
      const std::string text = run[0].to_string(form_);
      note_length(text.size());
      append(between_);
      append(text);
      return 1;
    }
    const std::size_t count = std::min(run.size(), bytes);
    char* out = room_for((count * (between_.size() + longest_word)) + sizeof(std::uint64_t));
    const auto base = static_cast<std::int64_t>(run.base.low_word());
    if (!run.words.empty()) {
      out = put_each(out, 0, run.words.first(count));
    } else if (base < Run::offset_bound && count >= worth_a_table) {
      out = put_short(out, short_pieces().subspan(run.base.low_word()), run.offsets.first(count));
    } else {
      out = put_each(out, base, run.offsets.first(count));
    }
    written_to(out);
    return count;
  }

  template <class Word>
  char* put_each(char* out, std::int64_t base, std::span<const Word> words) const {
    const std::uint32_t between = between_bytes_;
    const std::size_t length = between_.size();
    for (const Word word : words) {
      std::memcpy(out, &between, sizeof between);
      out = write_word(out + length, base + word);
    }
    return out;
  }

  /// The text of a separator and a term below 20000, which can be written with one store.
  struct ShortPiece {
    std::array<char, 8> text;
    std::uint64_t length;
  };

  static char* put_short(char* out, std::span<const ShortPiece> pieces,
                         std::span<const std::uint16_t> offsets) {
#pragma GCC unroll 4
    for (const std::uint16_t offset : offsets) {
      const ShortPiece piece = pieces[offset];
      std::memcpy(out, piece.text.data(), piece.text.size());
      out += piece.length;
    }
    return out;
  }

  std::span<const ShortPiece> short_pieces() {
    while (short_pieces_.size() < std::size_t{2} * Run::offset_bound) {
      std::array<char, 16> text{};
      const char* const end = put_each<std::int64_t>(
          text.data(), 0, std::array{std::int64_t{std::ssize(short_pieces_)}});
      ShortPiece& piece =
          short_pieces_.emplace_back(ShortPiece{{}, static_cast<std::uint64_t>(end - text.data())});
      std::copy_n(text.begin(), piece.text.size(), piece.text.begin());
    }
    return short_pieces_;
  }

  static constexpr std::size_t worth_a_table = 256;

  std::string_view between_;
  std::uint32_t between_bytes_ = 0;
  Form form_;
  std::vector<ShortPiece> short_pieces_;
};

/// Collects the text of a list. A short one is written in one piece, when it is closed.
class ListWriter {
 public:
  ListWriter(const Sink& sink, Layout layout)
      : sink_(sink),
        marks_(punctuations.at(static_cast<std::size_t>(layout))),
        is_long_(layout == Layout::lines) {}

  [[nodiscard]] std::string_view between() const { return marks_.between; }

  /// Takes pieces as a ListRenderer makes them.
  void add(std::string_view text) {
    constexpr std::size_t short_list = 4096;
    if (!std::exchange(has_begun_, true)) {
      held_ = marks_.opening;
      text.remove_prefix(marks_.between.size());
    }
    is_long_ = is_long_ || held_.size() + text.size() > short_list;
    if (!is_long_) {
      held_ += text;
      return;
    }
    if (!held_.empty()) {
      sink_(std::exchange(held_, {}));
    }
    sink_(text);
  }

  void close() {
    if (has_begun_) {
      sink_(held_.append(marks_.closing));
    }
  }

 private:
  const Sink& sink_;
  const Punctuation& marks_;
  bool is_long_;
  bool has_begun_ = false;
  std::string held_;
};

void write_list(Cursor& cursor, const Range& range, const Sink& sink, const TermsOptions& options) {
  ListWriter list(sink, options.layout);
  try {
    write_blocks(
        range, cursor.definition().threads(), [&] { cursor.require_range(range); },
        [&] {
          return std::make_unique<ListRenderer>(cursor.definition(), list.between(), options.form);
        },
        [&](std::string_view text, const TextRenderer& /*renderer*/) { list.add(text); });
  } catch (const IoError&) {
    throw;
  } catch (const std::exception&) {
    list.close();
    throw;
  }
  list.close();
}

// As many whole terms as fit an OEIS DATA field, with ", " between them, and at least one.
void list_data_field(Cursor& cursor, std::vector<Signed>& terms) {
  const Definition& definition = cursor.definition();
  std::uint64_t n = definition.info.offset;
  std::string why;
  for (std::size_t used = 0; used < data_field_length; ++n) {
    const std::optional<Signed> term = cursor.within_reach(n, why);
    const std::optional<std::string> text =
        term ? decimal_within(*term, data_field_length - used) : std::nullopt;
    if (text || terms.empty()) {
      terms.push_back(term ? *term : cursor.at(n));
    }
    if (!text) {
      break;
    }
    used += text->size() + 2;
  }
  // An end that is known in advance needs no note, since the sequence's stated reach shows it.
  if (!why.empty() && !definition.last) {
    report_note({.cause = Cause::stops_short,
                 .text = formatted("the terms stop at n = {}: {}", n - 1, why),
                 .values = {{"n", std::to_string(n - 1)}}});
  }
}

void write_listed(std::span<const Signed> terms, const Sink& sink, const TermsOptions& options) {
  ListWriter list(sink, options.layout);
  for (const Signed& term : terms) {
    list.add(std::string(list.between()) + term.to_string(options.form));
  }
  list.close();
}

}  // namespace

void write_terms(const Sequence& sequence, const Sink& sink, const TermsOptions& options) {
  const RangeOfWork work;
  Cursor cursor(definition_of(sequence));
  if (options.range && options.layout != Layout::oeis) {
    write_list(cursor, *options.range, sink, options);
    return;
  }
  std::optional<Draft> draft;
  if (options.layout == Layout::oeis) {
    draft.emplace(cursor.definition(), options);
  }
  std::vector<Signed> terms;
  const auto write = [&](bool is_whole) {
    draft ? draft->write(terms, is_whole, sink) : write_listed(terms, sink, options);
  };
  const auto write_finished = [&] {
    if (terms.size() > (draft ? draft->old_terms() : 0)) {
      const Reprieve reprieve;
      write(false);
    }
  };
  try {
    options.range ? Draft::list(cursor, *options.range, terms) : list_data_field(cursor, terms);
  } catch (const Error& error) {
    if (terms.empty()) {
      throw;
    }
    write_finished();
    rethrow_after_term(error, cursor.definition().info.offset + (terms.size() - 1));
  } catch (const std::exception&) {
    write_finished();
    throw;
  }
  write(true);
}

}  // namespace cgtseq
