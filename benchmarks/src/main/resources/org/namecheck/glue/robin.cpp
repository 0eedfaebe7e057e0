// An adapter for tsl::robin_map, or without its headers for std::unordered_map.
#include <map>
#include <set>
#include <string>
#include <unordered_map>
extern "C" {
#include "wire.h"
}
#ifdef RELEASE
#include <tsl/robin_map.h>
using Table = tsl::robin_map<long long, long long>;
#else
using Table = std::unordered_map<long long, long long>;
#endif

static std::map<std::string, Table> tables;

// Erases each run of the keys that a walk meets as one range.
static void erase_runs(Table &table, std::set<long long> keys) {
    for (auto first = table.begin(), last = first; first != table.end(); last = first) {
        while (last != table.end() && keys.erase(last->first)) ++last;
        first = first == last ? std::next(first) : table.erase(first, last);
    }
}

static void init(wire_value *args) { tables[args->text] = Table(), wire_reply_null(); }
static void insert(wire_value *args) {
    wire_reply_bool(!tables[args->text].insert_or_assign(args->next->integer, args->next->next->integer).second);
}
static void lookup(wire_value *args) {
    auto found = tables[args->text].find(args->next->integer);
    found == tables[args->text].end() ? wire_reply_null() : wire_reply_int(found->second);
}
static void delete_all(wire_value *args) {
    std::set<long long> keys;
    for (wire_value *key = args->next->first; key; key = key->next) keys.insert(key->integer);
    erase_runs(tables[args->text], keys), wire_reply_null();
}

int main() {
    wire_operation operations[] = {
        {"init_numtable", init}, {"insert", insert}, {"lookup", lookup}, {"delete_all", delete_all}, {}};
    wire_component table = {"table", operations, "\"profiles\":[]", nullptr, [] { tables.clear(); }};
    const wire_component *components[] = {&table, nullptr};
    return wire_serve("robin_map", "", components);
}
