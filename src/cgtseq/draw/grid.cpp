// Term d(d+1)/2 + h, counted from the offset, is in row h and column d - h.
#include <bit>
#include <cmath>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/read/term_file.hpp"
#include "cgtseq/draw.hpp"
#include "cgtseq/draw/plot.hpp"
#include "cgtseq/draw/svg.hpp"
#include "cgtseq/formula/table_shape.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sequence/cursor.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

constexpr std::size_t most_rows = 512;
constexpr std::size_t shades = 32;
constexpr double grid_left = 60;
constexpr double grid_top = 76;
constexpr double grid_right = 40;

// A square of s rows needs the antidiagonals up to its far corner.
constexpr std::uint64_t terms_for(std::uint64_t rows) { return (2 * rows * (rows - 1)) + 1; }

std::size_t rows_for(std::uint64_t terms) {
  std::size_t rows = 1;
  while (terms_for(rows + 1) <= terms) {
    ++rows;
  }
  return rows;
}

std::vector<Signed> cells_of(std::span<const Signed> terms, std::size_t rows) {
  std::vector<Signed> cells(rows * rows);
  std::size_t diagonal = 0;
  std::size_t row = 0;
  for (const Signed& term : terms) {
    if (row < rows && diagonal - row < rows) {
      cells[(row * rows) + diagonal - row] = term;
    }
    if (row++ == diagonal) {
      ++diagonal;
      row = 0;
    }
  }
  return cells;
}

// The shades run from nearly white to dark blue.
std::string colour_of(std::size_t shade) {
  const auto channel = [shade](double light, double dark) {
    return std::lround(std::lerp(light, dark, static_cast<double>(shade) / (shades - 1)));
  };
  return formatted("#{:02x}{:02x}{:02x}", channel(244, 16), channel(246, 52), channel(250, 122));
}

// Shades go by rank among the distinct values, so that one huge term does not wash out the rest.
std::string cells_svg(const std::vector<Signed>& cells, std::size_t rows,
                      const std::vector<Signed>& values, double side_in_pixels) {
  const auto shade_at = [&](std::size_t cell) {
    const auto rank =
        static_cast<std::size_t>(std::ranges::lower_bound(values, cells[cell]) - values.begin());
    return rank * (shades - 1) / std::max<std::size_t>(values.size() - 1, 1);
  };
  std::array<std::string, shades> paths;
  for (std::size_t cell = 0, length = 1; cell < cells.size(); cell += length) {
    for (length = 1; (cell + length) % rows != 0 && shade_at(cell + length) == shade_at(cell);) {
      ++length;
    }
    paths.at(shade_at(cell)) += formatted("M{} {}.5h{}", cell % rows, cell / rows, length);
  }
  std::string svg =
      formatted("<g transform=\"translate({} {}) scale({:.5f})\" shape-rendering=\"crispEdges\">\n",
                grid_left, grid_top, side_in_pixels / static_cast<double>(rows));
  for (std::size_t shade = 0; shade < shades; ++shade) {
    svg += paths.at(shade).empty()
               ? ""
               : formatted("<path stroke=\"{}\" d=\"{}\"/>\n", colour_of(shade), paths.at(shade));
  }
  return svg + "</g>\n";
}

std::string labels_svg(std::size_t rows, double side_in_pixels) {
  const auto most_labels = 1 + static_cast<std::size_t>(side_in_pixels / 40);
  std::string svg;
  for (std::size_t i = 0; i < rows; i += std::bit_ceil(1 + (rows / most_labels))) {
    const double at = (static_cast<double>(i) + 0.5) * side_in_pixels / static_cast<double>(rows);
    svg += formatted(
        "<text x=\"{0:.1f}\" y=\"{1}\" text-anchor=\"middle\">{4}</text><text x=\"{2}\" "
        "y=\"{3:.1f}\" text-anchor=\"end\">{4}</text>\n",
        grid_left + at, grid_top - 8, grid_left - 8, grid_top + at + 4, i);
  }
  return svg;
}

std::string grid_of(std::span<const Signed> terms, std::string_view title, unsigned width) {
  const double side_in_pixels = width - grid_left - grid_right;
  const std::size_t rows = rows_for(terms.size());
  const std::vector<Signed> cells = cells_of(terms, rows);
  std::vector<Signed> values = cells;
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return svg_document(
      width, grid_top + side_in_pixels + 60,
      formatted(
          R"({1}{2}{3}<rect x="{4}" y="{5}" width="{6}" height="{6}" fill="none" stroke="#333"/>
<text x="{0}" y="{7}" text-anchor="middle">Row h, column k is term h of antidiagonal h + k.</text>
<text x="{0}" y="{7}" dy="16" text-anchor="middle">Lightest: {8}; darkest: {9}</text>
)",
          width / 2, title_svg(title, width / 2.0, width),
          cells_svg(cells, rows, values, side_in_pixels), labels_svg(rows, side_in_pixels),
          grid_left, grid_top, side_in_pixels, grid_top + side_in_pixels + 26,
          xml_text(brief_signed(values.front())), xml_text(brief_signed(values.back()))));
}

}  // namespace

std::string grid_svg(const Sequence& sequence, const std::optional<Range>& range,
                     const Sink& unfinished, unsigned width) {
  const unsigned offset = sequence.info().offset;
  if (range && range->first != offset) {
    throw InputError(formatted("a table starts at its offset, n = {}", offset));
  }
  if (range && range->count >= terms_for(most_rows + 1)) {
    limits::refuse("the table is too large to draw", terms_for(most_rows + 1) - 1,
                   "terms, which fill 512 rows");
  }
  require_whole_table(definition_of(sequence));
  PlottedTerms source(
      sequence, range ? std::optional(Range(offset, offset + terms_for(rows_for(range->count)) - 1))
                      : std::nullopt);
  const auto draw = [&] {
    std::vector<Signed> terms;
    source.for_each([&](const Signed& term) { terms.push_back(term); });
    return grid_of(terms, plot_title(sequence.info()), usable_width(width));
  };
  return source.picture(draw, unfinished);
}

std::string grid_file_svg(const Input& input) {
  std::vector<Signed> terms;
  const FileIndices indices = read_terms(input, [&](const Signed& term) {
    if (terms.size() < terms_for(most_rows)) {
      terms.push_back(term);
    }
  });
  if (indices.descends) {
    throw InputError({Cause::wrong_index, "the indices fall, and those of a table must rise"});
  }
  return grid_of(terms, plot_title(input), usual_grid_width);
}

}  // namespace cgtseq
