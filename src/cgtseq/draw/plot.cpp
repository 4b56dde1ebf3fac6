#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <sstream>
#include <vector>

#include "cgtseq/api/sequence_access.hpp"
#include "cgtseq/bfile/read/term_file.hpp"
#include "cgtseq/draw.hpp"
#include "cgtseq/draw/plot.hpp"
#include "cgtseq/draw/svg.hpp"
#include "cgtseq/integer/arithmetic.hpp"
#include "cgtseq/integer/print.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/notation/names.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/sequence/cursor.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t most_terms = 1'000'000'000;
constexpr double highest = 1e300;
constexpr double inset = 8;  // between the axes and the nearest spot

/// The plotting area of a picture. It is made of spots of 2 by 2 pixels.
struct Frame {
  unsigned width;
  double left = width < 600 ? 76 : 96;
  double top = 48;
  std::size_t columns = (width - static_cast<unsigned>(left) - (width < 600 ? 24 : 44)) / 2;
  std::size_t rows = std::max<std::size_t>(columns * 3 / 5, 100);
  double right = left + (2 * static_cast<double>(columns));
  double bottom = top + (2 * static_cast<double>(rows));
};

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

double height_of(const Signed& term, bool logarithmic = false) {
  const double size =
      logarithmic ? log10_of_successor(term.magnitude()) : to_double(term.magnitude());
  return term.is_negative() ? -size : size;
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
  /// Calls visit(fraction, label) at round values, no closer than `finest`. There are at most
  /// `gaps` gaps between them.
  template <class Visit>
  void for_each_tick(int gaps, double finest, Visit&& visit) const {
    const double rough = std::max((high - low) / gaps, finest);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    double step = decade;
    for (const double multiple : {2.0, 5.0, 10.0}) {
      step = step < rough ? multiple * decade : step;
    }
    const double first = std::ceil(low / step) * step;
    for (int i = 0; i <= gaps && first + (i * step) <= high; ++i) {
      const double value = first + (i * step) + 0.0;  // never -0
      visit(fraction(value), formatted("{:.9g}", value));
    }
  }
};

/// If an axis is short and far from 0, its labels count from its start.
struct Origin {
  Signed value;

  Origin(const Signed& least, const Signed& most) {
    const auto& [near, far] = std::minmax(least.magnitude(), most.magnitude());
    if (least.is_negative() == most.is_negative() && near >= 1'000'000 && far <= near + near &&
        (far - near) * 1000 < near) {
      value = least;
    }
  }
  [[nodiscard]] std::string label(std::string_view quantity) const {
    return value == 0 ? std::string(quantity)
                      : formatted("{} {} {}", quantity, value.is_negative() ? "+" : "-",
                                  brief(value.magnitude()));
  }
};

