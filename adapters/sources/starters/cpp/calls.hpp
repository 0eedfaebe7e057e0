// Turns a request into a call on the map that it names, and the result into a reply. It needs no change.
#pragma once

#include <cstddef>
#include <exception>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

extern "C" {
#include "wire.h"
}
#include "map.hpp"

using Value = long long;

// A key of an init_table table. Equal keys may differ in their number, which shows which of them a map has kept.
struct Key {
    long long number, residue;
    bool operator==(const Key &other) const { return residue == other.residue; }
};

// It has state, so a map must hand it on to its copies.
struct Hash {
    long long spread = 1, bias = 0;
    std::size_t operator()(const Key &key) const { return static_cast<std::size_t>(key.residue % spread + bias); }
};

using NumberMap = MAP<long long, Value>;
using StringMap = MAP<std::string, Value>;
using KeyMap = MAP<Key, Value, Hash>;

template <class Map> struct Table {
    Map map;
    long long modulus;
};

template <class Map> std::map<std::string, Table<Map>> tables;

inline void read_key(const wire_value *sent, long long, long long &key) { key = sent->integer; }
inline void read_key(const wire_value *sent, long long, std::string &key) { key.assign(sent->text, sent->length); }
inline void read_key(const wire_value *sent, long long modulus, Key &key) {
    key = {sent->integer, sent->integer % modulus};
}

// A key as the wire has it.
inline long long plain(long long key) { return key; }
inline std::string plain(const std::string &key) { return key; }
inline long long plain(const Key &key) { return key.number; }

// A request whose first argument names a map of this type.
template <class M> struct Call {
    using Map = M;
    using K = typename Map::key_type;
    using Plain = decltype(plain(K()));
    using Entry = std::pair<Plain, Value>;

    Map &map;
    long long modulus;
    wire_value *args;

    wire_value *argument(std::size_t index) const { return wire_item(args, index); }
    const Map &read_only() const { return map; }
    Map &other() const { return tables<Map>.at(argument(1)->text).map; }
    std::size_t capacity() const { return static_cast<std::size_t>(argument(1)->integer); }
    Value value() const { return argument(2)->integer; }
    K key() const { return key(argument(1)); }

    K key(const wire_value *sent) const {
        K key{};
        read_key(sent, modulus, key);
        return key;
    }

    std::vector<K> keys() const {
        std::vector<K> keys;
        for (wire_value *sent = argument(1)->first; sent; sent = sent->next) keys.push_back(key(sent));
        return keys;
    }

    std::optional<Entry> entry_at(auto position) const {
        if (position == map.end()) return std::nullopt;
        return Entry(plain(position->first), position->second);
    }

    std::optional<Value> value_at(auto position) const {
        if (position == map.end()) return std::nullopt;
        return position->second;
    }

    void keep(const char *handle, Map made) const { tables<Map>.emplace(handle, Table<Map>{std::move(made), modulus}); }
};

inline void write_json(bool truth) { wire_raw(truth ? "true" : "false"); }
inline void write_json(long long number) { wire_int(number); }
inline void write_json(const std::string &text) { wire_string(text.data(), text.size()); }

template <class First> void write_json(const std::pair<First, Value> &entry) {
    wire_raw("[");
    write_json(entry.first);
    wire_raw(",");
    write_json(entry.second);
    wire_raw("]");
}

template <class Item> void write_json(const std::optional<Item> &item) {
    if (item) write_json(*item);
    else wire_raw("null");
}

template <class Item> void write_json(const std::vector<Item> &items) {
    wire_raw("[");
    for (const Item &item : items) {
        if (&item != items.data()) wire_raw(",");
        write_json(item);
    }
    wire_raw("]");
}

// Returns false if the handle names no map of this type.
template <class Body, class Map> bool perform_on(wire_value *args) {
    auto named = tables<Map>.find(args->text);
    if (named == tables<Map>.end()) return false;
    Call<Map> call{named->second.map, named->second.modulus, args};
    if constexpr (std::is_void_v<decltype(Body()(call))>) {
        Body()(call);
        wire_reply_null();
    } else {
        auto result = Body()(call);
        wire_open();
        write_json(result);
        wire_close();
    }
    return true;
}

template <class Body> void perform(wire_value *args) {
    try {
        if (perform_on<Body, NumberMap>(args) || perform_on<Body, StringMap>(args) || perform_on<Body, KeyMap>(args)) {
            return;
        }
        wire_reply_error("other", "nothing was made under that handle");
    } catch (const std::exception &error) {
        wire_reply_error("other", error.what());
    }
}

// The body is a lambda of a Call. One whose constraint the class does not meet is not offered.
template <class Body> wire_operation operation(const char *name, Body) {
    if constexpr (std::is_invocable_v<Body, Call<NumberMap>>) return {name, perform<Body>};
    else return {name, nullptr};
}
