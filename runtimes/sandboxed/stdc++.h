// Stands for GCC's bits/stdc++.h, which Clang's library lacks: the headers that solutions use, and GCC's own names.
#ifndef KNIGHTFOLD_ALL_HEADERS
#define KNIGHTFOLD_ALL_HEADERS

#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <chrono>
#include <complex>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// The library has its own `std::__gcd`, which refuses signed numbers.
#define __gcd gcd

namespace std {
constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
} // namespace std

#endif
