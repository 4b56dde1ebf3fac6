#include "cgtseq/notation/comments.hpp"

#include <algorithm>

#include "cgtseq/notation/names.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

bool is_at_heading(std::string_view text) {
  Scanner scanner(text);
  return take_heading(scanner).has_value();
}

class CommentFinder {
 public:
  CommentFinder(std::string_view text, Vocabulary vocabulary)
      : scanner_(text), vocabulary_(vocabulary), variables_(variables_in(text)) {}

  /// The next comment. It is empty if there are no more.
  std::string_view next() {
    for (scanner_.skip_space(); !scanner_.rest().empty(); scanner_.skip_space()) {
      const std::size_t at = scanner_.offset();
      if (scanner_.peek() == '#' && (at == 0 || is_space(scanner_.text()[at - 1]))) {
        std::string_view rest = scanner_.rest();
        if (const std::string_view line = take_line(rest); !takes_length(line.substr(1))) {
          scanner_.advance(line.size());
          return line;
        }
      }
      pass_token();
      before_ = trim(scanner_.text_between(at - std::min<std::size_t>(at, 1), scanner_.offset()));
    }
    return {};
  }

 private:
  void pass_token() {
    if (const std::optional<Expression::Defined> heading = take_heading(scanner_)) {
      defined_.insert(heading->name);
      return;
    }
    const std::string_view rest = scanner_.rest();
    const std::string_view name = take_name(scanner_);
    if (name.empty()) {
      const std::size_t end = rest[0] == '"' ? rest.find_first_of("\"\r\n", 1) : 0;
      scanner_.advance(end < rest.size() && rest[end] == '"' ? end + 1 : 1);
    } else if (scanner_.accept("(") && !defined_.contains(name)) {
      const ArgumentSyntax syntax = vocabulary_(name);
      const bool is_board =
          syntax == ArgumentSyntax::board || syntax == ArgumentSyntax::sized_board;
      scanner_.advance(is_board ? scanner_.rest_of_call().size() : 0);
    }
  }

  // Whether the # stands where an operand may, and before what can be a list. With a space after
  // it, a name that is followed by another word starts a sentence.
  [[nodiscard]] bool takes_length(std::string_view after) const {
    const bool wants_operand =
        before_.empty() ? after.starts_with('[') || after.starts_with('(')
                        : before_.ends_with("..") ||
                              made_of(before_.substr(before_.size() - 1), "([{,;:+-*/^%\\<>=!&|");
    const std::size_t start = std::min(after.find_first_not_of(" \t(["), after.size());
    const bool has_bracket = after.find('[') < start;
    const std::string_view name = leading_name(after.substr(start));
    const std::string_view rest = after.substr(start + name.size());
    const bool is_set_apart = !after.empty() && is_space(after[0]);
    if (!wants_operand || name.empty()) {
      return wants_operand && (has_bracket || after.starts_with('"'));
    }
    if (rest.starts_with('(')) {
      return has_bracket || name == "if" || (!is_set_apart && !is_at_heading(after));
    }
    return variables_.contains(name) &&
           !(is_set_apart && (before_.ends_with(';') || !leading_name(trim(rest)).empty()));
  }

  Scanner scanner_;
  Vocabulary vocabulary_;
  std::set<std::string_view> variables_;
  std::set<std::string_view> defined_;
  /// This ends with the last character that is neither space nor comment.
  std::string_view before_;
};

}  // namespace

void blank_out_comments(std::string& text, Vocabulary vocabulary) {
  if (text.find('#') == std::string::npos) {
    return;
  }
  std::vector<std::string_view> comments;
  for (CommentFinder finder(text, vocabulary); !comments.emplace_back(finder.next()).empty();) {
  }
  comments.pop_back();
  for (const std::string_view comment : comments) {
    std::fill_n(text.begin() + (comment.data() - text.data()), comment.size(), ' ');
  }
}

}  // namespace cgtseq
