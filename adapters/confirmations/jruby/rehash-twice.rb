# The two keys differ at the end, so "2" is right. JRuby 10.0.5.0 prints "1": after a rehash that merged keys, the next loses one.
Key = Struct.new(:number) do
  def hash; number % 7 % 3 + 1; end
end
table = {}
[1, 5, 2].each { |number| table[Key.new(number)] = number }
table.keys.first.number = 5
table.rehash
table.keys.zip([11, 5]) { |key, number| key.number = number }
table.rehash
puts table.size
