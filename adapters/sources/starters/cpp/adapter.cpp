// A Namecheck adapter for any class with the interface of std::unordered_map. map.hpp names the class.
#include <set>
#include <stdexcept>
#include <string_view>

#include "calls.hpp"

// Offers an operation only if the map has that member.
#define IF_HAS(...) requires requires { c.map.__VA_ARGS__; }

constexpr auto any_entry = [](const auto &) { return true; };

template <class Map> void init(wire_value *args) {
    wire_value *size = wire_item(args, 1);
    Map map = size->type == WIRE_NULL ? Map() : Map(static_cast<std::size_t>(size->integer));
    tables<Map>.emplace(args->text, Table<Map>{std::move(map), 0});
    wire_reply_null();
}

static void init_table(wire_value *args) {
    Hash hash{wire_item(args, 3)->integer, wire_item(args, 4)->integer};
    KeyMap map(static_cast<std::size_t>(wire_item(args, 1)->integer), hash);
    tables<KeyMap>.emplace(args->text, Table<KeyMap>{std::move(map), wire_item(args, 2)->integer});
    wire_reply_null();
}

// Finishes an insert that was begun by a member that never overwrites.
static bool overwrite_unless(bool added, auto c) {
    if (!added) c.map[c.key()] = c.value();
    return !added;
}

// Overwrites the values that a range insert or a merge would leave as they are.
static void overwrite_shared(auto &map, const auto &entries) {
    for (const auto &entry : entries)
        if (map.count(entry.first)) map[entry.first] = entry.second;
}

// In some maps erase returns nothing, and leaves the other iterators valid.
static auto erase_and_advance(auto &map, auto position) {
    if constexpr (std::is_void_v<decltype(map.erase(position))>) {
        map.erase(position++);
        return position;
    } else {
        return map.erase(position);
    }
}

template <class C> auto walk(C c) {
    std::map<typename C::Plain, std::string_view> plan;
    for (wire_value *step = c.argument(1)->first; step; step = step->next)
        plan.emplace(plain(c.key(step->first)), step->first->next->text);
    std::vector<typename C::Entry> visits;
    for (auto position = c.map.begin(); position != c.map.end();) {
        visits.emplace_back(plain(position->first), position->second);
        auto step = plan.find(visits.back().first);
        if (step == plan.end()) ++position;
        else if (step->second == "stop") break;
        else position = erase_and_advance(c.map, position);
    }
    return visits;
}

// Of the listed keys those that are there, as they are stored.
template <class C> auto stored_keys(C c) {
    std::set<typename C::Plain> stored;
    for (const auto &key : c.keys())
        if (auto entry = c.entry_at(c.map.find(key))) stored.insert(entry->first);
    return stored;
}

// Erases each run of listed keys that a walk meets as one range.
static void erase_runs(auto c) {
    auto doomed = stored_keys(c);
    for (auto first = c.map.begin(); first != c.map.end();) {
        auto last = first;
        while (last != c.map.end() && doomed.erase(plain(last->first))) ++last;
        if (first == last) ++first;
        else first = c.map.erase(first, last);
    }
}

