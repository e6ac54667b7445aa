#pragma once

namespace gridjudge {

class Shrinker {
 public:
  virtual ~Shrinker() = default;
};

}  // namespace gridjudge
