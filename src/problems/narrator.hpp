#pragma once

namespace gridjudge {

class Narrator {
 public:
  virtual ~Narrator() = default;
};

}  // namespace gridjudge
