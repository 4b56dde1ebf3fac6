// Reads a Hackenbush position, as people type it or as a spreadsheet saves it.
//
// The text is read one line at a time, in one of two ways. Usually a line is a list of items with
// semicolons between them. An item is an edge, such as "0 a B", or a sum of trees. A tree is a
// stalk such as BRR, or one of CGSuite's strings such as l(l;rl), which tree_string.hpp reads.
//
// But the text may be a table, with one edge in each row and commas, semicolons or tabs between its
// cells. The first line that is not blank decides. It starts a table if it is a row of headings,
// has quoted cells, or has semicolons between cells that cannot be items. A title may stand above a
// table, and is skipped only if it cannot be a damaged edge.
//
// No line is ever skipped because it is hard to read. If several lines could each be a position of
// their own, the text is refused.
#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <span>
#include <utility>

#include "cgtseq/rulesets/hackenbush/csv.hpp"
#include "cgtseq/rulesets/hackenbush/graph.hpp"
#include "cgtseq/rulesets/hackenbush/tree_string.hpp"
#include "cgtseq/runtime/id_table.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

std::optional<Colour> colour_named(std::string_view word) {
  if (is_word(word, "b") || is_word(word, "blue")) {
    return Colour::blue;
  }
  if (is_word(word, "r") || is_word(word, "red")) {
    return Colour::red;
  }
  return is_word(word, "g") || is_word(word, "green") ? std::optional(Colour::green) : std::nullopt;
}

// Whether the next line continues this one. It does if this one ends in a backslash, or is a sum of
// trees that is not finished.
bool goes_on(std::string_view line) {
  line = trim(line);
  return line.ends_with('\\') ||
         (!line.empty() && !is_digit(line[0]) && leading_trees(line).size() == line.size() &&
          (line.ends_with('+') || std::ranges::count(line, '(') > std::ranges::count(line, ')')));
}

/// The first three words, and how many there are.
struct Words {
  std::array<std::string_view, 3> first;
  std::size_t count = 0;

  [[gnu::always_inline]] Words(std::string_view text, bool at_commas) {
    const auto separator = [&](std::size_t at) -> std::size_t {
      if (is_space(text[at]) || (at_commas && text[at] == ',')) {
        return 1;
      }
      return text[at] == no_break_space[0] && text.substr(at, 2) == no_break_space ? 2 : 0;
    };
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t start = at;
      while (at < text.size() && separator(at) == 0) {
        ++at;
      }
      if (at == start) {
        at += separator(at);
      } else if (++count <= first.size()) {
        first[count - 1] = text.substr(start, at - start);
      }
    }
  }
};

class Parser {
 public:
  Graph parse(std::string_view text) && {
    text_size_ = text.size();
    vertex("0");
    consume(text, byte_order_mark);
    while (!text.empty()) {
      const std::string_view line = take_whole_line(text);
      try {
        read_line(line);
      } catch (const InputError&) {
        if (table_ || !graph_.edges.empty() || !is_title(line, text)) {
          throw;
        }
      }
    }
    if (!graph_.edges.empty() && grounded_lines_ == 0) {
      throw InputError(
          formatted("no edge touches the ground, which is vertex 0, so the vertex '{}' has no path "
                    "to the ground{}",
                    excerpt(graph_.names[1]), stalks_advice()));
    }
    if (has_stalks_ && lines_with_edges_ > 1 && grounded_lines_ == lines_with_edges_) {
      throw InputError({Cause::may_be_list,
                        "the lines may be one position, or each may be a position of its own; for "
                        "one position, join its stalks with +, as in BR+GG"});
    }
    return std::move(graph_);
  }

 private:
  // Takes the next line, without its comment, together with any lines that continue it.
  std::string_view take_whole_line(std::string_view& text) {
    const auto take = [&] {
      const std::string_view line = take_line(text);
      ++line_;
      several_lines_ = several_lines_ || !text.empty();
      return line.substr(0, line.find('#'));
    };
    std::string_view line = take();
    if (!table_ && !text.empty() && goes_on(line)) {
      std::ptrdiff_t open = 0;
      joined_.clear();
      for (bool is_last = false; !is_last; line = is_last ? line : take()) {
        const bool is_wrapped = trim(line).ends_with('\\');
        joined_.append(line.substr(0, is_wrapped ? line.rfind('\\') : line.size()));
        open += std::ranges::count(line, '(') - std::ranges::count(line, ')');
        is_last = text.empty() || !(is_wrapped || open > 0 || trim(line).ends_with('+'));
      }
      line = joined_;
    }
    line_start_ = line.data();
    return line;
  }

