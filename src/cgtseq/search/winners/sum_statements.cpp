// How a SumWalker writes its facts to a Journal, and reads them back.
#include "cgtseq/search/expander.hpp"
#include "cgtseq/search/winners/statements.hpp"
#include "cgtseq/search/winners/sum_walker.hpp"
#include "cgtseq/text/text.hpp"

namespace cgtseq {
namespace {

std::string_view ending_of(Side winner, Side starter) {
  if (winner == Side::left) {
    return starter == winner ? " is won by Left going first" : " is won by Left going second";
  }
  return starter == winner ? " is won by Right going first" : " is won by Right going second";
}

}  // namespace

// A statement is such as "PART + -PART + VALUE is won by Left going first".
bool SumWalker::state(std::size_t first_member, const Move& move, Side mover, Facts facts,
                      std::string& text, std::size_t most) {
  for (const std::uint32_t member : std::span(members_).subspan(first_member)) {
    if (!write_part(member, text)) {
      return false;
    }
    text += " + ";
  }
  const Verdict verdict = verdict_on(move, facts);
  if (verdict == Verdict::open || !append_form(values_.engine(), move.value, text, most)) {
    return false;
  }
  text += ending_of(verdict == Verdict::wins ? mover : opposite(mover), opposite(mover));
  return true;
}

Walker::Lesson SumWalker::lesson_in(std::string_view statement) {
  std::string_view word = take_word(statement);
  for (; consume(statement, "+ "); word = take_word(statement)) {
    if (!push_written(word)) {
      return {};
    }
  }
  // The search that wrote the line had not valued these members, and so this one will hardly have.
  for (std::size_t i = 0; i < parts().size(); ++i) {
    Part::Kind& kind = parts()[i].kind;
    kind = kind == Part::Kind::unjudged ? Part::Kind::large : kind;
  }
  read_values_.resize(1 << 14);
  const Fingerprint text_key = detail::plain_fingerprint(word);
  auto& [known_key, value] = read_values_[text_key.low % read_values_.size()];
  if (known_key != text_key) {
    const GameId form = take_form(values_.engine(), word);
    value = word.empty() ? form : no_game;
    known_key = text_key;
  }
  for (const Side starter : both_sides) {
    for (const Side winner : both_sides) {
      Move move{.value = value,
                .member = none,
                .first = 0,
                .end = static_cast<std::uint32_t>(parts().size())};
      if (statement == ending_of(winner, starter).substr(1) && value != no_game &&
          judge({}, move, opposite(starter)) == Verdict::open) {
        return {move.key, winner == starter ? wins_from(move.level) : loses_up_to(move.level)};
      }
    }
  }
  return {};
}

}  // namespace cgtseq
