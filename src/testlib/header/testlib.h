#pragma once

// gridjudge's own implementation of the interface of testlib, for validators, checkers and
// generators that come without a copy of it. The global names are testlib's, so the linter's rules
// for names are switched off around them. All else is in gridjudge::testlib.

#define _TESTLIB_H_  // NOLINT(bugprone-reserved-identifier)

// testlib hides the C library's random(), so programs use that name for things of their own.
#define random testlib_hidden_random
#include <stdlib.h>

#include <algorithm>
#include <cstdlib>
#undef random

// Programs count on testlib for all of these.
#include <fcntl.h>
#include <stdarg.h>
#include <unistd.h>

#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "checks.h"
#include "println.h"
#include "roles.h"
