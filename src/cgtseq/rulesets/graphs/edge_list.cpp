// A list of edges has no fixed form, and nearly any text could be read as one. So this reader looks
// for the signs of other things: a heading, a line of counts, a list of neighbours, or markup. It
// refuses a file that may be one of those.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "cgtseq/rulesets/graphs/builder.hpp"
#include "cgtseq/rulesets/graphs/formats.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

struct EdgeRow {
  const GraphLine* line = nullptr;
  std::vector<std::string> fields;
  /// Whether it has the attributes of networkx, or a weight under a heading.
  bool has_attributes = false;

  [[nodiscard]] std::span<const std::string> ends() const {
    return std::span(fields).first(std::min<std::size_t>(fields.size(), 2));
  }
};

// Visits each character that is outside quotes and parentheses.
void for_each_outer(std::string_view text, auto&& visit) {
  bool is_quoted = false;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    is_quoted = is_quoted != (text[i] == '"');
    depth += is_quoted ? 0 : static_cast<int>(text[i] == '(') - static_cast<int>(text[i] == ')');
    if (!is_quoted && depth <= 0) {
      visit(i);
    }
  }
}

std::string_view without_attributes(std::string_view text) {
  const std::size_t brace = text.find('{');
  if (brace == std::string_view::npos || !(text.ends_with('}') || text.ends_with("}\""))) {
    return text;
  }
  const std::string_view inside = text.substr(brace + 1);
  const bool is_dictionary = inside.starts_with('}') || inside.find(':') != std::string_view::npos;
  return is_dictionary ? trim(text.substr(0, brace - (text.ends_with('"') && brace != 0 ? 1 : 0)))
                       : text;
}

// The separators are in rising order of strength, since a name may hold a weaker one.
char separator_of(std::span<const GraphLine> lines) {
  constexpr std::string_view separators = " ,;\t";
  std::size_t strongest = 0;
  for (const GraphLine& line : lines) {
    const std::string_view text = without_attributes(line.text);
    for_each_outer(text, [&](std::size_t i) {
      const std::size_t rank = separators.find(text[i]);
      strongest = rank != std::string_view::npos ? std::max(strongest, rank) : strongest;
    });
  }
  return separators[strongest];
}

EdgeRow row_of(const GraphLine& line, char separator) {
  const GraphLine bare{line.number, std::string(without_attributes(line.text))};
  if (std::ranges::count(bare.text, '"') % 2 != 0) {
    line.refuse("a quote is left open");
  }
  EdgeRow row{&line, separator == ' ' ? bare.words() : fields_of(bare.text, separator),
              bare.text != line.text};
  for (std::string& field : row.fields) {
    field = std::string(trim(field));
  }
  if (separator == '\t') {
    std::erase(row.fields, "");
  }
  return row;
}

bool is_numeral(const std::string& field) { return number_named(field).has_value(); }

// A weight may also be written as in 1e-05, or with a decimal comma.
bool is_weight(const std::string& field) {
  return made_of(field, "0123456789.,eE+-") && field.find_first_of("0123456789") < 3;
}

void require_some_weight(const EdgeRow& row, std::string_view weight) {
  if (made_of(weight, "0.,-")) {
    row.line->refuse("a weight of 0 may mean that there is no edge; remove the line or the weight",
                     Cause::two_meanings);
  }
}

bool can_be_name(std::string_view name) {
  const auto is_balanced = [name](char opening, char closing) {
    return std::ranges::count(name, opening) == std::ranges::count(name, closing);
  };
  for (std::string_view rest = name; !rest.empty();) {
    if (const char32_t character = take_character(rest);
        character < ' ' || is_invisible(character)) {
      return false;
    }
  }
  const bool is_list_of_numbers =
      made_of(name, "0123456789 ,;-") && name.find_first_of(" ,;-", 1) != std::string_view::npos;
  return std::ranges::any_of(
             name, [](char c) { return is_letter(c) || is_digit(c) || (c & 0x80) != 0; }) &&
         name.find_first_of("*<#") != 0 &&
         !(is_weight(std::string(name)) && name.find('+') != std::string_view::npos) &&
         !name.ends_with(':') && !is_list_of_numbers && is_balanced('(', ')') &&
         is_balanced('[', ']') && is_balanced('{', '}');
}

class EdgeList {
 public:
  explicit EdgeList(std::span<const GraphLine> lines) : separator_(separator_of(lines)) {
    for (const GraphLine& line : lines) {
      poll_cancelled();
      memory_.hold(300 + (2 * line.text.size()));
      if (EdgeRow row = row_of(line, separator_); !row.fields.empty()) {
        rows_.push_back(std::move(row));
      }
    }
    if (rows_.empty()) {
      lines.front().refuse("expected an edge, such as '1 2'");
    }
  }

