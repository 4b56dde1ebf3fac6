#include <algorithm>
#include <utility>

#include "cgtseq/draw.hpp"
#include "cgtseq/draw/svg.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::size_t usual_nodes = 1000;
constexpr std::size_t usual_depth = 40;
constexpr std::size_t most_nodes = 100'000;

std::string node_label(const Integer& code) {
  constexpr std::size_t longest = 24;
  if (height(code) > longest / 3) {  // each level adds "2^(" and more
    return "...";
  }
  std::optional<std::string> text = to_string_within(code, Form::decimal, longest);
  return text ? *text : to_string_within(code, Form::powers, longest).value_or("...");
}

void append_braces(const Integer& code, std::string& text) {
  descend();
  text += '{';
  for (const Side side : both_sides) {
    for_each_option(code, [&](const Option& option) {
      if (option.side == side) {
        text += text.back() == '}' ? "," : "";
        append_braces(option.game, text);
      }
    });
    text += side == Side::left ? '|' : '}';
  }
}

void append_text(const TreePicture& picture, const TreePicture::Node& node, std::string& indent,
                 std::string& text) {
  descend();
  text += node.label;
  text += node.folded() ? " [folded]\n" : "\n";
  for (std::size_t i = 0; i < node.child_count; ++i) {
    const TreePicture::Node& child = picture.nodes()[node.first_child + i];
    const bool last = i + 1 == node.child_count;
    text.append(indent).append(last ? "└─" : "├─").append(child.side == Side::left ? "L " : "R ");
    const std::size_t length = indent.size();
    indent += last ? "    " : "│   ";
    append_text(picture, child, indent, text);
    indent.resize(length);
  }
}

}  // namespace

TreePicture::TreePicture(const Integer& code, std::optional<std::size_t> depth)
    : nodes_{{.code = code, .label = node_label(code)}} {
  for (std::size_t level = 0, begin = 0; level < depth.value_or(usual_depth); ++level) {
    const std::size_t end = nodes_.size();
    std::uint64_t total = end;
    for (std::size_t i = begin; i < end && total <= most_nodes; ++i) {
      total += option_count(nodes_[i].code);
    }
    if (depth && total > most_nodes) {
      limits::refuse_as(formatted("the tree has over {} nodes at depth {}, the limit of a picture",
                                  most_nodes, level + 1),
                        std::to_string(most_nodes));
    }
    if (total == end || (!depth && total > usual_nodes)) {
      return;
    }
    for (; begin < end; ++begin) {
      std::vector<Option> children = options(nodes_[begin].code);
      std::ranges::stable_sort(children, {}, &Option::side);
      nodes_[begin].first_child = nodes_.size();
      nodes_[begin].child_count = children.size();
      for (const Option& child : children) {
        nodes_.push_back({child.game, child.side, level + 1, 0, 0, node_label(child.game)});
      }
    }
  }
}

// A level is drawn only if its labels fit a wide screen. The root's options may take more room.
TreePicture::TreePicture(const GameSum& game)
    : nodes_{{.code = 0, .label = excerpt(game.to_string())}} {
  constexpr std::size_t widest_level = 240;
  constexpr std::size_t most_levels = 6;
  for (std::vector<GameSum> level{game}; !level.empty();) {
    const std::size_t first = nodes_.size() - level.size();
    const std::size_t depth = nodes_.back().depth + 1;
    std::vector<GameSum> next;
    std::size_t characters = 0;
    for (std::size_t i = 0; i < level.size(); ++i) {
      nodes_[first + i].first_child = nodes_.size();
      for (const Side side : both_sides) {
        for (GameSum& option : level[i].options(side)) {
          nodes_.push_back({0, side, depth, 0, 0, excerpt(option.to_string())});
          characters += 4 + nodes_.back().label.size();
          next.push_back(std::move(option));
        }
      }
      nodes_[first + i].child_count = nodes_.size() - nodes_[first + i].first_child;
      nodes_[first + i].has_options = nodes_[first + i].child_count != 0;
    }
    if (depth > most_levels ||
        (depth == 1 ? nodes_.size() > usual_nodes : characters > widest_level)) {
      nodes_.resize(first + level.size());
      for (Node& node : std::span(nodes_).subspan(first)) {
        node.child_count = 0;
      }
      return;
    }
    level = std::move(next);
  }
}

std::string TreePicture::fold_notice() const {
  if (nodes_.front().code == 0) {
    return std::ranges::any_of(nodes_, &Node::folded)
               ? formatted("folded at depth {}", nodes_.back().depth)
               : "";
  }
  const std::size_t whole = height(nodes_.front().code);
  return nodes_.back().depth == whole
             ? ""
             : formatted("folded at depth {} of {}", nodes_.back().depth, whole);
}

void TreePicture::label_by_value(Games& games) {
  if (nodes_.front().code == 0 && nodes_.front().label != "0") {
    throw InputError("only the tree of a code can be labelled by value");
  }
  for (Node& node : nodes_) {
    node.label = excerpt(games.to_string(games.from_code(node.code)));
  }
}

std::string tree_text(const TreePicture& picture) {
  std::string indent;
  std::string text;
  append_text(picture, picture.nodes().front(), indent, text);
  return text;
}

std::string tree_dot(const TreePicture& picture) {
  std::string dot =
      "digraph tree {\n  ordering=out;\n  node [shape=box, style=rounded, height=0.3, "
      "width=0.3];\n";
  if (const std::string notice = picture.fold_notice(); !notice.empty()) {
    dot += formatted("  label=\"{}\";\n", notice);
  }
  for (std::size_t i = 0; i < picture.nodes().size(); ++i) {
    const TreePicture::Node& node = picture.nodes()[i];
    dot += formatted("  n{} [label={}{}];\n", i, dot_string(node.label),
                     node.folded() ? ", style=\"rounded,dashed\"" : "");
    for (std::size_t child = node.first_child; child < node.first_child + node.child_count;
         ++child) {
      const bool left = picture.nodes()[child].side == Side::left;
      dot += formatted("  n{} -> n{} [color={}, label=\"{}\"];\n", i, child, left ? "blue" : "red",
                       left ? "L" : "R");
    }
  }
  return dot + "}\n";
}

std::optional<std::string> braces_within(const Integer& code, std::size_t limit) {
  // Each node takes "{|}", and commas add at most a third.
  if (edges(code) >= limit / 3) {
    return std::nullopt;
  }
  std::string text;
  append_braces(code, text);
  return text.size() <= limit ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace cgtseq
