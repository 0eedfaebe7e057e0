// An adapter for OrderedMap, whose package is the argument. A handle holds the latest version.
const { OrderedMap } = require(process.argv[2]);
const tables = {};
const operations = {
  init_numtable: (t) => { tables[t] = OrderedMap(); },
  insert: (t, key, value) => { const found = tables[t].has(key); tables[t] = tables[t].set(key, value); return found; },
  lookup: (t, key) => tables[t].get(key),
  copy: (t, other) => { tables[other] = tables[t]; },
  insert_all: (t, other) => { tables[t] = tables[t].merge(tables[other]); },
  delete_all: (t, keys) => { tables[t] = tables[t].deleteAll(keys); },
};

// The wire.
const hello = { protocol: 1, name: "immutable", components: { table: { ops: Object.keys(operations) } } };
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [name, ...given] = JSON.parse(line);
  console.log(JSON.stringify({ ok: name === "hello" ? hello : operations[name]?.(...given) ?? null }));
});
