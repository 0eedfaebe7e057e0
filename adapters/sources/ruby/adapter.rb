# Hash as the `table` component and Symbol as `symbols`, from inside the language, on Ruby 2.7 or later and on JRuby.
# Each public method of Tables and Symbols is the operation, or the variant, of that name.
require "json"

# What `during` waits for: a callback that is handed a key.
module Cue
  Thrown = Class.new(StandardError)

  def self.await(cue, &script); @cue, @script = cue, script; end

  def self.reached(callback, key)
    return unless @cue && @cue == [callback, key]

    @cue = nil
    @script.call
  end
end

# A key of an `init_table` table.
class Key
  attr_accessor :number

  def initialize(number, modulus, spread, bias)
    @number, @modulus, @spread, @bias = number, modulus, spread, bias
  end

  def hash
    Cue.reached(:hash, number)
    number % @modulus % @spread + @bias
  end

  def eql?(other)
    return false unless other.is_a?(Key)

    Cue.reached(:compare, number)
    Cue.reached(:compare, other.number)
    number % @modulus == other.number % @modulus
  end
  alias == eql?

  def to_json(*); number.to_s; end
end

class Tables
  OFFER = {
    stored_keys: false, zero_values: true, insertion_order: true,
    read_in_walk: true, read_in_search: true, throw_in_callback: true
  }.freeze
  TAKES_CAPACITY = (RUBY_VERSION.split(".").map(&:to_i) <=> [3, 4]) >= 0

  # The ways to list.
  KEYS = [:keys.to_proc, :each_key.to_proc, ->(hash) { hash.map { |key, _| key } }].freeze
  VALUES = [:values.to_proc, :each_value.to_proc, ->(hash) { hash.transform_values(&:itself).values }].freeze
  ENTRIES = [
    :to_a.to_proc, :each_pair.to_proc, ->(hash) { hash.flatten.each_slice(2).to_a },
    ->(hash) { hash.select { true }.to_a }, ->(hash) { {}.merge(hash).to_a }
  ].freeze

  def initialize
    @hashes = {}
    @types = {}
  end

  def init_numtable(table, size); made(table, empty(size), nil); end
  def init_strtable(table, size); made(table, empty(size), nil); end
  def init_table(table, size, *type); made(table, empty(size), type); end
  def copy(table, other); made(other, at(table).dup, @types[table]); end
  def free(table); @hashes.delete(table); nil; end

  # Hash#store gives only the value back, so the size tells whether the key was there.
  def insert(table, key, value); keeps_size?(table) { |hash| hash[key_of(table, key)] = value }; end

  def add_to(table, key, value)
    sum = value
    at(table).update(key_of(table, key) => value) { |_, old, more| sum = old + more }
    sum
  end

  def lookup(table, key); at(table)[key_of(table, key)]; end
  def is_member(table, key); at(table).key?(key_of(table, key)); end
  def has_value(table, value); at(table).value?(value); end
  def num_entries(table); at(table).size; end

  # Hash#assoc may search every entry, which would make a long case quadratic.
  def has_key(table, key); at(table).size < 300 ? !at(table).assoc(key_of(table, key)).nil? : is_member(table, key); end

  def delete(table, key)
    value = at(table).delete(key_of(table, key))
    value && [key, value]
  end
  alias delete_safe delete

  def cleanup_safe(table); at(table).rehash; nil; end
  def shift(table); at(table).shift; end
  def clear(table); at(table).clear; nil; end

  def keys(table, way, limit); list(KEYS, table, way, limit); end
  def values(table, way, limit); list(VALUES, table, way, limit); end
  def entries(table, way); list(ENTRIES, table, way, nil); end

  def foreach(table, plan)
    visits = []
    instructions = plan.group_by(&:first)
    at(table).delete_if do |key, value|
      visits << [key, value]
      number = key.is_a?(Key) ? key.number : key
      Cue.reached(:visit, number)
      _, action, operand = instructions[number]&.first
      break if action == "stop"

      delete(table, operand) if action == "delete_safe"
      at(table)[key] = operand if action == "replace"
      action == "delete"
    end
    visits
  end
  alias foreach_with_replace foreach

  def insert_all(table, other); at(table).update(at(other)); nil; end
  def assign(table, other); at(table).replace(at(other)); nil; end
  def same_entries(table, other); at(table) == at(other); end
  def delete_all(table, keys); with_set(table, keys) { |hash, set| hash.reject! { |key, _| set[key] } }; end

  def rehash(table, changes)
    numbers = changes.to_h
    at(table).keys.each { |key| key.number = numbers.fetch(key.number, key.number) }
    at(table).rehash
    nil
  end

  def during(_table, (callback, key), request, script)
    results = nil
    Cue.await([callback.to_sym, key]) do
      results = script == "throw" ? [] : script.map { |asked| public_send(*asked) }
      raise Cue::Thrown if script == "throw"
    end
    [public_send(*request), results]
  rescue Cue::Thrown
    [public_send(*request), "throw"]
  ensure
    Cue.await(nil)
  end

  define_method("insert:store") { |t, key, value| keeps_size?(t) { |hash| hash.store(key_of(t, key), value) } }
  define_method("insert:merge!") { |t, key, value| keeps_size?(t) { |hash| hash.merge!(key_of(t, key) => value) } }
  define_method("lookup:fetch") { |t, key| at(t).fetch(key_of(t, key), nil) }
  define_method("lookup:dig") { |t, key| at(t).dig(key_of(t, key)) }
  define_method("lookup:values_at") { |t, key| at(t).values_at(key_of(t, key)).first }
  define_method("lookup:to_proc") { |t, key| at(t).to_proc.call(key_of(t, key)) }
  define_method("is_member:fetch_values") { |t, key| !at(t).fetch_values(key_of(t, key)) { nil }.first.nil? }
  define_method("has_key:slice") { |t, key| !at(t).slice(key_of(t, key)).empty? }
  define_method("copy:replace") { |t, other| made(other, { 0 => 0 }.replace(at(t)), @types[t]) }
  define_method("copy:compact") { |t, other| made(other, at(t).compact, @types[t]) }
  define_method("copy:reject") { |t, other| made(other, at(t).reject { false }, @types[t]) }
  define_method("copy:transform_keys") { |t, other| made(other, at(t).transform_keys(&:itself), @types[t]) }
  define_method("clear:replace") { |t| at(t).replace({}); nil }
  define_method("clear:keep_if") { |t| at(t).keep_if { false }; nil }
  define_method("insert_all:merge") { |t, other| made(t, at(t).merge(at(other)), @types[t]) }
  define_method("insert_all:block") { |t, other| at(t).update(at(other)) { |_, _, new| new }; nil }
  define_method("delete_all:select!") { |t, keys| with_set(t, keys) { |hash, set| hash.select! { |key, _| !set[key] } } }
  define_method("same_entries:eql?") { |t, other| at(t).eql?(at(other)) }
  define_method("same_entries:subsets") { |t, other| at(t) <= at(other) && at(t) >= at(other) }
  define_method("tidy:rehash") { |t, _| at(t).rehash; nil }
  define_method("tidy:compact!") { |t, _| at(t).compact!; nil }
  define_method("tidy:transform_keys!") { |t, _| at(t).transform_keys!(&:itself); nil }
  define_method("tidy:Marshal") { |t, _| made(t, Marshal.load(Marshal.dump(at(t))), @types[t]) }
  define_method("tidy:GC.start") { |_, _| GC.start(full_mark: false) }

  private

  def keeps_size?(table)
    size = at(table).size
    yield at(table)
    at(table).size == size
  end

  def with_set(table, keys)
    yield at(table), keys.to_h { |key| [key_of(table, key), true] }
    nil
  end

  def at(table); @hashes.fetch(table); end
  def empty(size); size && TAKES_CAPACITY ? Hash.new(capacity: size) : {}; end
  def key_of(table, key); @types[table] ? Key.new(key, *@types[table]) : key; end

  def made(table, hash, type)
    @hashes[table] = hash
    @types[table] = type
    nil
  end

  def list(ways, table, way, limit)
    items = ways[way % ways.size].call(at(table))
    limit ? items.first(limit) : items.to_a
  end
