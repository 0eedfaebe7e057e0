// The class template to check. Put your header and your template in place of these.
#include <unordered_map>
#define MAP std::unordered_map

// Its flags, as fields of a JSON object.
#define FLAGS R"("delete_in_walk":true,"insertion_order":false)"
