#include "source/fingerprint.hpp"

#include <gtest/gtest.h>

namespace gridjudge::testing {
namespace {

struct TwoSources {
  std::string name;
  std::string one;
  std::string other;

  std::pair<std::uint64_t, std::uint64_t> fingerprints() const {
    static const Languages languages;
    static const Language unknown;
    const Language* const known = languages.for_file(name);
    const Language* const language = known != nullptr ? known : &unknown;
    return {fingerprint_of({language, {{name, one}}}), fingerprint_of({language, {{name, other}}})};
  }
};

TEST(Fingerprints, DifferWhereWhiteSpaceHasAMeaning) {
  for (const TwoSources& sources : std::vector<TwoSources>{
           {"a.py", "for x in y:\n  f(x)\n  g()\n", "for x in y:\n  f(x)\ng()\n"},
           {"a.py", "if x:\n    f()\n  g()\n", "if x:\n    f()\ng()\n"},
           {"a.py", "if x:\n\tf()\n        g()\n", "if x:\n\tf()\n\tg()\n"},
           {"a.py", " f()\n", "f()\n"},
           {"a.py", "x = f\n(1)\n", "x = f(1)\n"},
           {"a.py", "x =\u00A01\n", "x = 1\n"},
           {"a.js", "return\nx", "return x"},
           {"a.js", "console.log(` *\n***`)", "console.log(`*\n***`)"},
           {"a.js", "f(`http://a`)", "f(`http://b`)"},
           {"a.js", "s.split(/ +/)", "s.split(/+/)"},
           {"a.go", "func f()\n{}", "func f() {}"},
           {"a.kt", "val x = a\n- b", "val x = a - b"},
           {"a.swift", "let x = a -b", "let x = a - b"},
           {"a.c", "int x = a++ + b;", "int x = a + ++b;"},
           {"a.c", "#define N 1\n+ 2", "#define N 1 + 2\n"},
           {"a.c", "#define F(x) x", "#define F (x) x"},
           {"a.cpp", "puts(R\"(\n *\n)\");", "puts(R\"(\n*\n)\");"},
           {"a.java", "if (a = = b);", "if (a == b);"},
           {"a.unknown", "main = do\n  f\n  g", "main = do\n  f\n   g"},
           {"a.unknown", "print(7 // 2)", "print(7 // 3)"}}) {
    const auto [one, other] = sources.fingerprints();
    EXPECT_NE(one, other) << sources.one;
  }
}

TEST(Fingerprints, AreEqualWhereItHasNone) {
  for (const TwoSources& sources :
       std::vector<TwoSources>{{"a.py", "if x:\n  if y:\n    f()\ng()",
                                "if x:\r\n\tif y:\r\n\r\n\t\tf() # a\r\n # b\r\ng( )\r\n"},
                               {"a.py", "f(1, 2)", "f(1,\n      2\n)"},
                               {"a.py", "x = 1 + \\\n  2", "x = 1 + \\\n        2"},
                               {"a.js", "f(1, 2);g()", "// a\nf(1,\n  2);\n\n  g()\n"},
                               {"a.cpp", "#include<set>\nint main(){x=-1;}",
                                "#include <set>\n\nint main()\n{\n  x = -1; /* a\n*/\n}\n"},
                               {"a.java", "class A{int x;}", "class A\n{\n  int x;\n}\n"},
                               {"a.unknown", "main = f\n", "main = f\r\n\r\n"}}) {
    const auto [one, other] = sources.fingerprints();
    EXPECT_EQ(one, other) << sources.one;
  }
}

}  // namespace
}  // namespace gridjudge::testing
