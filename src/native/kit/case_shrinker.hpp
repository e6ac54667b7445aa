#pragma once

#include "native/kit/case_text.hpp"
#include "problem/shrinker.hpp"

namespace gridjudge {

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

  std::vector<std::function<std::string()>> simplifications(std::string_view text) const override {
    std::vector<std::function<std::string()>> texts;
    for (Case& game : steps_.simplify(steps_.parse(text)))
      texts.emplace_back([game = std::move(game)] { return text_of(game); });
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
  Steps steps_;
};

}  // namespace gridjudge
