// Reading a position as people type it.
#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <span>
#include <utility>

#include "cgtseq/base/format.hpp"
#include "cgtseq/base/id_table.hpp"
#include "cgtseq/base/text.hpp"
#include "cgtseq/hackenbush/csv.hpp"
#include "cgtseq/hackenbush/graph.hpp"
#include "cgtseq/hackenbush/tree_string.hpp"

namespace cgtseq {
namespace {

constexpr std::array colours{Colour::blue, Colour::red, Colour::green};

std::optional<Colour> colour_named(std::string_view word) {
  const auto same_letter = [](char typed, char lower) { return (typed | 0x20) == lower; };
  for (const Colour colour : colours) {
    const std::string_view name = colour_name(colour);
    if (std::ranges::equal(word, word.size() == 1 ? name.substr(0, 1) : name, same_letter)) {
      return colour;
    }
  }
  return std::nullopt;
}

// The name without what is easily typed by accident: punctuation or invisible characters around
// it, capitals, and leading zeros. Words for the ground are 0.
std::string plain_name(std::string_view name) {
  std::string plain;
  while (!name.empty()) {
    const std::string_view from_here = name;
    if (!is_invisible(take_character(name))) {
      plain += from_here.substr(0, from_here.size() - name.size());
    }
  }
  constexpr std::string_view punctuation = ",.:\"";
  plain.erase(plain.find_last_not_of(punctuation) + 1);
  plain = lower_case(plain.erase(0, plain.find_first_not_of(punctuation)));
  if (all_digits(plain)) {
    plain.erase(0, std::min(plain.find_first_not_of('0'), plain.size() - 1));
  }
  return plain == "ground" ? "0" : plain;
}

/// The first three words, and how many there are.
struct Words {
  std::array<std::string_view, 3> first;
  std::size_t count = 0;

  Words(std::string_view text, bool at_commas) {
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
    for (line_ = 1; !text.empty(); ++line_) {
      const std::string_view line = take_line(text);
      line_start_ = line.data();
      several_lines_ = several_lines_ || !text.empty();
      read_line(line.substr(0, line.find('#')));
    }
    if (!graph_.edges.empty() && grounded_lines_ == 0) {
      throw InputError("no edge touches the ground, which is vertex 0" + stalks_advice());
    }
    note_doubtful_name();
    if (lines_with_edges_ > 1 && grounded_lines_ == lines_with_edges_ &&
        (graph_.edges.size() > lines_with_edges_ || has_stalks_)) {
      report_note(
          {Cause::may_be_list, "all the lines are read as one position, though each could be one"});
    }
    return std::move(graph_);
  }

 private:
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
    for (; !line.empty(); consume(line, ";")) {
      item_ = line.substr(0, line.find(';'));
      const std::string_view trees = is_edge(item_) ? "" : leading_trees(line);
      if (!trim(trees).empty() &&
          (Words(trees, false).count == 1 || trees.find_first_of("+(") != std::string_view::npos)) {
        item_ = trees;
        has_stalks_ = true;
        if (const std::string_view fault = add_trees(trees, graph_); !fault.empty()) {
          fail(fault);
        }
      } else if (!trim(item_).empty()) {
        read_item();
      }
      line.remove_prefix(item_.size());
    }
  }

  // Vertices may be called l and e.
  static bool is_edge(std::string_view item) {
    if (!item.empty() && is_digit(item.front())) {
      return true;
    }
    const Words words(item, false);
    return words.count == 3 && colour_named(words.first[2]) && !made_of(item, "BRGbrg+ \t") &&
           words.first[1] != "+";
  }

  // A text is a table if its first line shows that it is one, by a heading, by quotes, or by
  // semicolons between fields that are no stalks. Any other list with commas is read as items.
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

  // For stalks with only spaces or commas between them, as in "BR BR R".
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

  // Any word is a name, so a slip makes a new vertex.
  void note_doubtful_name() {
    for (const Vertex vertex : worded_) {
      const std::string& name = graph_.names[vertex];
      const std::string plain = plain_name(name);
      if (plain == name || plain.empty()) {
        continue;
      }
      if (name.starts_with(',') || name.ends_with(',') ||
          find_vertex(plain, number_of(plain)) != IdTable::none) {
        report_note({Cause::two_meanings,
                     formatted("'{0}' is read as a vertex of its own; if it is '{1}', write it so",
                               excerpt(name), excerpt(plain))});
        return;
      }
    }
  }

  void read_item() {
    // A comma may be part of a name, as in (1,2), or may separate, as in 0,1,B.
    Words words(item_, false);
    if (words.count != 3 || words.first[0].ends_with(',') || words.first[2].ends_with(',')) {
      words = Words(item_, true);
    }
    if (words.count == 0) {
      return;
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

  // Large graphs number their vertices, and a table spares them two cache misses of three.
  // Gives 0 for a name that has no place in it.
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
      worded_.push_back(fresh);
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
  std::vector<Vertex> worded_;  // those that have a name and are not numbered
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