  // Whether a line that could not be read is the title of a table below it. Above a row of
  // headings, any line is a title. Above a table with no headings, a title must be a single cell,
  // so that it cannot be a damaged row. A line that looks like an edge is never a title, and
  // neither is one above edges that are typed with spaces.
  [[nodiscard]] bool is_title(std::string_view line, std::string_view rest) const {
    constexpr std::size_t most_lines_above = 10;
    if (const Words words(line, true);
        words.first[0] == "0" ||
        (words.count == 3 && all_digits(words.first[0]) && all_digits(words.first[1]))) {
      return false;
    }
    for (std::size_t above = line_; above <= most_lines_above && !rest.empty(); ++above) {
      const std::string_view below = take_line(rest);
      for (const char separator : {',', ';', '\t'}) {
        const auto fields = CsvLayout{separator}.edge_in(below);
        if (fields && colour_named((*fields)[2])) {
          return cells_in(line, separator) == 1;
        }
        if (layout_headed(below, separator)) {
          return true;
        }
      }
      if (const Words words(below, false); words.count == 3 && colour_named(words.first[2])) {
        return false;
      }
    }
    return false;
  }

  void read_line(std::string_view line) {
    const std::size_t before = graph_.edges.size();
    if (!read_row(line)) {
      read_items(line);
    }
    const auto added = std::span(graph_.edges).subspan(before);
    lines_with_edges_ += added.empty() ? 0U : 1U;
    grounded_lines_ += std::ranges::any_of(added, &Edge::is_foot) ? 1U : 0U;
  }

  void read_items(std::string_view line) {
    for (std::string_view before; !line.empty(); before = item_, consume(line, ";")) {
      item_ = line.substr(0, line.find(';'));
      const std::string_view trees = is_edge(item_) ? "" : leading_trees(line);
      if (!trim(trees).empty() &&
          (Words(trees, false).count == 1 || trees.find_first_of("+(") != std::string_view::npos)) {
        item_ = trees;
        has_stalks_ = true;
        // In CGSuite, a string after a semicolon starts at a new vertex.
        const bool floats = is_cgsuite_string(before) && is_cgsuite_string(trees);
        const Vertex root = floats ? static_cast<Vertex>(graph_.names.size()) : ground;
        graph_.names.resize(graph_.names.size() + (floats ? 1 : 0));
        if (const std::string_view fault = add_trees(trees, graph_, root); !fault.empty()) {
          fail(fault);
        }
      } else if (!trim(item_).empty()) {
        read_item();
      }
      line.remove_prefix(item_.size());
    }
  }

  // Tells an edge from a tree. An edge such as "l e B" has vertices whose names look like trees.
  static bool is_edge(std::string_view item) {
    if (!item.empty() && is_digit(item.front())) {
      return true;
    }
    const Words words(item, false);
    return words.count == 3 && colour_named(words.first[2]) && !made_of(item, "BRGbrg+ \t") &&
           words.first[1] != "+";
  }

  // Reads the line as a row of a table, and returns false if it is not one. A list with commas that
  // shows no other sign of being a table is read as items.
  bool read_row(std::string_view line) {
    if (trim(line).empty() || (!table_ && !graph_.edges.empty())) {
      return false;
    }
    item_ = line;
    if (table_) {
      if (const auto fields = table_->edge_in(line)) {
        add_edge((*fields)[0], (*fields)[1], (*fields)[2]);
      } else if (!made_of(line, ",;\" \t")) {
        fail("a row of the table has three fields: two vertices and a colour");
      }
      return true;
    }
    if (trim(line).size() == 5 && trim(line).starts_with("sep=")) {
      return true;
    }
    for (const char separator : {',', ';', '\t'}) {
      const CsvLayout plain{separator};
      const auto fields = plain.edge_in(line);
      const bool is_edge =
          colour_named(trim(line).substr(trim(line).find_last_of(",; \t") + 1)).has_value();
      table_ = is_edge ? std::nullopt : layout_headed(line, separator);
      if (table_) {
        return true;
      }
      if (fields && colour_named((*fields)[2]) && shows_table(line, separator, *fields)) {
        table_ = plain;
        return read_row(line);
      }
    }
    return false;
  }

  static bool shows_table(std::string_view line, char separator,
                          const std::array<std::string, 3>& fields) {
    const auto is_no_item = [](const std::string& field) {
      return leading_trees(field).empty() && field.find_first_of(",+") == std::string::npos &&
             field.find("\u2423") == std::string::npos;
    };
    return line.find('"') != std::string_view::npos
               ? line.find(std::string{separator, '"'}) != std::string_view::npos ||
                     trim(line).starts_with('"')
               : separator == ';' && (is_no_item(fields[0]) || is_no_item(fields[1]));
  }

