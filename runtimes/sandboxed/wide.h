// Gives 64 bits to the sizes and distances that have them on a judge, and only 32 in WebAssembly.
#pragma once

#include <__iterator/wrap_iter.h>
#include <type_traits>

// `src/tester/harness/wide.rs` puts this around a container's size.
template <class T> constexpr T knightfold_wide(T size) { return size; }
constexpr unsigned long long knightfold_wide(unsigned long size) { return size; }

// The distance within a vector of numbers, as in `coins.end() - found`. It is a closer match than the library's own
// operator. The library does not find it, since neither operand comes from the global namespace.
template <class A, class B>
    requires std::is_arithmetic_v<A>
constexpr long long operator-(const std::__wrap_iter<A *> &to, const std::__wrap_iter<B *> &from) {
    return std::to_address(to) - std::to_address(from);
}
