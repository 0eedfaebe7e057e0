# A Hash visits as many entries as its size says, so "2 2" is right. JRuby 9.4.14.0 prints "2 1" (jruby/jruby issue 9340).
keys = [[1], [2]]
table = keys.to_h { |key| [key, 0] }
keys.first[0] = 2
table.rehash
table[[3]] = 0
puts "#{table.size} #{table.each_key.count}"
