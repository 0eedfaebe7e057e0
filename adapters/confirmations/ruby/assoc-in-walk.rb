# To ask a Hash while it is walked changes nothing, so "1 2" is right. Ruby 3.1.2 raises instead (ruby/ruby pull 8870).
table = { 1 => 10, 2 => 20 }
seen = []
table.each_key { |key| seen << table.assoc(key).first }
puts seen.join(" ")
