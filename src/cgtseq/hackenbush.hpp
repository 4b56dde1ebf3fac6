// Everything that a Hackenbush program needs: positions, their solver, and Games for their values.
#pragma once

#include "cgtseq/games.hpp"
#include "cgtseq/rulesets/hackenbush/position.hpp"
