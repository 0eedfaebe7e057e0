# In mruby 4.0.0, built with mruby-bigint, a difference below -(2**64 - 1) loses its sign. C Ruby keeps it.
# Debian 12's mruby has no big integers, so CI cannot run this.
x = -(2**64 - 1)
puts "expected -18446744073709551616, got #{x - 1}"
