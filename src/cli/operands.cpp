#include "operands.hpp"

#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "items.hpp"

namespace cgtseq::cli {

std::optional<unsigned> offset_of(const Arguments& arguments) {
  if (!arguments.has("--offset")) {
    return std::nullopt;
  }
  const std::string offset = arguments.text("--offset");
  if (!all_digits(offset) || offset.size() > 9) {
    throw InputError(
        formatted("--offset takes a whole number from 0 to 999999999, not '{}'", excerpt(offset)));
  }
  return static_cast<unsigned>(std::stoul(offset));
}

void with_formula(const Arguments& arguments, std::string_view name,
                  const std::function<void(const std::string&)>& use) {
  const Rules rules = rules_of(arguments);
  const std::string word = arguments.text(name);
  if (!word.starts_with('@')) {
    use(rules.before(word));
    return;
  }
  const std::string path = word.substr(1);
  at_place(one_line(display_name(path)), [&] { use(rules.before(read_item(path))); });
}

Sequence sequence_of(const Arguments& arguments, std::string_view name) {
  const std::optional<unsigned> offset = offset_of(arguments);
  std::optional<Sequence> sequence;
  with_formula(arguments, name, [&](const std::string& text) {
    sequence = offset ? Sequence(text, *offset) : Sequence(text);
  });
  return std::move(sequence).value();
}

std::optional<Range> range_of(const Arguments& arguments, const Sequence& sequence) {
  if (!arguments.has("RANGE")) {
    return std::nullopt;
  }
  return parse_range(arguments.text("RANGE"), sequence.info().offset);
}

Form form_of(const Arguments& arguments) {
  static const std::map<std::string, Form> forms{{"auto", Form::automatic},
                                                 {"dec", Form::decimal},
                                                 {"hex", Form::hex},
                                                 {"powers", Form::powers}};
  return forms.at(arguments.text("--as"));
}

Table table_of(const Arguments& arguments, std::string_view name, bool has_k) {
  std::optional<Table> table;
  with_formula(arguments, name, [&](const std::string& text) {
    table.emplace(text,
                  Table::Options{has_k, arguments.has("--outcome"), convention_of(arguments)});
  });
  return std::move(table).value();
}

}  // namespace cgtseq::cli