  SimpleGraph graph() && {
    if (!takes_heading()) {
      require_no_counts();
      require_only_weights();
    }
    const bool is_numbered = std::ranges::all_of(rows_, [](const EdgeRow& row) {
      return row.fields.size() < 2 || (is_numeral(row.fields[0]) && is_numeral(row.fields[1]));
    });
    require_distinct_names();
    require_one_spelling();
    GraphBuilder builder;
    for (const EdgeRow& row : rows_) {
      const std::span ends = row.ends();
      if (!std::ranges::all_of(ends, can_be_name)) {
        row.line->refuse("expected the names of two vertices, as in '1 2' or 'a,b'");
      }
      if (ends.size() == 2 && ends[0] == ends[1]) {
        row.line->refuse("an edge cannot join a vertex to itself");
      }
      if (ends.size() == 2) {
        builder.add_edge(ends[0], ends[1]);
      } else if (!ends.empty()) {
        require_lone_vertex(row, is_numbered);
        builder.add_vertex(ends[0]);
      }
    }
    return builder.finish();
  }

 private:
  [[noreturn]] void refuse_first(std::string_view doubt) const {
    rows_[0].line->refuse(
        formatted("{}; put the heading 'from to' above the edges, and remove whatever is no edge",
                  doubt),
        Cause::two_meanings);
  }

  // The names in the other rows, apart from any that repeat the first.
  [[nodiscard]] std::set<std::string> later_names() const {
    std::set<std::string> names;
    for (const EdgeRow& row : rows_) {
      if (row.fields != rows_[0].fields) {
        names.insert(row.ends().begin(), row.ends().end());
      }
    }
    return names;
  }

