# In mruby 4.0.0, built with mruby-bigint, a 64-bit integer is not less than the big integer just above it. C Ruby
# compares them exactly. Debian 12's mruby has no big integers, so CI cannot run this.
puts "expected true, got #{9223372036854775807 < 9223372036854775808}"
