// Codes as trees, and their pictures.
#include "cgtseq/draw.hpp"
#include "parts.hpp"

namespace cgtseq::python {
namespace {

std::vector<Integer> options_of_side(const Integer& code, Side side) {
  std::vector<Integer> codes;
  for (Option& option : options(code)) {
    if (option.side == side) {
      codes.push_back(std::move(option.game));
    }
  }
  return codes;
}

Integer code_of(const std::vector<Integer>& left, const std::vector<Integer>& right) {
  std::vector<Option> all;
  for (const Side side : both_sides) {
    for (const Integer& code : side == Side::left ? left : right) {
      all.push_back({code, side});
    }
  }
  return from_options(std::move(all));
}

std::string drawing(const Integer& code, const Text& format, const std::optional<Count>& depth,
                    bool shows_values) {
  TreePicture picture(code, depth ? std::optional<std::size_t>(depth->value) : std::nullopt);
  if (shows_values) {
    Games games;
    picture.label_by_value(games);
  }
  if (format == "svg") {
    TreeSheet sheet;
    sheet.add(picture);
    return sheet.svg();
  }
  return format == "dot" ? tree_dot(picture) : tree_text(picture);
}

}  // namespace

void define_trees(py::module_& module) {
  define(module, "tree_options", options_of_side);
  define(module, "tree_of", code_of);
  define(module, "height", height);
  define(module, "encode", [](const Text& text, bool is_cgsuite) {
    return Games().encode(text, notation_of(is_cgsuite));
  });
  define(module, "braces",
         [](const Integer& code, Count limit) { return braces_within(code, limit.value); });
  define(module, "draw_tree", drawing);
}

}  // namespace cgtseq::python
