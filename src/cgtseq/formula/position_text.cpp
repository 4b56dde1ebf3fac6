#include "cgtseq/formula/position_text.hpp"

#include <map>

#include "cgtseq/files/state_lines.hpp"
#include "cgtseq/formula/positions.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/search/expander.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

// Outside quotes, each run of blanks and comments becomes one space.
std::string without_comments(std::string_view text) {
  std::string plain;
  for (bool is_quoted = false; !text.empty();) {
    if (is_quoted || (!is_space(text[0]) && !text.starts_with("\\\\"))) {
      is_quoted = is_quoted != (text[0] == '"');
      plain += text[0];
    } else if (!plain.ends_with(' ')) {
      plain += ' ';
    }
    if (!is_quoted && text.starts_with("\\\\")) {
      take_line(text);
    } else {
      text.remove_prefix(1);
    }
  }
  return std::string(trim(plain));
}

// A file is named as in graph(@FILE). The text must have no comments.
bool may_name_file(std::string_view text) {
  return text.find("(@") != std::string_view::npos || text.find("( @") != std::string_view::npos;
}

// A name may be written on to a number or a star, so only its end is sure to show.
bool may_mention(std::string_view text, std::string_view name) {
  for (std::size_t at = text.find(name); at != std::string_view::npos;
       at = text.find(name, at + 1)) {
    if (leading_name(text.substr(at)) == name) {
      return true;
    }
  }
  return false;
}

// The text of a definition and of all that it may use, in the order of their names.
std::string text_of_rules(const Expression& expression, std::string_view name) {
  std::map<std::string_view, std::string> used;
  for (std::vector pending{name}; !pending.empty();) {
    const std::string_view text = pending.back();
    pending.pop_back();
    for (const Expression::Defined& function : expression.functions) {
      if (!used.contains(function.name) && may_mention(text, function.name)) {
        pending.push_back(used[function.name] = without_comments(expression.text.substr(
                              function.begin, function.end - function.begin)));
      }
    }
  }
  std::string rules;
  for (const auto& [own_name, text] : used) {
    rules.append(text).push_back(';');
  }
  return rules;
}

bool append_values(std::span<const Value> values, std::string& text) {
  descend();
  std::string_view comma;
  for (const Value& value : values) {
    text += std::exchange(comma, ",");
    if (value.is_word()) {
      text += std::to_string(value.as_word());
    } else if (const std::optional<std::string> letters = unquoted(value)) {
      text.append("\"").append(*letters).push_back('"');
    } else if (text += '['; value.is_list() && append_values(value.parts(), text)) {
      text += ']';
    } else {
      return false;
    }
  }
  return true;
}

// Takes the values and the bracket after them.
std::optional<std::vector<Value>> take_values(std::string_view& text, std::string_view bracket) {
  descend();
  std::vector<Value> values;
  while (!consume(text, bracket)) {
    if (!values.empty() && !consume(text, ",")) {
      return std::nullopt;
    }
    if (const std::size_t end = text.find('"', 1);
        text.starts_with('"') && end != std::string_view::npos) {
      values.push_back(Value::of_quoted(text.substr(1, end - 1)));
      text.remove_prefix(end + 1);
    } else if (consume(text, "[")) {
      std::optional<std::vector<Value>> list = take_values(text, "]");
      if (!list) {
        return std::nullopt;
      }
      values.emplace_back(std::move(*list));
    } else {
      const Word sign = consume(text, "-") ? -1 : 1;
      const std::optional<std::uint64_t> size = take_count(text);
      if (!size || *size >= bit(62)) {
        return std::nullopt;
      }
      values.emplace_back(sign * static_cast<Word>(*size));
    }
  }
  return values;
}

}  // namespace

PositionText::PositionText(const Formula& formula)
    : formula_(formula), tags_(formula.definitions.size()) {
  for (std::size_t i = 0; i < tags_.size(); ++i) {
    const Formula::Defined& definition = formula.definitions[i];
    if (!definition.is_ruleset || !definition.body || definition.name.empty()) {
      continue;
    }
    if (formula.is_shipped && i % 2 == 0) {
      tags_[i].emplace();
    } else if (const std::string rules = text_of_rules(*formula.expression, definition.name);
               !may_name_file(rules)) {
      // In the second use of a definition, its heaps are games and not nim-values.
      append_hash(i % 2 == 0 ? rules : rules + ";", tags_[i].emplace("@"));
    }
  }
}

// The text is read back, so that no position is written as one that differs in any way.
bool PositionText::write(const Value& position, std::string& text) const {
  const std::uint32_t number = definition_of(position);
  const std::optional<std::string>& tag = tags_[number];
  const std::size_t start = text.size();
  text.append(formula_.definitions[number].name).push_back('(');
  if (!tag || !append_values(arguments_of(position, formula_), text)) {
    return false;
  }
  text.append(")").append(*tag);
  const std::string_view written = std::string_view(text).substr(start);
  return std::ranges::none_of(written, is_line_end) && read(written) == position;
}

std::optional<Value> PositionText::read(std::string_view text) const {
  const std::string_view name = leading_name(text);
  for (std::uint32_t i = 0; i < tags_.size(); ++i) {
    const std::optional<std::string>& tag = tags_[i];
    if (tag && formula_.definitions[i].name == name && text.ends_with(*tag)) {
      text.remove_prefix(name.size());
      const std::optional<std::vector<Value>> arguments =
          consume(text, "(") ? take_values(text, ")") : std::nullopt;
      return arguments && text == *tag && arguments->size() == formula_.definitions[i].arity
                 ? std::optional(packed_position(i, *arguments))
                 : std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<Fingerprint> identity_of(const Formula& formula, bool is_impartial) {
  const std::string text = without_comments(formula.expression->text);
  if (may_name_file(text)) {
    return std::nullopt;
  }
  Fingerprint identity =
      detail::plain_fingerprint(text).with(formula.is_game ? 1 : 0).with(is_impartial ? 1 : 0);
  for (const Formula::Defined& definition : formula.definitions) {
    const std::string_view body = definition.body ? formula.nodes[*definition.body].text : "";
    identity = identity.with(definition.arity).with(body.size());
  }
  return identity;
}

}  // namespace cgtseq
