#include <cstring>
#include <utility>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile.hpp"
#include "cgtseq/bfile/read/term_file.hpp"
#include "cgtseq/formula/first_place.hpp"
#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/lines/blocks.hpp"
#include "cgtseq/lines/stretch.hpp"
#include "cgtseq/runtime/limits.hpp"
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

/// Collects the text of a list. If a short list fails, nothing is written, so that its start cannot
/// be mistaken for the whole.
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
  } catch (const Cancelled&) {
    list.close();
    throw;
  }
  list.close();
}

std::string offset_lines(const Definition& definition, std::string_view id,
                         std::uint64_t first_large) {
  const FirstLarge found =
      first_large != 0 ? FirstLarge{first_large} : first_large_term(definition);
  if (found.position) {
    return formatted("%O{} {},{}\n", id, definition.info.offset, *found.position);
  }
  return formatted(
      "%O{} {}\n# The second number of the offset is not known: none of the first {} has an "
      "absolute value above 1. If no term has, the number is 1.\n",
      id, definition.info.offset, counted(found.terms_searched, "term"));
}

// The A-number of a new entry is not known yet, and neither is the author's name.
std::string link_line(const Input& bfile, Cursor& cursor, const Range& listed) try {
  TermFile file(bfile, "");
  std::string last;
  for (Integer n = listed.first; file.peek() != nullptr; n = n + 1, file.pop()) {
    poll_cancelled();
    const FileTerm& term = *file.peek();
    if (last = to_string(n); term.index != last) {
      throw InputError({Cause::wrong_index,
                        formatted("expected n = {}, found {}", last, excerpt(term.index)),
                        term.line});
    }
    if (n <= listed.last && term.value != cursor.at(n).to_string(Form::decimal)) {
      throw InputError(
          {Cause::wrong_term, formatted("the draft has another term at n = {}", last), term.line});
    }
  }
  const Definition& definition = cursor.definition();
  const std::string_view id = definition.formula ? "A000000" : definition.info.id;
  return formatted("%H{} Your Name, <a href=\"/{}/b{}.txt\">Table of n, a(n) for n = {}..{}</a>\n",
                   definition.formula ? "" : formatted(" {}", id), id, id.substr(1),
                   definition.info.offset, last);
} catch (const Error& error) {
  error.rethrow(located(one_line(bfile.path()), error.finding()));
}

// The terms go on three lines of about equal length, each but the last ending in a comma.
void write_draft(Cursor& cursor, const Range& range, const Sink& sink,
                 const std::optional<Input>& bfile) {
  constexpr std::size_t usual_line = 69;
  const Definition& definition = cursor.definition();
  if (range.first > definition.info.offset) {
    throw InputError({Cause::wrong_offset,
                      formatted("a draft starts at the offset, n = {0}; ask for {0}..{1}, or give "
                                "the sequence the offset {2}",
                                definition.info.offset, brief(range.last), brief(range.first))});
  }
  cursor.require_range(range);
  std::string data;
  std::uint64_t place = 0;
  std::uint64_t first_large = 0;
  cursor.for_each(range.first, range.count, [&](const Signed& term) {
    const std::optional<std::string> text = decimal_within(term, limits::bfile_line);
    if (!text || data.append(data.empty() ? "" : ",").append(*text).size() > limits::bfile_line) {
      limits::refuse("the terms are too long for an entry", limits::bfile_line, "characters");
    }
    ++place;
    first_large = first_large == 0 && term.magnitude() > 1 ? place : first_large;
  });
  const std::string id = definition.formula ? "" : formatted(" {}", definition.info.id);
  const std::string link = bfile ? link_line(*bfile, cursor, range) : "";
  const std::string offset = offset_lines(definition, id, first_large);
  const std::size_t width = std::max(usual_line, data.size() / 3);
  std::string_view rest = data;
  for (const char field : {'S', 'T', 'U'}) {
    const std::string_view line = rest.substr(
        0, field == 'U' ? rest.size() : std::min(rest.find(',', width - 1), rest.size()) + 1);
    rest.remove_prefix(line.size());
    sink(line.empty() ? "" : formatted("%{}{} {}\n", field, id, line));
  }
  sink(formatted("{}{}%K{} {}{}{}\n", link, offset, id,
                 data.find('-') == std::string::npos ? "nonn" : "sign",
                 definition.keywords.empty() ? "" : ",", definition.keywords));
}

// As many whole terms as fit an OEIS DATA field, with ", " between them, and at least one.
Range data_field_range(Cursor& cursor, std::optional<Error>& cut_short) {
  constexpr std::size_t field_length = 260;
  const SequenceInfo& info = cursor.definition().info;
  std::uint64_t n = info.offset;
  std::string why;
  try {
    for (std::size_t used = 0; used < field_length; ++n) {
      const std::optional<Signed> term = cursor.within_reach(n, why);
      const std::optional<std::string> text =
          term ? decimal_within(*term, field_length - used) : std::nullopt;
      if (!text) {
        break;
      }
      used += text->size() + 2;
    }
  } catch (const Error& error) {
    const bool ends_list =
        error.kind() == Error::Kind::budget || error.kind() == Error::Kind::cancelled;
    if (!ends_list || n == info.offset) {
      throw;
    }
    cut_short = error;
  }
  // An end that is known in advance needs no note, since the sequence's stated reach shows it.
  if (!why.empty() && !cursor.definition().last) {
    report_note({.cause = Cause::stops_short,
                 .text = formatted("the terms stop at n = {}: {}", n - 1, why),
                 .values = {{"n", std::to_string(n - 1)}}});
  }
  return {info.offset, std::max<std::uint64_t>(n, info.offset + std::uint64_t{1}) - 1};
}

}  // namespace

void write_terms(const Sequence& sequence, const Sink& sink, const TermsOptions& options) {
  const RangeOfWork work;
  Cursor cursor(definition_of(sequence));
  std::optional<Error> cut_short;
  const Range range = options.range ? *options.range : data_field_range(cursor, cut_short);
  const bool is_cancelled = cut_short && cut_short->kind() == Error::Kind::cancelled;
  if (is_cancelled) {
    reprieve_for(std::chrono::milliseconds(100));  // The terms that were found are read again.
  }
  if (options.layout == Layout::oeis) {
    write_draft(cursor, range, sink, options.bfile);
  } else {
    write_list(cursor, range, sink, options);
  }
  if (is_cancelled) {
    reprieve_for({});
    rethrow_after_term(*cut_short, range.last);
  }
  if (cut_short) {
    cut_short->rethrow(cut_short->what());
  }
}

}  // namespace cgtseq
