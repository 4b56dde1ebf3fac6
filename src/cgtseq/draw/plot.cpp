#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/limits.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/code/arithmetic.hpp"
#include "cgtseq/code/print.hpp"
#include "cgtseq/code/store.hpp"
#include "cgtseq/draw.hpp"
#include "cgtseq/sequence/cursor.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t most_terms = 1'000'000'000;
constexpr double highest = 1e300;
// The plotting area, in spots of 2 by 2 pixels.
constexpr std::size_t columns = 400;
constexpr std::size_t rows = 240;
constexpr double left = 96;
constexpr double top = 48;
constexpr double right = left + (2.0 * columns);
constexpr double bottom = top + (2.0 * rows);

double to_double(const Integer& n) {
  if (is_small(n)) {
    return n.is_word() ? static_cast<double>(n.low_word()) : static_cast<double>(to_wide(n));
  }
  return bit_length(n) > 1000 ? std::numeric_limits<double>::infinity() : Dense(n).value().get_d();
}

double log10_of_successor(const Integer& n) {
  if (bit_length(n) <= 1000) {
    return std::log10(1 + to_double(n));
  }
  double bits = 0;
  if (bit_length(n) > bit(20) && is_tower(n)) {
    const Option& highest_bit = tower_options(n).back();
    bits = (2 * to_double(highest_bit.game)) + static_cast<double>(index_of(highest_bit.side));
  } else {
    bits = log2_of(Dense(n).value());
  }
  return bits / std::numbers::log2e / std::numbers::ln10;
}

struct Axis {
  double low = 0;
  double high = 0;

  [[nodiscard]] double fraction(double value) const {
    return high == low ? 0.5 : (value - low) / (high - low);
  }
  [[nodiscard]] std::size_t spot(double value, std::size_t spots) const {
    return static_cast<std::size_t>(std::lround(fraction(value) * static_cast<double>(spots)));
  }
  /// Calls visit(fraction, label) at round values, no closer than `finest`.
  template <class Visit>
  void for_each_tick(double finest, Visit&& visit) const {
    const double rough = std::max((high - low) / 8, finest);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    double step = decade;
    for (const double multiple : {2.0, 5.0, 10.0}) {
      step = step < rough ? multiple * decade : step;
    }
    const double first = std::ceil(low / step) * step;
    for (int i = 0; i <= 8 && first + (i * step) <= high; ++i) {
      const double value = first + (i * step);
      visit(fraction(value), formatted("{:.9g}", value));
    }
  }
};

/// An axis that starts far from 0, for its length, counts from its start.
struct Origin {
  Integer value;

  Origin(const Integer& least, const Integer& most) {
    if (least >= 1'000'000 && most <= least + least && (most - least) * 1000 < least) {
      value = least;
    }
  }
  [[nodiscard]] std::string label(std::string_view quantity) const {
    return value == 0 ? std::string(quantity) : formatted("{} - {}", quantity, brief(value));
  }
};

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += c == '<' || c == '>' || c == '&' ? formatted("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

// Each row's neighbouring spots become one stroke; a lone spot is a stroke of no length.
std::string spots_path(const std::vector<bool>& spots) {
  std::string path;
  for (std::size_t row = 0; row <= rows; ++row) {
    const auto is_set = [&](std::size_t column) {
      return column <= columns && spots[(row * (columns + 1)) + column];
    };
    for (std::size_t column = 0; column <= columns; ++column) {
      if (is_set(column)) {
        const std::size_t start = column;
        while (is_set(column + 1)) {
          ++column;
        }
        path += formatted("M{} {}h{}", start, rows - row, column - start);
      }
    }
  }
  return path;
}

std::string axes_svg(const Axis& x, const Axis& y, double finest_y) {
  std::string svg;
  const auto tick = [&svg](std::array<double, 4> line, double label_x, double label_y,
                           std::string_view anchor, const std::string& label) {
    svg += formatted(
        "<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" stroke=\"#ddd\"/>"
        "<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\">{}</text>\n",
        line[0], line[1], line[2], line[3], label_x, label_y, anchor, label);
  };
  x.for_each_tick(1, [&](double fraction, const std::string& label) {
    const double at = std::lerp(left, right, fraction);
    tick({at, top, at, bottom + 5}, at, bottom + 20, "middle", label);
  });
  y.for_each_tick(finest_y, [&](double fraction, const std::string& label) {
    const double at = std::lerp(bottom, top, fraction);
    tick({left - 5, at, right, at}, left - 8, at + 4, "end", label);
  });
  return svg + formatted("<path d=\"M{} {}V{}H{}\" fill=\"none\" stroke=\"#333\"/>\n", left, top,
                         bottom, right);
}

}  // namespace

