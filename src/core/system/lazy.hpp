#pragma once

#include <functional>
#include <optional>

#include "core/system/parallel.hpp"

namespace gridjudge {

/// A value that is made when it is first wanted. If making it involves parallel work, other threads
/// that want the value help with that work while they wait.
template <class Value>
class Lazy {
 public:
  explicit Lazy(std::function<Value()> make) : make_(std::move(make)) {}
  Lazy(const Lazy&) = delete;

  const Value& operator*() const {
    call_once_([this] { value_.emplace(make_()); });
    return *value_;
  }
  const Value* operator->() const { return &**this; }

 private:
  std::function<Value()> make_;
  std::function<void(const std::function<void()>&)> call_once_ = make_call_once();
  mutable std::optional<Value> value_;
};

}  // namespace gridjudge
