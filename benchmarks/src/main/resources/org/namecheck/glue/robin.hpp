// The C++ starter's map.hpp for tsl::robin_map, or without a release for std::unordered_map.
#ifdef RELEASE
#include <tsl/robin_map.h>
#define MAP tsl::robin_map
#else
#include <unordered_map>
#define MAP std::unordered_map
#endif
