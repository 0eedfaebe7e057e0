# mruby 3.1.0 works out a sum of two literals while it compiles, and takes a negative one of 32 bits for unsigned.
# Commit c981e151a mended it.
puts "expected -99999, got #{-100000 + 1}"
