#pragma once

#include <gmock/gmock.h>

#include "cgtseq/error.hpp"

/// The expression throws this exception, and the message holds the text.
#define EXPECT_REFUSED(expression, Exception, text)   \
  EXPECT_THAT([&] { static_cast<void>(expression); }, \
              ::testing::ThrowsMessage<Exception>(::testing::HasSubstr(text)))
