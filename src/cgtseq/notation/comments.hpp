// The comments of files and of standard input, which start at a #.
#pragma once

#include <string>

#include "cgtseq/notation/grammar.hpp"

namespace cgtseq {

/// Replaces each comment by spaces. A # starts none in a board or a text, where it is a square, or
/// where it gives the length of a list.
void blank_out_comments(std::string& text, Vocabulary vocabulary);

}  // namespace cgtseq
