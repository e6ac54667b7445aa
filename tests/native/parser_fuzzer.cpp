#include <cstdio>
#include <cstdlib>

#include "core/text/encoding.hpp"
#include "native/parser_rules.hpp"
#include "native/registry.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text = gridjudge::decode_text({data, data + size});
  for (const gridjudge::NativeParts& native : gridjudge::all_native_parts()) {
    const std::string broken =
        gridjudge::testing::broken_parser_rule(*native.parts.batch_solver, text);
    if (broken.empty()) continue;
    std::fprintf(stderr, "%s\n", broken.c_str());
    std::abort();
  }
  return 0;
}