  // The two columns that the first row heads, if it is a heading. A table of pandas or R starts
  // with a column that numbers its rows, and has no heading.
  [[nodiscard]] std::vector<std::size_t> headed_columns() const {
    constexpr std::array known{"from", "to",   "source", "target", "src",   "dst",     "start",
                               "end",  "head", "tail",   "node1",  "node2", "vertex1", "vertex2"};
    const std::vector<std::string>& first = rows_[0].fields;
    const std::size_t start = first[0].empty() ? 1 : 0;
    const std::set<std::string> later = later_names();
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < first.size(); ++i) {
      std::string word = lower_case(first[i]);
      std::erase_if(word, [](char c) { return c == ' ' || c == '_'; });
      if (std::ranges::count(known, word) != 0) {
        columns.push_back(i);
      }
    }
    if (columns.size() == 2 &&
        (later.contains(first[columns[0]]) || later.contains(first[columns[1]]))) {
      refuse_first("this line may be a heading, or an edge between vertices of those names");
    }
    const bool has_weight = first.size() == start + 3 && lower_case(first.back()) == "weight";
    if (columns.size() == 2 || (first.size() != start + 2 && !has_weight)) {
      return columns.size() == 2 ? columns : std::vector<std::size_t>();
    }
    if (start == 1 || has_weight) {
      return {start, start + 1};
    }
    if (later.empty() || later.contains(first[0]) || later.contains(first[1])) {
      return {};
    }
    const bool has_numbers = is_numeral(first[0]) || is_numeral(first[1]);
    if (const bool is_numbered = std::ranges::all_of(later, is_numeral); is_numbered) {
      return has_numbers ? std::vector<std::size_t>() : std::vector<std::size_t>{0, 1};
    }
    refuse_first("this line may be a heading, or an edge that touches no other");
  }

  // Leaves only the two columns that a heading names.
  bool takes_heading() {
    const std::vector<std::size_t> columns =
        rows_[0].has_attributes ? std::vector<std::size_t>() : headed_columns();
    if (columns.empty()) {
      return false;
    }
    const std::vector<std::string> heading = rows_[0].fields;
    std::erase_if(rows_, [&](const EdgeRow& row) { return row.fields == heading; });
    const auto weight = static_cast<std::size_t>(std::ranges::find(heading, "weight", lower_case) -
                                                 heading.begin());
    // Between spaces or tabs, it cannot be told which cell of a short row is the empty one.
    const bool may_be_short = !is_space(separator_) || columns[1] == 1;
    for (EdgeRow& row : rows_) {
      if (row.fields.size() > heading.size() ||
          (row.fields.size() < heading.size() && !may_be_short)) {
        row.line->refuse("this row does not have the columns of the heading");
      }
      if (weight < row.fields.size() && !row.fields[weight].empty()) {
        row.has_attributes = true;
        require_some_weight(row, row.fields[weight]);
      }
      row.fields.resize(heading.size());
      row.fields = {row.fields[columns[0]], row.fields[columns[1]]};
      std::erase(row.fields, "");
    }
    return true;
  }

  // Many files begin with the number of vertices, and perhaps that of the edges.
  void require_no_counts() const {
    const std::vector<std::string>& first = rows_[0].fields;
    if (first.size() == 1) {
      refuse_first("this line may be a title, a count or a lone vertex");
    }
    if (first.size() == 2 && !rows_[0].has_attributes && rows_.size() > 1 && all_digits(first[0]) &&
        first[1] == std::to_string(rows_.size() - 1) &&
        number_named(first[0]) >= mpq_class(static_cast<unsigned long>(later_names().size()))) {
      refuse_first("this line may be an edge, or the numbers of vertices and edges");
    }
  }

  // A third field is a weight if it cannot be a vertex.
  void require_only_weights() const {
    const bool is_weighted = std::ranges::any_of(rows_, [](const EdgeRow& row) {
      return row.fields.size() == 3 && (!all_digits(row.fields[2]) ||
                                        !(is_numeral(row.fields[0]) || is_numeral(row.fields[1])));
    });
    for (const EdgeRow& row : rows_) {
      if (row.fields.size() > 3 ||
          (row.fields.size() == 3 && !(is_weighted && is_weight(row.fields[2])))) {
        row.line->refuse(
            "more than two fields may be a list of neighbours, a row of a matrix, or an edge with "
            "its weight; give one edge on each line, and a heading such as 'from to weight'",
            Cause::two_meanings);
      }
      if (row.fields.size() == 3) {
        require_some_weight(row, row.fields[2]);
      }
    }
  }

  // Single letters such as a and A are often meant to differ.
  void require_distinct_names() const {
    std::map<std::string, std::string_view> spellings;
    for (const EdgeRow& row : rows_) {
      for (const std::string& name : row.ends()) {
        const std::string word = lower_case(name.substr(0, name.find_last_not_of('.') + 1));
        if (std::ranges::count_if(word, is_letter) > 1 &&
            spellings.try_emplace(word, name).first->second != name) {
          row.line->refuse(
              "a name differs from an earlier one only by its capitals or a full stop, and may be "
              "the same vertex",
              Cause::two_meanings);
        }
      }
    }
  }

  // Unicode has two ways to write an accented letter, and a wide form of each plain one.
  void require_one_spelling() const {
    constexpr std::array<std::pair<char32_t, char32_t>, 4> kinds{
        {{0xC0, 0x24F}, {0x300, 0x36F}, {'0', 'z'}, {0xFF10, 0xFF5A}}};
    std::array<bool, kinds.size()> is_used{};
    for (const EdgeRow& row : rows_) {
      const std::string names = joined(row.ends(), " ");
      for (std::string_view rest = names; !rest.empty();) {
        const char32_t character = take_character(rest);
        for (std::size_t i = 0; i < kinds.size(); ++i) {
          is_used[i] = is_used[i] || (kinds[i].first <= character && character <= kinds[i].second);
        }
      }
      if ((is_used[0] && is_used[1]) || (is_used[2] && is_used[3])) {
        row.line->refuse(
            "the names mix two forms of accented or wide letters, so two that look alike may be "
            "one vertex or two",
            Cause::two_meanings);
      }
    }
  }

  // A name alone may be an edge with another separator, a word that ends the list, a total, or a
  // neighbour in the multiline form of networkx.
  void require_lone_vertex(const EdgeRow& row, bool is_numbered) const {
    const std::string& name = row.fields[0];
    const bool has_cell = separator_ != ' ' && row.line->text.ends_with(separator_);
    bool has_separator = false;
    for_each_outer(name, [&](std::size_t i) {
      has_separator = has_separator || made_of(name.substr(i, 1), " ,;-");
    });
    if (row.has_attributes || (has_separator && !has_cell) || (is_numbered && !all_digits(name))) {
      row.line->refuse(
          "this line is no edge like the others, and may not be meant as a lone vertex",
          Cause::two_meanings);
    }
  }

  char separator_;
  std::vector<EdgeRow> rows_;
  Lease memory_;
};

}  // namespace

void GraphLine::refuse(std::string_view problem, Cause cause) const {
  throw InputError({cause, formatted("line {}: {}", number, problem), number});
}

std::vector<std::string> GraphLine::words() const {
  std::string parted = text;
  for_each_outer(text, [&](std::size_t i) { parted[i] = is_space(text[i]) ? '\n' : text[i]; });
  std::vector<std::string> all = fields_of(parted, '\n');
  std::erase(all, "");
  return all;
}

SimpleGraph edge_list_graph(std::span<const GraphLine> lines) {
  const auto is_edge_of_dimacs = [](const GraphLine& line) {
    return line.text.starts_with("e ") && line.words().size() == 3;
  };
  if (std::ranges::all_of(lines, is_edge_of_dimacs)) {
    lines.front().refuse("this looks like DIMACS, but it has no line such as 'p edge 4 3'",
                         Cause::two_meanings);
  }
  return EdgeList(lines).graph();
}

}  // namespace cgtseq
