#include "cgtseq/rulesets/hackenbush/tree_string.hpp"

#include "cgtseq/text/text.hpp"

namespace cgtseq {

namespace {

constexpr std::string_view letters = "BRGLEbrgle";

Colour colour_of_letter(char letter) {
  const auto is = [letter](std::string_view these) {
    return these.find(letter) != std::string_view::npos;
  };
  if (is("Rr")) {
    return Colour::red;
  }
  return is("BbLl") ? Colour::blue : Colour::green;
}

std::string_view add_tree(std::string_view word, Graph& graph, Vertex root) {
  if (word.find_first_of("BGbg") != std::string_view::npos &&
      word.find_first_of("LEle") != std::string_view::npos) {
    return "a stalk uses either the letters B, R and G or the letters l, r and e, and cannot mix "
           "them";
  }
  std::vector<Vertex> forks;
  Vertex top = root;
  bool has_ended = false;  // the branch, by a space or by its own branches
  char last = '(';
  for (const char c : word) {
    if (is_space(c)) {
      has_ended = has_ended || is_letter(last);
      continue;
    }
    if (last == ')' && (c == '(' || is_letter(c))) {
      return "nothing can stand on a closing parenthesis";
    }
    if (is_letter(c) && has_ended) {
      return "expected one stalk on each side of '+'";
    }
    if (is_letter(c)) {
      const auto above = static_cast<Vertex>(graph.names.size());
      graph.names.emplace_back();
      graph.add({std::exchange(top, above), above, colour_of_letter(c)});
    } else if (c == '(') {
      forks.push_back(top);
    } else if (forks.empty()) {
      return "a parenthesis is closed that was not opened";
    } else {
      top = forks.back();
      forks.resize(forks.size() - (c == ')' ? 1 : 0));
    }
    has_ended = false;
    last = c;
  }
  if (trim(word).empty()) {
    return "expected one stalk on each side of '+'";
  }
  return forks.empty() ? "" : "a parenthesis is left open";
}

}  // namespace

std::string_view leading_trees(std::string_view line) {
  std::size_t end = 0;
  for (std::ptrdiff_t depth = 0; end < line.size() && (line[end] != ';' || depth > 0); ++end) {
    if (letters.find(line[end]) == std::string_view::npos &&
        std::string_view("();+ \t").find(line[end]) == std::string_view::npos) {
      return {};
    }
    depth += (line[end] == '(' ? 1 : 0) - (line[end] == ')' ? 1 : 0);
  }
  return line.substr(0, end);
}

bool is_cgsuite_string(std::string_view text) {
  return !trim(text).empty() && made_of(text, "lre(); \t");
}

std::string_view add_trees(std::string_view text, Graph& graph, Vertex root) {
  do {
    const std::string_view word = text.substr(0, text.find('+'));
    text.remove_prefix(word.size());
    if (const std::string_view fault = add_tree(word, graph, std::exchange(root, ground));
        !fault.empty()) {
      return fault;
    }
  } while (consume(text, "+"));
  return {};
}

}  // namespace cgtseq