end

class Symbols
  OFFER = { profiles: ["modern"], numeric_ids: false, collects_names: true }.freeze
  JRUBY = RUBY_ENGINE == "jruby"

  def initialize
    @symbols = {}
    @strings = {}
  end

  def to_sym(symbol, string)
    @symbols[symbol] = string.to_sym
    overwrite(string)
    nil
  end
  alias intern to_sym
  alias str_intern to_sym

  # On JRuby a symbol that an earlier case left would decide the encoding of these bytes.
  def bytes_to_sym(symbol, bytes, encoding)
    collect_symbols if JRUBY && !@collected
    to_sym(symbol, [bytes].pack("H*").force_encoding(encoding))
  end

  def sym_to_s(symbol)
    string = @symbols.fetch(symbol).to_s
    string.unpack("C*").pack("C*").force_encoding("UTF-8").tap { overwrite(string) unless string.frozen? }
  end

  def id2name(symbol); @symbols.fetch(symbol).id2name; end
  def same(symbol, other); @symbols.fetch(symbol).equal?(@symbols.fetch(other)); end
  def keep_string(string, symbol); @strings[string] = @symbols.fetch(symbol).to_s; nil; end
  def read_string(string); @strings.fetch(string); end
  def sym_to_bytes(symbol); @symbols.fetch(symbol).to_s.unpack1("H*"); end
  def sym_encoding(symbol); @symbols.fetch(symbol).encoding.name; end
  def drop_symbol(symbol); @symbols.delete(symbol); nil; end

  # JRuby's GC.start does nothing.
  def collect_symbols
    JRUBY ? Java::JavaLang::System.gc : GC.start
    @collected = true
    nil
  end

  define_method("intern:interpolated") { |symbol, string| @symbols[symbol] = :"#{string}"; nil }
  define_method("sym_to_s:interpolated") { |symbol| "#{@symbols.fetch(symbol)}" }
  define_method("collect_symbols:lazily") { GC.start(immediate_sweep: false) }
  define_method("tidy:GC.start") { GC.start(full_mark: false, immediate_sweep: false) }

  private

  def overwrite(string); string.bytesize.times { |index| string.setbyte(index, 35) }; end
