// The class template to check. Put your header and your template in place of these.
#include <unordered_map>
#define MAP std::unordered_map
