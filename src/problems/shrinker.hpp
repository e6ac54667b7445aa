#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"

namespace gridjudge {

/// Proposes cases to try in place of one that a program fails. Each `text` is one valid case, and
/// what comes back is in the statement's exact layout.
class Shrinker {
 public:
  virtual ~Shrinker() = default;

  /// Cases like `text` with something left out or made plainer, the boldest first. The caller
  /// drops those that turn out to be invalid or no smaller.
  virtual std::vector<std::string> simplifications(std::string_view text) const = 0;

  /// `text` with a small random change and no more tokens. It may be invalid.
  virtual std::string variation(std::string_view text, Random& random) const = 0;

  /// A fresh valid case near the smallest sizes, in which something happens.
  virtual std::string small_case(Random& random) const = 0;
};

/// A Shrinker made of functions on a problem's own Case.
template <class Case>
class CaseShrinker final : public Shrinker {
 public:
  struct Steps {
    Case (*parse)(std::string_view);
    std::vector<Case> (*simplify)(const Case&);
    void (*vary)(Random&, Case&);
    Case (*draw_small)(Random&);
  };

  explicit CaseShrinker(Steps steps) : steps_(steps) {}

  std::vector<std::string> simplifications(std::string_view text) const override {
    std::vector<std::string> texts;
    for (const Case& game : steps_.simplify(steps_.parse(text))) texts.push_back(text_of(game));
    return texts;
  }

  std::string variation(std::string_view text, Random& random) const override {
    Case game = steps_.parse(text);
    do {
      steps_.vary(random, game);
    } while (random.percent(40));
    return text_of(game);
  }

  std::string small_case(Random& random) const override {
    return text_of(steps_.draw_small(random));
  }

 private:
  static std::string text_of(const Case& game) {
    std::string text;
    append_text(game, text);
    return text;
  }

  Steps steps_;
};

}  // namespace gridjudge
