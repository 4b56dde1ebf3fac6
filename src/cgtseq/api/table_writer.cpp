// The class TableWriter.
#include <algorithm>
#include <array>

#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/tables.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// The signs of cgtseq's notation, and those of the books. The first sign that fits is taken.
constexpr std::array<std::pair<std::string_view, std::string_view>, 15> latex_signs{
    {{"+-", R"(\pm )"},
     {"*", "{*}"},
     {"^", R"({\uparrow})"},
     {"v", R"({\downarrow})"},
     {"<", "^{"},
     {">", "}"},
     {"[", "^{["},
     {"]", "]}"},
     {"{", R"(\{)"},
     {"}", R"(\})"},
     {"||||", R"(\mathrel{||||})"},
     {"|||", R"(\mathrel{|||})"},
     {"||", R"(\mathrel{||})"},
     {"|", R"(\mid )"},
     {"-", "{-}"}}};

std::string in_latex(std::string_view value) {
  std::string latex;
  while (!value.empty()) {
    const std::string_view digits = leading_digits(value);
    const auto sign = std::ranges::find_if(
        latex_signs, [&](const auto& pair) { return value.starts_with(pair.first); });
    if (sign != latex_signs.end()) {
      latex += sign->second;
      value.remove_prefix(sign->first.size());
    } else if (!digits.empty() && consume(value, std::string(digits) + '/')) {
      latex += formatted(R"(\frac{{{}}}{{{}}})", digits, leading_digits(value));
      value.remove_prefix(leading_digits(value).size());
    } else if (const std::string_view word = leading_letters(value); !word.empty()) {
      latex += formatted(R"(\mathrm{{{}}})", word);
      value.remove_prefix(word.size());
    } else {
      latex += value.substr(0, std::max<std::size_t>(digits.size(), 1));
      value.remove_prefix(std::max<std::size_t>(digits.size(), 1));
    }
  }
  return '$' + latex + '$';
}

// A huge number is written with powers of 2, whose sign must not become an arrow.
std::string entry_of(TableWriter::Layout layout, Cell::Kind kind, const std::string& text) {
  if (kind == Cell::Kind::missing) {
    return "?";
  }
  if (layout == TableWriter::Layout::csv) {
    return text.find(',') != std::string::npos ? '"' + text + '"' : text;
  }
  if (layout == TableWriter::Layout::text) {
    return text;
  }
  if (kind == Cell::Kind::outcome) {
    return formatted(R"($\mathcal{{{}}}$)", text);
  }
  const bool has_power = kind == Cell::Kind::number && text.find('^') != std::string::npos;
  return has_power ? formatted(R"(\verb|{}|)", text) : in_latex(text);
}

}  // namespace

TableWriter::TableWriter(Layout layout, std::optional<Range> ks, Sink sink)
    : layout_(layout),
      ks_(std::move(ks)),
      sink_(std::move(sink)),
      columns_(1 + (ks_ ? ks_->count : 1)) {}

void TableWriter::add(const Cell& cell) {
  const auto put_index = [this](const Integer& index) {
    put(entry_of(layout_, Cell::Kind::number, to_string(index)));
  };
  if (entries_ == 0) {
    if (layout_ == Layout::latex) {
      sink_(formatted("\\begin{{tabular}}{{r|*{{{}}}{{c}}}}\n", columns_ - 1));
      put(ks_ ? R"($n \backslash k$)" : "$n$");
    } else {
      put(ks_ ? R"(n\k)" : "n");
    }
    for (std::uint64_t i = 0; ks_ && i < ks_->count; ++i) {
      put_index(ks_->first + i);
    }
    if (!ks_) {
      put(cell.kind == Cell::Kind::outcome ? "outcome" : "value");
    }
  }
  if (entries_ % columns_ == 0) {
    put_index(cell.n);
  }
  put(entry_of(layout_, cell.kind, cell.text));
}

// An entry that is very long sticks out of its column, so that it does not widen every row.
void TableWriter::put(std::string_view entry) {
  constexpr std::size_t widest = 60;
  const std::uint64_t column = entries_ % columns_;
  if (layout_ == Layout::text) {
    if (held_.size() + entry.size() > limits::item_bytes) {
      limits::refuse("the table is too large to line up as text", limits::item_bytes, "characters");
    }
    widths_.resize(columns_);
    widths_[column] = std::max(widths_[column], entry.size() <= widest ? entry.size() : 0);
    held_.append(entry).append("\n");
  } else {
    const bool is_csv = layout_ == Layout::csv;
    const std::string_view between = is_csv ? "," : " & ";
    const std::string_view end_in_latex = entries_ < columns_ ? " \\\\ \\hline\n" : " \\\\\n";
    const std::string_view end = is_csv ? "\n" : end_in_latex;
    sink_(
        formatted("{}{}{}", column == 0 ? "" : between, entry, column + 1 == columns_ ? end : ""));
  }
  ++entries_;
}

void TableWriter::finish() {
  std::string_view rest = held_;
  for (std::uint64_t i = 0; !rest.empty(); ++i) {
    const std::uint64_t column = i % columns_;
    sink_(formatted("{:>{}}{}", take_line(rest), widths_[column],
                    column + 1 == columns_ ? "\n" : ""));
    sink_(column + 1 == columns_ || rest.empty() ? "" : "  ");
  }
  sink_(entries_ % columns_ != 0 ? "\n" : "");
  sink_(layout_ == Layout::latex && entries_ != 0 ? "\\end{tabular}\n" : "");
}

}  // namespace cgtseq
