#include <cstdio>
#include <cstdlib>

#include "core/text/encoding.hpp"
#include "native/parser_rules.hpp"
#include "native/registry.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text = gridjudge::decode_text({data, data + size});
  for (const gridjudge::Problem& problem : gridjudge::tuned_problems()) {
    const std::string broken = gridjudge::testing::broken_parser_rule(problem, text);
    if (broken.empty()) continue;
    std::fprintf(stderr, "%s\n", broken.c_str());
    std::abort();
  }
  return 0;
}
