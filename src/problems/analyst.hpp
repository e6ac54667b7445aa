#pragma once

namespace gridjudge {

class Analyst {
 public:
  virtual ~Analyst() = default;
};

}  // namespace gridjudge