  // Advice for stalks that have only spaces or commas between them, as in "BR BR R".
  [[nodiscard]] std::string stalks_advice() const {
    if (!made_of(item_, "BRGbrg, \t")) {
      return "";
    }
    std::string joined;
    for (const char c : trim(item_)) {
      if (is_letter(c) || !joined.ends_with('+')) {
        joined += is_letter(c) ? c : '+';
      }
    }
    return "; for stalks, join them with +, as in " + excerpt(joined);
  }

  void read_item() {
    // A comma may be part of a name, as in (1,2), or may separate, as in 0,1,B.
    Words words(item_, false);
    if (words.count != 3 || words.first[0].ends_with(',') || words.first[2].ends_with(',') ||
        words.first[1].ends_with(',')) {
      words = Words(item_, true);
    }
    if (words.count == 0) {
      return;
    }
    if (words.count == 1 && item_.find(':') != std::string_view::npos &&
        is_cgsuite_string(item_.substr(0, item_.find(':')))) {
      fail(
          "this CGSuite string names a vertex, but only the strings for trees are read; write each "
          "edge "
          "as 'u v colour', as in '0 a G; a b G; b 0 G'");
    }
    if (words.count != 3) {
      fail("expected 'u v colour', or stalks of the letters B, R and G such as BRR+GG" +
           stalks_advice());
    }
    add_edge(words.first[0], words.first[1], words.first[2]);
  }

  void add_edge(std::string_view from, std::string_view to, std::string_view colour_word) {
    const std::optional<Colour> colour = colour_named(colour_word);
    if (!colour) {
      fail(
          formatted("unknown colour '{}'; use B, R, G, or blue, red, green", excerpt(colour_word)) +
          stalks_advice());
    }
    graph_.add({vertex(from), vertex(to), *colour});
  }

  // Large graphs use numbers as the names of vertices, and a plain array finds those faster than a
  // hash table. Returns 0 for a name that is not such a number.
  [[nodiscard]] std::size_t number_of(std::string_view name) const {
    std::size_t number = 0;
    const char* const end = std::from_chars(name.data(), name.data() + name.size(), number).ptr;
    const bool fits = end == name.data() + name.size() && name.size() < 8 && name[0] != '0';
    return fits && number < text_size_ ? number : 0;
  }

  [[nodiscard]] Vertex find_vertex(std::string_view name, std::size_t number) const {
    if (number != 0) {
      return number < numbered_.size() ? numbered_[number] : IdTable::none;
    }
    return vertices_.find(std::hash<std::string_view>()(name),
                          [&](Vertex id) { return graph_.names[id] == name; });
  }

  Vertex vertex(std::string_view name) {
    name = usual_name(name);
    const std::size_t number = number_of(name);
    if (const Vertex found = find_vertex(name, number); found != IdTable::none) {
      return found;
    }
    const auto fresh = static_cast<Vertex>(graph_.names.size());
    graph_.names.emplace_back(name);
    if (number != 0) {
      numbered_.resize(std::max(numbered_.size(), number + 1), IdTable::none);
      numbered_[number] = fresh;
    } else {
      vertices_.insert(std::hash<std::string_view>()(name), fresh);
    }
    return fresh;
  }

  [[noreturn]] void fail(std::string_view problem) const {
    const std::string_view item = trim(item_);
    const std::string edge = std::to_string(graph_.edges.size() + 1);
    throw InputError(
        {Cause::syntax,
         formatted("{}edge {} ('{}'): {}", several_lines_ ? formatted("line {}, ", line_) : "",
                   edge, excerpt(item), problem),
         line_,
         1 + count_characters({line_start_, item.data()}),
         {{"edge", edge}, {"found", std::string(item)}}});
  }

  Graph graph_;
  IdTable vertices_;
  std::vector<Vertex> numbered_;
  std::string joined_;
  std::size_t text_size_ = 0;
  std::size_t line_ = 0;
  const char* line_start_ = nullptr;
  std::size_t lines_with_edges_ = 0;
  std::size_t grounded_lines_ = 0;
  std::optional<CsvLayout> table_;
  bool has_stalks_ = false;
  bool several_lines_ = false;
  std::string_view item_;
};

}  // namespace

Graph read_graph(std::string_view text) { return Parser().parse(text); }

}  // namespace cgtseq