// Each row's neighbouring spots become one stroke; a lone spot is a stroke of no length.
std::string spots_path(const std::vector<bool>& spots, const Frame& frame) {
  const std::size_t rows = frame.rows;
  const std::size_t columns = frame.columns;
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

std::string axes_svg(const Axis& x, const Axis& y, double finest_y, const Frame& frame) {
  std::string svg;
  const auto tick = [&svg](std::array<double, 4> line, double label_x, double label_y,
                           std::string_view anchor, const std::string& label) {
    svg += formatted(
        "<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" stroke=\"#ddd\"/>"
        "<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\">{}</text>\n",
        line[0], line[1], line[2], line[3], label_x, label_y, anchor, label);
  };
  x.for_each_tick(std::clamp(static_cast<int>(frame.columns / 40), 3, 8), 1,
                  [&](double fraction, const std::string& label) {
                    const double at = std::lerp(frame.left, frame.right, fraction);
                    tick({at, frame.top - inset, at, frame.bottom + inset + 5}, at,
                         frame.bottom + inset + 18, "middle", label);
                  });
  y.for_each_tick(8, finest_y, [&](double fraction, const std::string& label) {
    const double at = std::lerp(frame.bottom, frame.top, fraction);
    tick({frame.left - inset - 5, at, frame.right + inset, at}, frame.left - inset - 8, at + 4,
         "end", label);
  });
  return svg + formatted("<path d=\"M{} {}V{}H{}\" fill=\"none\" stroke=\"#333\"/>\n",
                         frame.left - inset, frame.top - inset, frame.bottom + inset,
                         frame.right + inset);
}

using Visit = std::function<void(const Signed&)>;

/// A series of terms to plot, which can be read more than once.
struct Points {
  std::string title;
  Signed first;
  std::function<void(const Visit&)> for_each;
  int step = 1;
};

std::string plot(const Points& points, bool logarithmic, const Frame& frame) {
  std::uint64_t count = 0;
  Signed least;
  Signed most;
  points.for_each([&](const Signed& term) {
    least = count == 0 || term < least ? term : least;
    most = count++ == 0 || term > most ? term : most;
  });
  if (std::max(height_of(most, logarithmic), -height_of(least, logarithmic)) > highest) {
    limits::refuse_as(logarithmic ? "a term is too large to plot, even by its logarithm"
                                  : "a term is over 10^300, too large to plot",
                      "10^300", logarithmic ? Cause::too_large : Cause::too_high_to_plot);
  }
  const auto [lowest_n, highest_n] =
      std::minmax({points.first, points.first + (Signed(count - 1) * points.step)});
  const Origin x_origin(lowest_n, highest_n);
  const Origin y_origin = logarithmic ? Origin(0, 0) : Origin(least, most);
  const auto height = [&](const Signed& term) {
    return height_of(term - y_origin.value, logarithmic);
  };
  const Axis x{height_of(lowest_n - x_origin.value), height_of(highest_n - x_origin.value)};
  const Axis y{height(least), height(most)};

  const std::size_t rows = frame.rows;
  const std::size_t columns = frame.columns;
  std::vector<bool> spots((rows + 1) * (columns + 1));
  double n = points.step > 0 ? x.low : x.high;
  points.for_each([&](const Signed& term) {
    spots[(std::min(y.spot(height(term), rows), rows) * (columns + 1)) +
          std::min(x.spot(n, columns), columns)] = true;
    n += points.step;
  });

  const std::string_view logarithm = least < 0 ? "sign(a(n)) log10(1 + |a(n)|)" : "log10(1 + a(n))";
  return svg_document(
      frame.width, frame.bottom + 62,
      formatted(
          R"svg({title}{axes}<text x="{middle}" y="{foot}" text-anchor="middle" font-size="14">{x_label}</text>
<text transform="translate(18 {waist}) rotate(-90)" text-anchor="middle" font-size="14">{y_label}</text>
<path transform="translate({left} {top}) scale(2)" fill="none" stroke="#1f5fbf" stroke-width="{size}" stroke-linecap="round" d="{path}"/>
)svg",
          fmt::arg("middle", (frame.left + frame.right) / 2), fmt::arg("foot", frame.bottom + 50),
          fmt::arg("waist", (frame.top + frame.bottom) / 2),
          fmt::arg("title", title_svg(points.title, frame.width / 2.0, frame.width)),
          fmt::arg("axes",
                   axes_svg(x, y, logarithmic ? std::max(0.01, std::max(y.high, -y.low) * 1e-8) : 1,
                            frame)),
          fmt::arg("x_label", xml_text(x_origin.label("n"))),
          fmt::arg("y_label", xml_text(y_origin.label(logarithmic ? logarithm : "a(n)"))),
          fmt::arg("left", frame.left), fmt::arg("top", frame.top),
          fmt::arg("size", count > 2000 ? 1.2 : 2.5), fmt::arg("path", spots_path(spots, frame))));
}

}  // namespace

std::string plot_title(const Input& input) {
  const std::string& path = input.path();
  return path == "-" ? "" : excerpt(path.substr(path.rfind('/') + 1));
}

std::string plot_title(const SequenceInfo& info) {
  if (!info.name.empty()) {
    return formatted("{}: {}", info.id, info.definition);
  }
  const bool has_heading = !headings_in(last_page(info.formula)).empty();
  return formatted("{}{}", has_heading ? "" : "a(n) = ", info.id);
}

std::string plot_svg(const Sequence& sequence, const std::optional<Range>& range, bool logarithmic,
                     const Sink& unfinished, unsigned width) {
  if (range && range->count > most_terms) {
    limits::refuse_as("the range is too long to plot: the limit is 10^9 terms", "10^9");
  }
  PlottedTerms terms(sequence, range);
  const Points points{plot_title(sequence.info()), range ? range->first : sequence.info().offset,
                      [&](const Visit& visit) { terms.for_each(visit); }};
  return terms.picture([&] { return plot(points, logarithmic, {usable_width(width)}); },
                       unfinished);
}

std::string plot_file_svg(const Input& input, bool logarithmic) {
  const std::string& path = input.path();
  std::optional<std::istringstream> kept;
  if (const std::unique_ptr<Source> source = open(input); path == "-" || source->size() == 0) {
    kept.emplace(source->read_all(limits::item_bytes));
  }
  Points points{plot_title(input), 0, {}};
  points.for_each = [&](const Visit& visit) {
    const FileIndices indices = read_terms(kept ? Input(kept->seekg(0)) : input, visit);
    points.first = indices.first;
    points.step = indices.descends ? -1 : 1;
  };
  return plot(points, logarithmic, {usual_plot_width});
}

}  // namespace cgtseq
