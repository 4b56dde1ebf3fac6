// Sets figures in rows on a sheet, with their captions.
#include <algorithm>

#include "cgtseq/api/sum_state.hpp"
#include "cgtseq/draw.hpp"
#include "cgtseq/draw/figure.hpp"
#include "cgtseq/draw/svg.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sums/forms.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// Figures are lettered a, b, ..., z, aa, ab, and so on.
std::string letter_of(std::size_t index) {
  return (index < 26 ? "" : letter_of((index / 26) - 1)) + static_cast<char>('a' + (index % 26));
}

Figure figure_of_text(std::string_view text) {
  const std::string shown = excerpt(text);
  const double width = 12 + (10.5 * static_cast<double>(count_characters(shown)));
  return {
      formatted("<text x=\"{:.1f}\" y=\"21\" text-anchor=\"middle\" font-size=\"18\">{}</text>\n",
                width / 2, xml_text(shown)),
      width, 30};
}

// The figures stand side by side, with their middles level.
Figure in_a_row(const std::vector<Figure>& figures) {
  Figure row;
  for (const Figure& figure : figures) {
    row.height = std::max(row.height, figure.height);
  }
  for (const Figure& figure : figures) {
    row.drawing += formatted("<g transform=\"translate({:.1f},{:.1f})\">\n{}</g>\n", row.width,
                             (row.height - figure.height) / 2, figure.drawing);
    row.width += figure.width;
  }
  return row;
}

}  // namespace

void PositionSheet::add(const Position& position, const std::vector<std::string>& caption) {
  Figure figure = figure_of(position);
  add_entry({std::move(figure.drawing), figure.width, figure.height, caption});
  has_edges_ = true;
}

void PositionSheet::add(const GameSum& sum, const std::vector<std::string>& caption) {
  constexpr std::size_t most_summands = 100;
  const SumState& state = SumState::of(sum);
  if (state.game.summands.size() > most_summands) {
    limits::refuse("the sum is too long to draw", most_summands, "summands");
  }
  std::vector<Figure> figures;
  bool has_edges = false;
  for (const Summand& summand : state.game.summands) {
    if (summand.negated || !figures.empty()) {
      figures.push_back(figure_of_text(summand.negated ? "−" : "+"));
    }
    const Playable::Picture picture = summand.game->picture();
    if (const auto* const sketch = std::get_if<Sketch>(&picture);
        sketch != nullptr && sketch->kind != Sketch::Kind::counters && !sketch->spots.empty()) {
      figures.push_back(figure_of(*sketch));
    } else if (const auto* const edges = std::get_if<Position>(&picture)) {
      figures.push_back(figure_of(*edges));
      has_edges = true;
    } else if (calls_definition(summand)) {
      figures.push_back(figure_of(TreePicture(state.with({{summand.game}}))));
    } else {
      const std::string text = summand.game->to_string(*state.searches);
      figures.push_back(figure_of_text(summand.negated ? formatted("({})", text) : text));
    }
  }
  Figure row = figures.empty() ? figure_of_text("0") : in_a_row(figures);
  add_entry({std::move(row.drawing), row.width, row.height, caption});
  has_edges_ = has_edges_ || has_edges;
}

void PositionSheet::add_entry(Entry entry) {
  constexpr std::size_t most_entries = 1000;
  if (entries_.size() == most_entries) {
    limits::refuse("too many positions for one sheet", most_entries, "positions");
  }
  for (std::string& line : entry.caption) {
    line = excerpt(line);
  }
  entries_.push_back(std::move(entry));
}

// The figures of a row share the height of their ground.
std::string PositionSheet::svg() const {
  constexpr double row_width = 760;
  constexpr double gap = 24;
  constexpr double line_height = 16;
  const auto width_of = [](const Entry& figure) {
    double width = figure.width;
    for (const std::string& line : figure.caption) {
      width = std::max(width, 6.8 * static_cast<double>(count_characters(line)));
    }
    return width + gap;
  };
  std::string body;
  double width = has_edges_ ? 390 : 0;
  double y = 0;
  for (std::size_t begin = 0, end = 0; begin < entries_.size(); begin = end) {
    double tallest = 0;
    for (double x = 0;
         end < entries_.size() && (end == begin || x + width_of(entries_[end]) <= row_width);
         ++end) {
      x += width_of(entries_[end]);
      width = std::max(width, x);
      tallest = std::max(tallest, entries_[end].height);
    }
    const double ground_line = y += tallest;
    double x = 0;
    for (std::size_t i = begin; i < end; ++i) {
      const Entry& figure = entries_[i];
      const double middle = x + (width_of(figure) / 2);
      body += formatted("<g transform=\"translate({:.1f},{:.1f})\">\n{}</g>\n",
                        middle - (figure.width / 2), ground_line - figure.height, figure.drawing);
      std::vector<std::string> lines = figure.caption;
      lines.insert(lines.begin(), entries_.size() > 1 ? 1 : 0, formatted("({})", letter_of(i)));
      double baseline = ground_line + 6;
      for (const std::string& line : lines) {
        body += formatted("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"middle\">{}</text>\n",
                          middle, baseline += line_height, xml_text(line));
      }
      y = std::max(y, baseline + line_height);
      x += width_of(figure);
    }
  }
  return svg_document(width, y + (has_edges_ ? gap : 0),
                      has_edges_ ? body + key_to_colours(y + 6) : body);
}

}  // namespace cgtseq