// A variant is "operation:name", and stands next to that operation's others. Those of tidy must change no answer.
static const wire_operation operations[] = {
    {"init_numtable", init<NumberMap>},
    {"init_strtable", init<StringMap>},
    {"init_table", init_table},
    operation("free", []<class C>(C c) { tables<typename C::Map>.erase(c.args->text); }),
    operation("copy", [](auto c) { c.keep(c.argument(1)->text, c.read_only()); }),

    operation("insert", [](auto c) {
        auto size = c.map.size();
        c.map[c.key()] = c.value();
        return c.map.size() == size;
    }),
    operation("insert:insert", [](auto c) { return overwrite_unless(c.map.insert({c.key(), c.value()}).second, c); }),
    operation("insert:emplace", [](auto c) IF_HAS(emplace(c.key(), c.value())) {
        return overwrite_unless(c.map.emplace(c.key(), c.value()).second, c);
    }),
    operation("insert:try_emplace", [](auto c) IF_HAS(try_emplace(c.key(), c.value())) {
        return overwrite_unless(c.map.try_emplace(c.key(), c.value()).second, c);
    }),
    operation("insert:insert_or_assign", [](auto c) IF_HAS(insert_or_assign(c.key(), c.value())) {
        return !c.map.insert_or_assign(c.key(), c.value()).second;
    }),
    operation("add_to", [](auto c) -> Value { return c.map[c.key()] += c.value(); }),
    operation("get_or_insert", [](auto c) -> Value { return c.map.insert({c.key(), c.value()}).first->second; }),
    operation("get_or_insert:try_emplace", [](auto c) -> Value IF_HAS(try_emplace(c.key(), c.value())) {
        return c.map.try_emplace(c.key(), c.value()).first->second;
    }),
    operation("get_or_insert:emplace_hint", [](auto c) -> Value IF_HAS(emplace_hint(c.map.end(), c.key(), c.value())) {
        return c.map.emplace_hint(c.map.find(c.key()), c.key(), c.value())->second;
    }),

    operation("lookup", [](auto c) { return c.value_at(c.map.find(c.key())); }),
    operation("lookup:const_find", [](auto c) { return c.value_at(c.read_only().find(c.key())); }),
    operation("lookup:at", [](auto c) -> std::optional<Value> IF_HAS(at(c.key())) {
        try {
            return c.map.at(c.key());
        } catch (const std::out_of_range &) {
            return std::nullopt;
        }
    }),
    operation("get_key", []<class C>(C c) -> std::optional<typename C::Plain> {
        if (auto entry = c.entry_at(c.map.find(c.key()))) return entry->first;
        return std::nullopt;
    }),
    operation("is_member", [](auto c) { return c.map.count(c.key()) != 0; }),
    operation("is_member:contains", [](auto c) -> bool IF_HAS(contains(c.key())) { return c.map.contains(c.key()); }),
    operation("is_member:equal_range", [](auto c) IF_HAS(equal_range(c.key())) {
        auto [first, last] = c.map.equal_range(c.key());
        return first != last;
    }),
    operation("num_entries", [](auto c) { return static_cast<long long>(c.map.size()); }),

    operation("discard", [](auto c) { return c.map.erase(c.key()) != 0; }),
    operation("delete", [](auto c) {
        auto entry = c.entry_at(c.map.find(c.key()));
        c.map.erase(c.key());
        return entry;
    }),
    operation("delete:iterator", [](auto c) {
        auto position = c.map.find(c.key());
        auto entry = c.entry_at(position);
        if (entry) c.map.erase(position);
        return entry;
    }),
    operation("delete:extract", []<class C>(C c) -> std::optional<typename C::Entry> IF_HAS(extract(c.key()).mapped()) {
        if (auto node = c.map.extract(c.key())) return typename C::Entry(plain(node.key()), node.mapped());
        return std::nullopt;
    }),
    operation("clear", [](auto c) { c.map.clear(); }),
    operation("clear:range", [](auto c) IF_HAS(erase(c.map.begin(), c.map.end())) {
        c.map.erase(c.map.begin(), c.map.end());
    }),

    operation("foreach", [](auto c) { return walk(c); }),
    operation("entries", []<class C>(C c) {
        std::vector<typename C::Entry> entries;
        for (const auto &entry : c.read_only()) entries.emplace_back(plain(entry.first), entry.second);
        return entries;
    }),

    // A range must not lie in the map that takes it, and the two tables may be one.
    operation("insert_all", []<class C>(C c) IF_HAS(insert(c.map.begin(), c.map.end())) {
        typename C::Map source = c.other();
        overwrite_shared(c.map, source);
        c.map.insert(source.begin(), source.end());
    }),
    operation("insert_all:merge", []<class C>(C c) IF_HAS(insert(c.map.begin(), c.map.end()), c.map.merge(c.map)) {
        typename C::Map source = c.other();
        overwrite_shared(c.map, source);
        c.map.merge(source);
    }),
    operation("delete_all", [](auto c) {
        for (const auto &key : c.keys()) c.map.erase(key);
    }),
    operation("delete_all:range", [](auto c) IF_HAS(erase(c.map.begin(), c.map.end())->first) { erase_runs(c); }),
    operation("delete_all:erase_if", [](auto c) requires requires { erase_if(c.map, any_entry); } {
        erase_if(c.map, [doomed = stored_keys(c)](const auto &entry) { return doomed.contains(plain(entry.first)); });
    }),
    operation("assign", [](auto c) { c.map = c.other(); }),
    operation("assign:move", []<class C>(C c) { c.map = typename C::Map(c.other()); }),
    operation("swap", [](auto c) IF_HAS(swap(c.map)) { c.map.swap(c.other()); }),
    operation("same_entries", [](auto c) -> bool requires requires { c.map == c.map; } { return c.map == c.other(); }),

    operation("tidy:reserve", [](auto c) IF_HAS(reserve(1)) { c.map.reserve(c.capacity()); }),
    operation("tidy:rehash", [](auto c) IF_HAS(rehash(1)) { c.map.rehash(c.capacity()); }),
    operation("tidy:max_load_factor", [](auto c) IF_HAS(max_load_factor(0.5f)) {
        c.map.max_load_factor(c.capacity() % 2 ? 0.875f : 0.5f);
    }),
    operation("tidy:move", [](auto c) {
        auto moved = std::move(c.map);
        c.map = std::move(moved);
    }),
    {nullptr, nullptr},
};

static void end_case() {
    tables<NumberMap>.clear();
    tables<StringMap>.clear();
    tables<KeyMap>.clear();
}

int main() {
    const wire_component table = {"table", operations, R"("zero_values":true,)" FLAGS, nullptr, end_case};
    const wire_component *components[] = {&table, nullptr};
    return wire_serve("my-map", "0.1", components);
}
