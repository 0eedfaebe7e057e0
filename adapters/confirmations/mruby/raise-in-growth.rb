# A full Hash hashes all its keys again before it stores one. If a key's hash raises there, the later keys are lost.
class Key
  attr_accessor :raises

  def hash
    raise "once" if raises
    1
  end
end

keys = Array.new(24) { Key.new }
table = {}
keys.each { |key| table[key] = 1 }
keys[17].raises = true
begin
  table[keys[17]] = 2
rescue RuntimeError
  keys[17].raises = false
end
puts "expected 24, got #{keys.count { |key| table.key?(key) }}"