std::string plot_svg(const Sequence& sequence, const Range& range, bool logarithmic) {
  const RangeOfWork work;
  const Definition& definition = Cursor::of(sequence).definition();
  if (range.count > most_terms) {
    limits::refuse_as("the range is too long to plot: the limit is 10^9 terms", "10^9");
  }
  Cursor cursor(definition);
  cursor.require_range(range);
  std::uint64_t done = 0;
  const auto for_each_term = [&](auto&& visit) {
    cursor.for_each(range.first, range.count, [&](const Integer& term) {
      visit(term);
      if (++done % 4096 == 0) {
        report_progress(Progress::Unit::terms, done, 2 * range.count);
      }
    });
  };

  Integer least = cursor.at(range.first);
  Integer most = least;
  for_each_term([&](const Integer& term) {
    least = std::min(least, term);
    most = std::max(most, term);
  });
  const auto plain_height = [&](const Integer& term) {
    return logarithmic ? log10_of_successor(term) : to_double(term);
  };
  if (plain_height(most) > highest) {
    limits::refuse_as(logarithmic ? "a term is too large to plot, even by its logarithm"
                                  : "a term is over 10^300, too large to plot",
                      "10^300", logarithmic ? Cause::too_large : Cause::too_high_to_plot);
  }
  const Origin x_origin(range.first, range.last);
  const Origin y_origin = logarithmic ? Origin(0, 0) : Origin(least, most);
  const auto height_of = [&](const Integer& term) { return plain_height(term - y_origin.value); };
  const Axis x{to_double(range.first - x_origin.value), to_double(range.last - x_origin.value)};
  const Axis y{height_of(least), height_of(most)};

  std::vector<bool> spots((rows + 1) * (columns + 1));
  double n = x.low;
  for_each_term([&](const Integer& term) {
    const std::size_t row = std::min(y.spot(height_of(term), rows), rows);
    spots[(row * (columns + 1)) + x.spot(n++, columns)] = true;
  });

  const std::string title = formatted("{}: {}", definition.info.id, definition.info.definition);
  return formatted(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="940" height="590" viewBox="0 0 940 590" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>
<text x="{middle}" y="26" text-anchor="middle" font-size="16">{title}</text>
{axes}<text x="{middle}" y="574" text-anchor="middle" font-size="14">{x_label}</text>
<text transform="translate(20 288) rotate(-90)" text-anchor="middle" font-size="14">{y_label}</text>
<path transform="translate({left} {top}) scale(2)" fill="none" stroke="#1f5fbf" stroke-width="{size}" stroke-linecap="round" d="{path}"/>
</svg>
)svg",
      fmt::arg("middle", (left + right) / 2), fmt::arg("title", xml_text(title)),
      fmt::arg("axes", axes_svg(x, y, logarithmic ? std::max(0.01, y.high * 1e-8) : 1)),
      fmt::arg("x_label", xml_text(x_origin.label("n"))),
      fmt::arg("y_label", xml_text(y_origin.label(logarithmic ? "log10(1 + a(n))" : "a(n)"))),
      fmt::arg("left", left), fmt::arg("top", top),
      fmt::arg("size", range.count > 2000 ? 1.2 : 2.5), fmt::arg("path", spots_path(spots)));
}

}  // namespace cgtseq
