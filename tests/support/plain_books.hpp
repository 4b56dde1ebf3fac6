// The games of the books, played from their rules. Each text is the one that cgtseq prints.
#pragma once

#include <vector>

#include "plain_play.hpp"

namespace cgtseq::plain {

std::string random_letters(test::Random& random, const std::string& letters, std::size_t count);

/// A small random position of each ruleset that ships as a definition.
std::vector<Term> position_of_each_book_game(test::Random& random);

}  // namespace cgtseq::plain
