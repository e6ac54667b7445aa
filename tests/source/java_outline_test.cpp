#include "source/java_outline.hpp"

#include <gtest/gtest.h>

namespace gridjudge::testing {
namespace {

TEST(JavaOutline, FindsTheClassWithMain) {
  const auto main_of = [](const std::string& before, const std::string& after) {
    return outline_java(before + " public static void main(String[] a) { } " + after).main_class;
  };
  EXPECT_EQ(main_of("class Cell { int[] a = {1}; } class 뱀 {", "}"), "뱀");
  EXPECT_EQ(main_of("package a . b; import x.y; interface I {", "}"), "a.b.I");
  EXPECT_EQ(main_of("class A { static class B {", "} }"), "A$B");
  EXPECT_EQ(main_of("class A { static class B {} char c = '{'; String s = \"\\\"{\";", "}"), "A");
  EXPECT_EQ(main_of("/* class X { */ // class Y {\n @Tag({1}) class A {", "}"), "A");
  EXPECT_EQ(main_of("class T { static void main(String[] a) {} } class Main {", "}"), "Main");
  EXPECT_EQ(outline_java("class A { public class B {} } public final class C {}").public_type, "C");
}

}  // namespace
}  // namespace gridjudge::testing
