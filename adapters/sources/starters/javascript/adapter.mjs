// A Namecheck adapter for any class like Map, mutable or persistent. map.mjs names the class.
import { createInterface } from "node:readline";
import Subject, { flags } from "./map.mjs";

// A key of an init_table table, for a class that asks its keys for their hash as Immutable.js does.
class Key {
  constructor(number, [modulus, spread, bias]) {
    this.number = number;
    this.residue = number % modulus;
    this.hash = (this.residue % spread) + bias;
  }
  hashCode() { return this.hash; }
  equals(other) { return this.residue === other.residue; }
  toJSON() { return this.number; }
}

// ---- What the class has ----

function holds(trial) {
  try {
    return Boolean(trial(new Subject()));
  } catch {
    return false;
  }
}

const has = (method) => typeof new Subject()[method] === "function";
const PERSISTENT = holds((map) => map.set(1, 1).has(1) && !map.has(1));
const TAKES_ENTRIES = holds(() => new Subject([[1, 1]]).has(1));
const ASKS_KEYS = holds((map) => latest(map, map.set(new Key(1, [2, 2, 0]), 1)).has(new Key(3, [2, 2, 0])));

// A change to a persistent map returns the next version. Other maps return themselves, a boolean or nothing.
function latest(map, result) {
  return PERSISTENT ? result : map;
}

class Table {
  constructor(map, type) {
    this.map = map;
    this.type = type;
  }
  key(sent) { return this.type ? new Key(sent, this.type) : sent; }
  change(method, ...given) { this.map = latest(this.map, this.map[method](...given)); }
}

const tables = new Map();

function at(handle) {
  if (!tables.has(handle)) throw new Error("nothing was made under that handle");
  return tables.get(handle);
}

// ---- The operations. Each takes the table and the request's other arguments, and returns the result. ----

function keepsSize(table, ...change) {
  const size = table.map.size;
  table.change(...change);
  return table.map.size === size;
}

// Returns a walk's callback, which answers whether to go on.
function visitor(table, plan, visits) {
  const actions = new Map([...plan].reverse()); // The first step wins.
  return (key, value) => {
    visits.push([key, value]);
    const action = actions.get(key instanceof Key ? key.number : key);
    if (action === "delete") table.change("delete", key);
    return action !== "stop";
  };
}

function walk(table, plan) {
  const visits = [];
  const visit = visitor(table, plan, visits);
  for (const [key, value] of table.map) {
    if (!visit(key, value)) break;
  }
  return visits;
}

function walkByForEach(table, plan) {
  const visits = [];
  const visit = visitor(table, plan, visits);
  let going = true;
  table.map.forEach((value, key) => { going &&= visit(key, value); });
  return visits;
}

function remove(table, key) {
  const value = table.map.get(table.key(key));
  table.change("delete", table.key(key));
  return value === undefined ? null : [key, value];
}

const list = (items, limit) => [...items].slice(0, limit ?? Infinity);

const MAKERS = {
  init_numtable: () => new Table(new Subject()),
  init_strtable: () => new Table(new Subject()),
  init_table: ASKS_KEYS && ((_size, ...type) => new Table(new Subject(), type)),
};

// One that is false is not offered. A variant is "operation:name". Those of tidy must change no answer.
const OPERATIONS = {
  insert: (t, key, value) => keepsSize(t, "set", t.key(key), value),
  lookup: (t, key) => t.map.get(t.key(key)),
  is_member: (t, key) => t.map.has(t.key(key)),
  num_entries: (t) => t.map.size,
  delete: remove,
  discard: !PERSISTENT && ((t, key) => t.map.delete(t.key(key))),
  clear: has("clear") && ((t) => t.change("clear")),
  foreach: walk,
  "foreach:forEach": has("forEach") && walkByForEach,
  keys: has("keys") && ((t, _way, limit) => list(t.map.keys(), limit)),
  values: has("values") && ((t, _way, limit) => list(t.map.values(), limit)),
  entries: has("entries") && ((t) => list(t.map.entries())),
  get_or_insert: has("getOrInsert") && ((t, key, value) => t.map.getOrInsert(t.key(key), value)),
  "get_or_insert:getOrInsertComputed":
    has("getOrInsertComputed") && ((t, key, value) => t.map.getOrInsertComputed(t.key(key), () => value)),
  copy: (PERSISTENT || TAKES_ENTRIES) && ((t, handle) => {
    tables.set(handle, new Table(PERSISTENT ? t.map : new Subject(t.map), t.type));
  }),
  insert_all: (t, other) => {
    for (const [key, value] of at(other).map) t.change("set", key, value);
  },
  "insert_all:constructor": TAKES_ENTRIES && ((t, other) => { t.map = new Subject([...t.map, ...at(other).map]); }),
  delete_all: (t, keys) => keys.forEach((key) => t.change("delete", t.key(key))),
  "tidy:constructor": TAKES_ENTRIES && ((t) => { t.map = new Subject([...t.map]); }),
};

// The further methods of a persistent map, as Immutable.js names them.
const PERSISTENT_OPERATIONS = {
  "insert:update": has("update") && ((t, key, value) => keepsSize(t, "update", t.key(key), () => value)),
  "insert:withMutations":
    has("withMutations") && ((t, key, value) => keepsSize(t, "withMutations", (map) => map.set(t.key(key), value))),
  "insert_all:merge": has("merge") && ((t, other) => t.change("merge", at(other).map)),
  "delete_all:deleteAll": has("deleteAll") && ((t, keys) => t.change("deleteAll", keys.map((key) => t.key(key)))),
  "tidy:filter": has("filter") && ((t) => t.change("filter", () => true)),
  // An ordered map's equals compares the order too.
  same_entries: has("equals") && !flags.insertion_order && ((t, other) => t.map.equals(at(other).map)),
};

// ---- The protocol ----

const offered = new Map(
  Object.entries({ ...MAKERS, ...OPERATIONS, ...(PERSISTENT && PERSISTENT_OPERATIONS) }).filter(([, body]) => body),
);

function hello() {
  const ops = [];
  const variants = {};
  for (const name of offered.keys()) {
    const [operation, variant] = name.split(":");
    if (!variant) ops.push(operation);
    else if (operation === "tidy" || offered.has(operation)) (variants[operation] ??= []).push(variant);
  }
  // A Map hands no stored key back, and does not say which of two equal keys it keeps.
  const table = { ops, variants, stored_keys: false, keeps_first_key: false, zero_values: true, ...flags };
  return { protocol: 1, name: "my-map", version: "0.1", components: { table } };
}

function answer(name, handle, ...given) {
  if (name === "hello") return { ok: hello() };
  if (name === "begin" || name === "end") {
    tables.clear();
    return { ok: null };
  }
  if (!offered.has(name)) return { error: "unsupported" };
  try {
    if (!(name in MAKERS)) return { ok: offered.get(name)(at(handle), ...given) ?? null };
    tables.set(handle, MAKERS[name](...given));
    return { ok: null };
  } catch (error) {
    return { error: "other", message: String(error) };
  }
}

// Standard output is for replies alone. To debug, use console.error.
createInterface({ input: process.stdin }).on("line", (line) => {
  process.stdout.write(JSON.stringify(answer(...JSON.parse(line))) + "\n");
});
