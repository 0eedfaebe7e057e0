// To erase one entry leaves the other, so "1 1" is right. robin-map 1.2.1 and 1.4.0 print "1 0" (Tessil/robin-map pull 92).
#include <iostream>
#include <tsl/robin_map.h>

int main() {
    tsl::robin_map<long, long> table;
    table[3] = 1;
    table[7] = 2;
    table.erase(table.find(3), std::next(table.find(3)));
    std::cout << table.size() << " " << table.count(7) << "\n";
}
