#include "questions.hpp"

#include <sstream>

#include "formatted.hpp"

namespace cgtseq::web {

std::string shortened(std::string text, std::size_t longest) {
  if (text.size() <= longest) {
    return text;
  }
  return formatted("{}…{} ({} characters)", text.substr(0, longest / 2),
                   text.substr(text.size() - (longest / 4)), text.size());
}

Sink into(std::string& text) {
  return [&text](std::string_view piece) {
    if (text.append(piece).size() > 100'000'000) {
      throw LimitError("the page makes files of up to 100 MB; the command line has no limit");
    }
  };
}

Json unless_too_hard(const std::function<Json()>& find) try {
  return find();
} catch (const LimitError&) {
  return nullptr;
}

std::string with_remedy(const Finding& finding) {
  switch (finding.cause) {
    case Cause::too_high_to_plot:
      return finding.text + "; choose “Logarithmic”, or a shorter range";
    case Cause::file_names_nothing:
    case Cause::file_names_stranger:
      return finding.text + "; or type an A-number or a formula in “Verify it against”";
    case Cause::system:
      return "the page cannot open a file by its name; paste what the file holds in place of the @ "
             "and the name. In Games, you can also drop in a file that holds a graph";
    default:
      return finding.text;
  }
}

std::string with_rules(const Question& question) {
  const auto read = [](const std::string& definitions) {
    std::istringstream stream(definitions);
    return trim(definitions).empty() ? Rules() : Rules(Input(stream, "the rules"));
  };
  return from_field(question, "rules", read).before(question.text("text"));
}

Json advice_json(const std::optional<Advice>& advice) {
  if (!advice) {
    return nullptr;
  }
  const Result unless_won = advice->draws ? Result::draw : Result::loss;
  const Result result = advice->wins == true ? Result::win : unless_won;
  return {{"move", advice->move}, {"result", advice->wins ? result_verb(result) : "unknown"}};
}

Range range_in(const Question& question, const char* field, unsigned offset) {
  return from_field(question, field,
                    [offset](const std::string& text) { return parse_range(text, offset); });
}

}  // namespace cgtseq::web
