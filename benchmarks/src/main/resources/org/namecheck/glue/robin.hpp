// The C++ starter's map.hpp for tsl::robin_map, or without a release for std::unordered_map.
#ifdef RELEASE
#include <tsl/robin_map.h>
#define MAP tsl::robin_map
#else
#include <unordered_map>
#define MAP std::unordered_map
#endif
// A walk that erases may meet an entry twice, which is not the bug that is sought.
#define FLAGS R"("delete_in_walk":false)"
