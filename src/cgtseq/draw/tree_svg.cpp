// Each subtree has a strip of its own: Left options left of their parent, Right options right of
// it. Edges run only in the gaps between rows of nodes, so nothing overlaps.

#include <algorithm>

#include "cgtseq/draw.hpp"
#include "cgtseq/draw/figure.hpp"
#include "cgtseq/draw/svg.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t tree_margin = 16;
constexpr std::size_t node_height = TreeLayout::node_height;
constexpr std::size_t character_width = 8;
constexpr std::size_t gap = 4;
constexpr std::size_t row_width = 1200;  // a wider tree has a row to itself
constexpr std::size_t most_nodes_on_sheet = 1'000'000;

struct Placed {
  std::size_t half_width = 0;
  std::size_t left_options = 0;  // the width of their strips
  std::size_t left_extent = 0;
  std::size_t right_extent = 0;
  std::size_t x = 0;
};

std::vector<Placed> place_in_strips(const std::vector<TreePicture::Node>& nodes) {
  std::vector<Placed> placed(nodes.size());
  for (std::size_t i = nodes.size(); i-- > 0;) {
    Placed& node = placed[i];
    node.half_width = 7 + (nodes[i].label.size() * character_width / 2);
    std::size_t right_options = 0;
    for (std::size_t j = 0; j < nodes[i].child_count; ++j) {
      const std::size_t child = nodes[i].first_child + j;
      (nodes[child].side == Side::left ? node.left_options : right_options) +=
          placed[child].left_extent + placed[child].right_extent;
    }
    node.left_extent = std::max(node.half_width, node.left_options) + gap;
    node.right_extent = std::max(node.half_width, right_options) + gap;
  }
  placed[0].x = tree_margin + placed[0].left_extent;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    std::size_t edge = placed[i].x - placed[i].left_options - gap;
    for (std::size_t j = 0; j < nodes[i].child_count; ++j) {
      const std::size_t child = nodes[i].first_child + j;
      edge = nodes[child].side == Side::left ? edge : std::max(edge, placed[i].x + gap);
      placed[child].x = edge + placed[child].left_extent;
      edge = placed[child].x + placed[child].right_extent;
    }
  }
  return placed;
}

struct Drawing {
  std::string svg;
  std::size_t width = 0;
  std::size_t height = 0;
};

Drawing draw(const TreePicture& picture) {
  const std::vector<TreePicture::Node>& nodes = picture.nodes();
  const auto [placed, width, height] = lay_out(picture);
  const std::string notice = picture.fold_notice();
  const std::size_t bottom = height - tree_margin;

  std::string svg;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const TreePicture::Node& node = nodes[i];
    for (std::size_t child = node.first_child; child < node.first_child + node.child_count;
         ++child) {
      svg += formatted(
          "<line x1=\"{}\" y1=\"{}\" x2=\"{}\" y2=\"{}\" stroke=\"{}\" stroke-width=\"2\"/>\n",
          placed[i].x, placed[i].y + node_height, placed[child].x, placed[child].y,
          nodes[child].side == Side::left ? left_colour : right_colour);
    }
    svg += formatted(
        "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"11\" fill=\"white\" "
        "stroke=\"#333\"{}/><text x=\"{}\" y=\"{}\" text-anchor=\"middle\">{}</text>\n",
        placed[i].x - (placed[i].width / 2), placed[i].y, placed[i].width, node_height,
        node.folded() ? " stroke-dasharray=\"3 2\"" : "", placed[i].x, placed[i].y + 16,
        xml_text(node.label));
  }
  if (!notice.empty()) {
    svg += formatted("<text x=\"{}\" y=\"{}\">{}</text>\n", tree_margin, bottom + 24, notice);
  }
  return {svg, width, bottom + tree_margin + (notice.empty() ? 0 : 24)};
}

}  // namespace

TreeLayout lay_out(const TreePicture& picture) {
  const std::vector<TreePicture::Node>& nodes = picture.nodes();
  const std::vector<Placed> placed = place_in_strips(nodes);
  TreeLayout layout{std::vector<TreeLayout::Box>(nodes.size())};
  layout.width = (2 * tree_margin) + std::max(placed[0].left_extent + placed[0].right_extent,
                                              picture.fold_notice().size() * character_width);
  // A wide tree gets taller rows, so that its edges keep their slope.
  const std::size_t row =
      std::clamp<std::size_t>(layout.width / (4 * (nodes.back().depth + 1)), 56, 400);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    layout.nodes[i] = {placed[i].x, tree_margin + (nodes[i].depth * row), 2 * placed[i].half_width,
                       layout.nodes[i].parent};
    for (std::size_t child = 0; child < nodes[i].child_count; ++child) {
      layout.nodes[nodes[i].first_child + child].parent = i;
    }
  }
  layout.height = layout.nodes.back().y + node_height + tree_margin;
  return layout;
}

Figure figure_of(const TreePicture& picture) {
  const Drawing tree = draw(picture);
  return {formatted("<g font-family=\"monospace\" font-size=\"13\">\n{}</g>\n", tree.svg),
          static_cast<double>(tree.width), static_cast<double>(tree.height)};
}

void TreeSheet::add(const TreePicture& picture) {
  nodes_ += picture.nodes().size();
  if (nodes_ > most_nodes_on_sheet) {
    limits::refuse("too many trees for one picture", most_nodes_on_sheet, "nodes");
  }
  const Drawing tree = draw(picture);
  if (next_x_ + tree.width > row_width) {
    next_x_ = 0;
    row_top_ = height_;
  }
  drawing_ += drawing_.empty() ? tree.svg
                               : formatted("<g transform=\"translate({} {})\">\n{}</g>\n", next_x_,
                                           row_top_, tree.svg);
  next_x_ += tree.width;
  width_ = std::max(width_, next_x_);
  height_ = std::max(height_, row_top_ + tree.height);
}

std::string TreeSheet::svg() const {
  return formatted(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} "
      "{1}\" font-family=\"monospace\" font-size=\"13\">\n"
      "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{2}</svg>\n",
      width_, height_, drawing_);
}

}  // namespace cgtseq
