# mruby 4.0.0 does not evaluate the elements of an array whose value is not used. C Ruby and mruby 3.1.0 do.
$calls = 0
def count; $calls += 1; end
def f; [count]; nil; end
f
puts "expected 1, got #{$calls}"
