// Draws thermographs. Coordinates are exact fractions, so a game far from 0 is drawn as well as one
// near it.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "cgtseq/draw.hpp"
#include "cgtseq/draw/svg.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

using Corner = Thermograph::Corner;

constexpr std::size_t most_games = 100;
// The margins around the plotting area, in pixels.
constexpr int margin_left = 90;
constexpr int margin_top = 30;
constexpr int margin_right = 40;
constexpr int most_height = 440;
constexpr int least_height = 220;
constexpr int mast_height = 50;
constexpr int tick_gap = 48;
constexpr int legend_line = 20;
constexpr double letter_width = 7.5;
constexpr std::size_t longest_tick_label = 8;

mpz_class floor_of(const mpq_class& x) {
  mpz_class floor;
  mpz_fdiv_q(floor.get_mpz_t(), x.get_num_mpz_t(), x.get_den_mpz_t());
  return floor;
}

// A round number that is at least this large: a power of 2 up to 2, and then 1, 2 or 5 times a
// power of 10.
mpq_class round_step(const mpq_class& least) {
  mpq_class step = 1;
  while (step >= 2 * least) {
    step /= 2;
  }
  if (step >= least) {
    return step;
  }
  mpz_ui_pow_ui(step.get_num_mpz_t(), 10, floor_of(least).get_str().size() - 1);
  for (const int multiple : {1, 2, 5}) {
    if (multiple * step >= least) {
      return multiple * step;
    }
  }
  return 10 * step;
}

std::string short_text(const mpq_class& number) {
  std::string text = number.get_str();
  if (text.size() <= 20) {
    return text;
  }
  std::array<char, 48> digits{};
  gmp_snprintf(digits.data(), digits.size(), "%.6Fg", mpf_class(number, 64).get_mpf_t());
  return formatted("about {}", digits.data());
}

class Axes {
 public:
  Axes(std::span<const Thermograph> thermographs, int area_width) : area_width_(area_width) {
    mpq_class most = thermographs.empty() ? 0 : thermographs[0].left_wall.back().value;
    mpq_class least = most;
    mpq_class hottest = 0;
    for (const Thermograph& graph : thermographs) {
      most = std::max(most, graph.left_wall.back().value);
      least = std::min(least, graph.right_wall.back().value);
      hottest = std::max(hottest, graph.left_wall.front().temperature);
    }
    // The scales are equal, so that slopes are at 45 degrees, unless that would be too flat.
    const mpq_class across = (area_width - (2 * tick_gap)) / std::max<mpq_class>(most - least, 2);
    const mpq_class up = most_height / (hottest + 1);
    value_scale_ = std::min(across, up);
    temperature_scale_ = std::max<mpq_class>(value_scale_, least_height / (hottest + 1));
    leftmost_ = ((most + least) / 2) + (area_width / (2 * value_scale_));
    highest_ = hottest + (mast_height / temperature_scale_);
  }

  [[nodiscard]] double x(const mpq_class& value) const {
    return margin_left + mpq_class((leftmost_ - value) * value_scale_).get_d();
  }
  [[nodiscard]] double y(const mpq_class& temperature) const {
    return margin_top + mpq_class((highest_ - temperature) * temperature_scale_).get_d();
  }

  [[nodiscard]] std::string svg() const { return temperature_axis() + value_axis(); }

 private:
  [[nodiscard]] std::string temperature_axis() const {
    std::string svg =
        formatted("<rect x=\"{}\" y=\"{:.1f}\" width=\"{}\" height=\"{:.1f}\" fill=\"#f3f3f3\"/>\n",
                  margin_left, y(0), area_width_, y(-1) - y(0));
    const mpq_class step = round_step(tick_gap * 2 / (3 * temperature_scale_));
    for (mpq_class at = -floor_of(1 / step) * step; at <= highest_; at += step) {
      svg += formatted(
          "<path d=\"M{} {:.1f}h{}\" stroke=\"{}\"/><text x=\"{}\" y=\"{:.1f}\" "
          "text-anchor=\"end\">{}</text>\n",
          margin_left, y(at), area_width_, at == 0 ? "#333" : "#ddd", margin_left - 8, y(at) + 4,
          short_text(at));
    }
    return svg + formatted(
                     "<text transform=\"translate(20 {:.1f}) rotate(-90)\" text-anchor=\"middle\" "
                     "font-size=\"14\">temperature</text>\n",
                     (margin_top + y(-1)) / 2);
  }