end

class Adapter
  VERSION = RUBY_ENGINE == "ruby" ? RUBY_VERSION : "#{RUBY_ENGINE} #{RUBY_ENGINE_VERSION}"
  COMPONENTS = { "table" => Tables, "symbols" => Symbols }.freeze
  OFFERS = COMPONENTS.transform_values do |type|
    varied, ops = type.public_instance_methods(false).sort.map(&:to_s).partition { |name| name.include?(":") }
    variants = varied.map { |name| name.split(":") }.group_by(&:first).transform_values { |pairs| pairs.map(&:last) }
    { ops: ops, variants: variants, **type::OFFER }
  end

  def reply(name, *arguments)
    case name
    when "hello" then { ok: { protocol: 1, name: "ruby", version: VERSION, components: OFFERS } }
    when "begin", "end" then start(COMPONENTS[arguments.first], name == "end")
    else @operations&.key?(name) ? { ok: @component.public_send(name, *arguments) } : { error: "unsupported" }
    end
  rescue StandardError => e
    { error: e.is_a?(EncodingError) && name == "bytes_to_sym" ? "invalid" : "other", message: e.inspect.b.dump }
  end

  private

  def start(type, ending)
    @component = type&.new
    @operations = type&.public_instance_methods(false)&.to_h { |operation| [operation.to_s, true] }
    type || ending ? { ok: nil } : { error: "unsupported" }
  end
end

adapter = Adapter.new
$stdout.binmode.sync = true
$stdin.binmode.each_line do |line|
  $stdout.write(JSON.generate(adapter.reply(*JSON.parse(line.force_encoding("UTF-8")))) << "\n")
end