  // If the labels would be long, they count from the first.
  [[nodiscard]] std::string value_axis() const {
    const mpq_class step = round_step(tick_gap * 5 / (4 * value_scale_));
    const mpq_class first = floor_of(leftmost_ / step) * step;
    const bool is_far = first.get_str().size() > longest_tick_label && abs(first) > 100 * step;
    const mpq_class origin =
        is_far ? mpq_class(floor_of(leftmost_ - (area_width_ / (2 * value_scale_)))) : 0;
    std::string svg;
    for (mpq_class at = floor_of((leftmost_ - origin) / step) * step;
         x(origin + at) <= margin_left + area_width_; at -= step) {
      svg += formatted(
          "<path d=\"M{0:.1f} {1}V{2:.1f}\" stroke=\"#ddd\"/><text x=\"{0:.1f}\" y=\"{3:.1f}\" "
          "text-anchor=\"middle\">{4}</text>\n",
          x(origin + at), margin_top, y(-1), y(-1) + 18, short_text(at));
    }
    const std::string from = is_far ? formatted(" {} {}", origin < 0 ? '+' : '-',
                                                excerpt(mpq_class(abs(origin)).get_str()))
                                    : "";
    return svg + formatted(
                     "<text x=\"{}\" y=\"{:.1f}\" text-anchor=\"middle\" font-size=\"14\">value{}, "
                     "larger to the left</text>\n",
                     margin_left + (area_width_ / 2), y(-1) + 42, from);
  }

  int area_width_;
  mpq_class leftmost_;
  mpq_class highest_;
  // The scales are in pixels for each unit.
  mpq_class value_scale_;
  mpq_class temperature_scale_;
};

// Walls often coincide, so each game has dashes of its own as well as a colour.
std::string pen_of(std::size_t game) {
  constexpr std::array colours{"#222",    "#d55e00", "#0072b2", "#009e73",
                               "#cc79a7", "#e69f00", "#7b3fbf"};
  constexpr std::array dashes{"none", "9 5", "2 4", "12 4 2 4", "5 8"};
  return formatted(R"(color="{}" stroke-dasharray="{}")", colours[game % colours.size()],
                   dashes[game % dashes.size()]);
}

std::string wall_svg(const Axes& axes, std::span<const Corner> wall, std::string_view colour) {
  std::string points;
  std::string dots;
  for (const auto& [temperature, value] : wall) {
    points +=
        formatted("{}{:.1f},{:.1f}", points.empty() ? "" : " ", axes.x(value), axes.y(temperature));
    dots += formatted(
        "<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3\" fill=\"{}\"><title>value {} at temperature "
        "{}</title></circle>\n",
        axes.x(value), axes.y(temperature), colour, short_text(value), short_text(temperature));
  }
  return formatted("<polyline points=\"{}\" fill=\"none\" stroke=\"{}\"/>\n{}", points, colour,
                   dots);
}

}  // namespace

void ThermographSheet::add(Thermograph thermograph, std::string_view label) {
  if (thermograph.left_wall.empty() || thermograph.right_wall.empty()) {
    throw InputError("a wall of the thermograph has no corner");
  }
  if (thermographs_.size() == most_games) {
    limits::refuse("too many thermographs for one picture", most_games, "games");
  }
  labels_.push_back(excerpt(trim(label)));
  thermographs_.push_back(std::move(thermograph));
}

std::string ThermographSheet::svg(unsigned width) const {
  const auto asked = static_cast<int>(usable_width(width));
  const Axes axes(thermographs_, asked - margin_left - margin_right);
  std::string body = axes.svg();
  const bool is_alone = thermographs_.size() == 1;
  double needed = asked;
  const int sample_left = asked < 600 ? 10 : margin_left;
  const int legend_left = sample_left + 46;
  double legend_y = axes.y(-1) + 52;
  for (std::size_t i = 0; i < thermographs_.size(); ++i) {
    const Thermograph& graph = thermographs_[i];
    const Corner& foot = graph.left_wall.front();
    const std::string legend = formatted("{}: mean {}, temperature {}", labels_[i],
                                         short_text(foot.value), short_text(foot.temperature));
    needed = std::max(needed,
                      legend_left + (letter_width * static_cast<double>(count_characters(legend))));
    legend_y += legend_line;
    body += formatted(
        R"(<g {pen} stroke-width="2">
<path d="M{x:.1f} {y:.1f}V{top}M{left} {legend:.1f}h36" stroke="currentColor"/><path d="M{x:.1f} {top}h4l-4 -10l-4 10z" fill="currentColor"/>
{right_wall}{left_wall}<text x="{text_x}" y="{text_y:.1f}">{text}</text>
</g>
)",
        fmt::arg("pen", pen_of(i)), fmt::arg("x", axes.x(foot.value)),
        fmt::arg("y", axes.y(foot.temperature)), fmt::arg("top", margin_top),
        fmt::arg("left", sample_left), fmt::arg("legend", legend_y),
        fmt::arg("right_wall",
                 wall_svg(axes, graph.right_wall, is_alone ? right_colour : "currentColor")),
        fmt::arg("left_wall",
                 wall_svg(axes, graph.left_wall, is_alone ? left_colour : "currentColor")),
        fmt::arg("text_x", legend_left), fmt::arg("text_y", legend_y + 4),
        fmt::arg("text", xml_text(legend)));
  }
  return svg_document(needed, legend_y + legend_line, body);
}

}  // namespace cgtseq
